/* Removing the givens that a puzzle's one solution does not need. */
#ifndef SUDOKU_JOBS_MINIMIZE_H
#define SUDOKU_JOBS_MINIMIZE_H

#include "workshop.h"

/* Sets `rewritten` for each puzzle of a solved batch. Those without exactly one solution stay as
 * they are. Givens are tried in row order. */
void minimize_puzzles(struct workshop *workshop, struct batch *batch);

/* Empties two cells of a puzzle, which may be the same, if it can be proved that `solution` is then
 * still its only one. `patience` is the general search's, or 0 for as long as the proof takes. */
void minimize_try_removing(struct workshop *workshop, const struct rules *rules, uint8_t *puzzle,
                           const uint8_t *solution, const int cells[2], long patience);

#endif
