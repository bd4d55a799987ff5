/* A puzzle is a random full grid, whose cells are emptied in a random order. */
#include "classic.h"

#include "reduce.h"

#include <gridrun/random.h>

#include <stdlib.h>
#include <string.h>

/* One of the set bits, each as likely as the others. */
static unsigned random_bit(gr_random *random, unsigned bits)
{
    unsigned each[9];
    uint32_t count = 0;
    for (; bits; bits &= bits - 1)
        each[count++] = bits & -bits;
    return count == 1 ? each[0] : each[gr_random_below(random, count)];
}

/* Fills the cells in row order with random digits, and steps back from dead ends. */
static void fill_grid(gr_random *random, uint8_t *grid)
{
    enum {
        ALL_DIGITS = 0x3fe
    };
    unsigned rows[9] = {0}, columns[9] = {0}, boxes[9] = {0}, tried[CELLS] = {0};
    memset(grid, 0, CELLS);
    for (unsigned cell = 0; cell < CELLS;) {
        unsigned *row = &rows[cell / 9], *column = &columns[cell % 9];
        unsigned *box = &boxes[cell / 27 * 3 + cell % 9 / 3];
        const unsigned old = 1U << grid[cell] & ALL_DIGITS;
        const unsigned options = ALL_DIGITS & ~(*row | *column | *box | tried[cell]);
        const unsigned new = options ? random_bit(random, options) : 0;
        *row ^= old | new;
        *column ^= old | new;
        *box ^= old | new;
        grid[cell] = new ? (uint8_t)__builtin_ctz(new) : 0;
        tried[cell] = new ? tried[cell] | new : 0;
        cell = new ? cell + 1 : cell - 1;
    }
}

/* Lists one cell of each symmetric pair, in a random order. */
static void shuffle_cells(gr_random *random, sudoku_symmetry symmetry, reduce_plan *plan)
{
    for (int cell = 0; cell < CELLS; cell++)
        if (cell <= sudoku_partner(symmetry, 9, cell)) {
            const uint32_t place = gr_random_below(random, plan->cell_count + 1U);
            plan->cells[plan->cell_count++] = plan->cells[place];
            plan->cells[place] = (uint8_t)cell;
        }
}

sudoku_search_status sudoku_make_puzzles(sudoku_search *search, uint64_t seed,
                                         sudoku_symmetry symmetry, const sudoku_attempt *attempts,
                                         size_t count, uint8_t *puzzles, uint8_t *solutions)
{
    if (count == 0)
        return SUDOKU_SEARCH_DONE;
    reduce_plan *plans = calloc(count, sizeof *plans);
    if (!plans)
        return SUDOKU_SEARCH_NO_MEMORY;
    for (size_t i = 0; i < count; i++) {
        gr_random random = gr_random_stream(seed, attempts[i].number);
        random = gr_random_stream(gr_random_next(&random), attempts[i].attempt);
        plans[i].puzzle = puzzles + i * CELLS;
        fill_grid(&random, plans[i].puzzle);
        shuffle_cells(&random, symmetry, &plans[i]);
    }
    if (solutions)
        memcpy(solutions, puzzles, count * CELLS);
    const sudoku_search_status status = reduce_puzzles(search, symmetry, plans, count);
    free(plans);
    return status;
}

sudoku_search_status sudoku_make_minimal(sudoku_search *search, uint8_t *puzzles, size_t count,
                                         uint8_t *verdicts)
{
    sudoku_search_status status =
        sudoku_search_solve(search, &(sudoku_search_batch){.goal = SUDOKU_GOAL_VERDICT,
                                                           .count = count,
                                                           .puzzles = puzzles,
                                                           .puzzle_stride = CELLS,
                                                           .verdicts = verdicts});
    if (status != SUDOKU_SEARCH_DONE || count == 0)
        return status;
    reduce_plan *plans = calloc(count, sizeof *plans);
    if (!plans)
        return SUDOKU_SEARCH_NO_MEMORY;
    for (size_t i = 0; i < count; i++) {
        plans[i].puzzle = puzzles + i * CELLS;
        for (int cell = 0; cell < CELLS && verdicts[i] == SUDOKU_VERDICT_ONE; cell++)
            if (plans[i].puzzle[cell])
                plans[i].cells[plans[i].cell_count++] = (uint8_t)cell;
    }
    status = reduce_puzzles(search, SUDOKU_SYMMETRY_NONE, plans, count);
    free(plans);
    return status;
}
