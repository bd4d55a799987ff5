/* Making classic 9x9 puzzles that have exactly one solution.
 *
 * Grids are 81 numbers in row order, 0 for an empty cell, packed one after another. No result
 * depends on the vector level or on what else is in the call. Calls of 1,000 or more are fastest.
 */
#ifndef SUDOKU_MAKE_MAKE_H
#define SUDOKU_MAKE_MAKE_H

#include "../search/search.h"

/* The map that takes the pattern of givens to itself. */
typedef enum sudoku_symmetry {
    SUDOKU_SYMMETRY_NONE,
    SUDOKU_SYMMETRY_ROTATE,   /* half a turn */
    SUDOKU_SYMMETRY_MIRROR,   /* left to right */
    SUDOKU_SYMMETRY_DIAGONAL, /* rows to columns */
} sudoku_symmetry;

/* Names one puzzle of a seed. Every pair gives an unrelated puzzle, so a caller that wants a
 * certain rating tries attempts 0, 1, 2 and so on of a number, and keeps the lowest that fits. */
typedef struct sudoku_make_ticket {
    uint64_t number;
    uint64_t attempt;
} sudoku_make_ticket;

/* Makes a puzzle for each ticket. None has a given, or a symmetric pair of givens, to spare.
 * `solutions` may be NULL. */
sudoku_search_status sudoku_make_puzzles(sudoku_search *search, uint64_t seed,
                                         sudoku_symmetry symmetry,
                                         const sudoku_make_ticket *tickets, size_t count,
                                         uint8_t *puzzles, uint8_t *solutions);

/* Removes, in row order, each given that a puzzle's one solution does not need. Sets a
 * SUDOKU_VERDICT_* for each puzzle, and leaves those with none or several as they are. */
sudoku_search_status sudoku_make_minimal(sudoku_search *search, uint8_t *puzzles, size_t count,
                                         uint8_t *verdicts);

#endif
