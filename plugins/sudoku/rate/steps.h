/* The order in which the techniques are tried, and the taking of one step. */
#ifndef SUDOKU_RATE_STEPS_H
#define SUDOKU_RATE_STEPS_H

#include "technique.h"

/* The least that the scale gives to a step beyond these techniques: chains nested within chains. */
enum {
    NESTED_CHAINS_TENTHS = 95
};

void rate_solver_start(struct solver *solver, const uint8_t puzzle[CELL_COUNT],
                       const uint8_t solution[CELL_COUNT]);

/* Finds the next step, as a technique_finder does. Leaves out the techniques that could only rate
 * above `ceiling`. After a cancel, the result means nothing. */
bool rate_find_step(struct solver *solver, int ceiling);

/* Carries out `solver->found`. */
void rate_take_step(struct solver *solver);

#endif
