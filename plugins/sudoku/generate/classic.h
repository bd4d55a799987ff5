/* Making classic 9x9 puzzles that have exactly one solution.
 *
 * Grids are 81 numbers in row order, 0 for an empty cell, packed one after another. No result
 * depends on the vector level or on what else is in the call. Calls of 1,000 or more are fastest.
 */
#ifndef SUDOKU_GENERATE_CLASSIC_H
#define SUDOKU_GENERATE_CLASSIC_H

#include "../search/search.h"

/* The map that takes the pattern of givens to itself. */
typedef enum sudoku_symmetry {
    SUDOKU_SYMMETRY_NONE,
    SUDOKU_SYMMETRY_ROTATE,   /* half a turn */
    SUDOKU_SYMMETRY_MIRROR,   /* left to right */
    SUDOKU_SYMMETRY_DIAGONAL, /* rows to columns */
} sudoku_symmetry;

/* The cell that a symmetry pairs with this one, which may be itself. */
static inline int sudoku_partner(sudoku_symmetry symmetry, int side, int cell)
{
    const int row = cell / side;
    const int column = cell % side;
    if (symmetry == SUDOKU_SYMMETRY_ROTATE)
        return side * side - 1 - cell;
    if (symmetry == SUDOKU_SYMMETRY_MIRROR)
        return row * side + side - 1 - column;
    return symmetry == SUDOKU_SYMMETRY_DIAGONAL ? column * side + row : cell;
}

/* Names one puzzle of a seed. Every pair gives an unrelated puzzle, so a caller that wants a
 * certain rating tries attempts 0, 1, 2 and so on of a number, and keeps the lowest that fits. */
typedef struct sudoku_attempt {
    uint64_t number;
    uint64_t attempt;
} sudoku_attempt;

/* Makes a puzzle for each attempt. None has a given, or a symmetric pair of givens, to spare.
 * `solutions` may be NULL. */
sudoku_search_status sudoku_make_puzzles(sudoku_search *search, uint64_t seed,
                                         sudoku_symmetry symmetry, const sudoku_attempt *attempts,
                                         size_t count, uint8_t *puzzles, uint8_t *solutions);

/* Removes, in row order, each given that a puzzle's one solution does not need. Sets a
 * SUDOKU_VERDICT_* for each puzzle, and leaves those with none or several as they are. */
sudoku_search_status sudoku_make_minimal(sudoku_search *search, uint8_t *puzzles, size_t count,
                                         uint8_t *verdicts);

#endif
