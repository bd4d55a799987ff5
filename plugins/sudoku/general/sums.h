/* The deductions that a killer's cages allow. */
#ifndef SUDOKU_GENERAL_SUMS_H
#define SUDOKU_GENERAL_SUMS_H

#include "board.h"

/* Gives a board that has just been reset its sums, all of them pending. */
void sums_attach(struct board *board, const struct cages *cages);

/* Removes the candidates that fit no way of making the total; false on a contradiction. */
bool sums_examine(struct board *board, const struct sum *sum);

static inline void sums_mark_pending(struct board *board, int sum)
{
    if (!board->sums[sum].is_pending) {
        board->sums[sum].is_pending = true;
        board->pending_sums[board->pending_sum_count++] = (uint16_t)sum;
    }
}

#endif
