/* Removing givens from many puzzles at once, for as long as each keeps its one solution. */
#ifndef SUDOKU_GENERATE_REDUCE_H
#define SUDOKU_GENERATE_REDUCE_H

#include "classic.h"

enum {
    CELLS = SUDOKU_SEARCH_CELLS
};

/* A puzzle with one solution, and the cells to try. */
typedef struct reduce_plan {
    uint8_t *puzzle;
    uint8_t cells[CELLS]; /* givens, each standing also for its partner */
    uint8_t cell_count;
} reduce_plan;

/* Tries each plan's cells in turn, and removes those that its solution does not need. */
sudoku_search_status reduce_puzzles(sudoku_search *search, sudoku_symmetry symmetry,
                                    const reduce_plan *plans, size_t count);

#endif
