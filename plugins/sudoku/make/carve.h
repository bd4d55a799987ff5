/* Removing givens from many puzzles at once, for as long as each keeps its one solution. */
#ifndef SUDOKU_MAKE_CARVE_H
#define SUDOKU_MAKE_CARVE_H

#include "make.h"

enum {
    CELLS = SUDOKU_SEARCH_CELLS
};

/* A puzzle with one solution, and the cells to try. */
typedef struct carve_plan {
    uint8_t *puzzle;
    uint8_t cells[CELLS]; /* givens, each standing also for its twin */
    uint8_t cell_count;
} carve_plan;

/* The cell that a symmetry pairs with this one, which may be itself. */
int carve_twin(sudoku_symmetry symmetry, int cell);

/* Tries each plan's cells in turn, and removes those that its solution does not need. */
sudoku_search_status carve_puzzles(sudoku_search *search, sudoku_symmetry symmetry,
                                   const carve_plan *plans, size_t count);

#endif
