/* How good a position looks, just after a guess has been survived. */
#ifndef MINESWEEPER_PLAY_OUTLOOK_H
#define MINESWEEPER_PLAY_OUTLOOK_H

#include "scene.h"

struct surroundings;

/* What all the numbers that one guess may show have in common. It lives in the scratch. */
struct outlook {
    const struct supposition *supposition;
    int32_t opened;
    struct surroundings *cells;
    double base, doubt_scale;
};

/* `supposition` must come from scene_ask() at the spot `opened`. */
void outlook_begin(struct outlook *outlook, const struct supposition *supposition, int32_t opened);

/* Estimates the logarithm of the chance to win, from the chances that tally_chances() has just
 * worked out. Only differences between the outlooks of one scene mean anything. */
double outlook_value(const struct outlook *outlook);

#endif
