/* The order in which the techniques are tried, and the taking of one step. */
#ifndef SUDOKU_RATE_LADDER_H
#define SUDOKU_RATE_LADDER_H

#include "technique.h"

/* The least that the scale gives to a step beyond the ladder: chains nested within chains. */
enum {
    BEYOND_LADDER_TENTHS = 95
};

void rate_work_start(struct work *work, const uint8_t puzzle[CELL_COUNT],
                     const uint8_t solution[CELL_COUNT]);

/* Finds the next step, as a technique_finder does. Leaves out the techniques that could only rate
 * above `ceiling`. After a cancel, the result means nothing. */
bool rate_find_step(struct work *work, int ceiling);

/* Carries out `work->found`. */
void rate_take_step(struct work *work);

#endif
