/* Saying how a puzzle is solved, or why it has no solution or several. */
#ifndef SUDOKU_JOBS_EXPLAIN_H
#define SUDOKU_JOBS_EXPLAIN_H

#include "workshop.h"

/* Sets `is_blamed` for a puzzle with no solution: the givens that clash, or else a few that cannot
 * all stand. */
void explain_blame(struct workshop *workshop, struct batch *batch, uint64_t index);

/* Sets the steps of a puzzle that has its verdict, and its blame if it has no solution. */
void explain_puzzle(struct workshop *workshop, struct batch *batch, uint64_t index);

#endif
