/* How good a position looks, just after a guess has been survived. */
#ifndef MINESWEEPER_PLAY_OUTLOOK_H
#define MINESWEEPER_PLAY_OUTLOOK_H

#include "scene.h"

/* From 0 to 1, for the chances that tally_chances() has just worked out for a question at
 * `opened`. Only ratios between the outlooks of one scene mean anything. */
double outlook_value(const struct supposition *supposition, int32_t opened);

#endif
