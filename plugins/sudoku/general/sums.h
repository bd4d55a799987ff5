/* The deductions that a killer's cages allow. */
#ifndef SUDOKU_GENERAL_SUMS_H
#define SUDOKU_GENERAL_SUMS_H

#include "board.h"

/* Gives a board that has just been reset its sums, all of them pending. */
void sums_attach(struct board *board, const struct cages *cages);

/* Makes the deductions of the groups and of the sums until none is left. Returns false on a
 * contradiction. */
bool sums_deduce(struct board *board);

#endif
