/* Chances as text, with nine decimals, many times faster than printf. */
#ifndef MINESWEEPER_SHOW_CHANCE_TEXT_H
#define MINESWEEPER_SHOW_CHANCE_TEXT_H

#include "../odds/position.h"

#include <stddef.h>

enum {
    CHANCE_DECIMALS = 9,
    CHANCE_LENGTH = CHANCE_DECIMALS + 2
};

/* Only an exact 0 or 1 comes out as 0 or 1: any other chance stays a last digit away from them. */
double chance_rounded(double chance);

/* Writes that in CHANCE_LENGTH characters. */
void chance_write(double chance, char *text);

/* The room that chance_write_grid() needs. */
size_t chance_grid_room(const Position *position);

/* Writes a line for each row: the chances, with '-' for an open cell. Returns the length. */
size_t chance_write_grid(const Position *position, const double *chances, char *text);

#endif
