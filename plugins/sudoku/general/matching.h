/* The deductions that come from counting: no set of cells can share fewer digits than it has cells,
 * and no set of rows can keep a digit in fewer columns. They are naked and hidden sets and fish of
 * every size. Both a search and a SAT solver need time that is exponential in the set's size to see
 * one, and a few givens can make one of a dozen cells or more. */
#ifndef SUDOKU_GENERAL_MATCHING_H
#define SUDOKU_GENERAL_MATCHING_H

#include "board.h"

/* Makes these deductions and all that follow from them; false on a contradiction. */
bool matching_narrow(struct board *board);

#endif
