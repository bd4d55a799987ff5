/* A board as a problem for the host's SAT solver. */
#ifndef SUDOKU_GENERAL_CLAUSES_H
#define SUDOKU_GENERAL_CLAUSES_H

#include "board.h"

#include <gridrun/ext/sat.h>

/* A killer's sums are left to the search, which reasons about whole combinations. */
static inline bool clauses_can_express(const struct board *board)
{
    return board->sum_count == 0;
}

/* Solves a board on which all deductions have been made. Returns as gr_sat.solve does, and with
 * GR_OK writes the solution as a grid. */
gr_status clauses_solve(gr_task *task, const gr_sat *sat, const struct board *board,
                        uint8_t *solution);

#endif
