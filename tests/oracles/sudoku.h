/* 9x9 sudoku by backtracking on the cell with the fewest digits, for tests to compare with.
 * A grid is 81 numbers, 0 for an empty cell. */
#ifndef GRIDRUN_TESTS_ORACLES_SUDOKU_H
#define GRIDRUN_TESTS_ORACLES_SUDOKU_H

#include <stdint.h>
#include <string.h>

typedef struct oracle_grid {
    uint8_t cells[81];
    unsigned rows[9], columns[9], boxes[9]; /* bit d is set if d is there */
} oracle_grid;

static inline unsigned oracle_options(const oracle_grid *grid, int cell)
{
    return 0x3fe & ~(grid->rows[cell / 9] | grid->columns[cell % 9] |
                     grid->boxes[cell / 27 * 3 + cell % 9 / 3]);
}

/* Writes the digit in an empty cell, or rubs it out again. */
static inline void oracle_toggle(oracle_grid *grid, int cell, int digit)
{
    grid->cells[cell] ^= (uint8_t)digit;
    grid->rows[cell / 9] ^= 1U << digit;
    grid->columns[cell % 9] ^= 1U << digit;
    grid->boxes[cell / 27 * 3 + cell % 9 / 3] ^= 1U << digit;
}

static inline long oracle_search(oracle_grid *grid, long limit, uint8_t *solution)
{
    int best = -1, fewest = 10;
    for (int cell = 0; cell < 81 && fewest > 1; cell++) {
        const int options = grid->cells[cell] ? 10 : __builtin_popcount(oracle_options(grid, cell));
        if (options < fewest) {
            best = cell;
            fewest = options;
        }
    }
    if (best < 0) {
        memcpy(solution, grid->cells, 81);
        return 1;
    }
    long count = 0;
    for (int digit = 1; digit <= 9 && count < limit; digit++)
        if (oracle_options(grid, best) >> digit & 1) {
            oracle_toggle(grid, best, digit);
            count += oracle_search(grid, limit - count, solution);
            oracle_toggle(grid, best, digit);
        }
    return count;
}

/* The number of solutions, up to `limit`. One of them, if any, is left in `solution`. */
static inline long oracle_count(const uint8_t *puzzle, long limit, uint8_t *solution)
{
    oracle_grid grid = {0};
    for (int cell = 0; cell < 81; cell++)
        if (puzzle[cell]) {
            if (!(oracle_options(&grid, cell) >> puzzle[cell] & 1))
                return 0;
            oracle_toggle(&grid, cell, puzzle[cell]);
        }
    return oracle_search(&grid, limit, solution);
}

/* Returns 0, 1 or, for several, 2, and gives the solution that sorts first. */
static inline int oracle_solve(const uint8_t *puzzle, uint8_t *solution)
{
    const int count = (int)oracle_count(puzzle, 2, solution);
    uint8_t trial[81];
    memcpy(trial, puzzle, 81);
    for (int cell = 0; cell < 81 && count == 2; cell++) {
        if (trial[cell])
            continue;
        trial[cell] = 1;
        while (trial[cell] < solution[cell] && oracle_count(trial, 1, solution) == 0)
            trial[cell]++;
    }
    return count;
}

#endif
