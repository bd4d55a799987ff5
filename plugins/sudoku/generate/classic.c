/* A puzzle is a random full grid, whose cells are emptied in a random order.
 *
 * One puzzle's trials depend on each other, so the search's batches go across puzzles: in each
 * round, every puzzle makes the removals that are plainly safe, and then has one other searched. */
#include "classic.h"

#include <gridrun/random.h>

#include <stdlib.h>
#include <string.h>

enum {
    CELLS = SUDOKU_SEARCH_CELLS
};

/* A puzzle with one solution, and the cells to try. */
typedef struct reduce_plan {
    uint8_t *puzzle;
    uint8_t cells[CELLS]; /* givens, each standing also for its partner */
    uint8_t cell_count;
} reduce_plan;

typedef struct reduction {
    const reduce_plan *plan;
    int tried;
    uint16_t rows[9], columns[9], boxes[9]; /* bit d is set if d is given there */
} reduction;

static unsigned box_of(unsigned cell)
{
    return cell / 27 * 3 + cell % 9 / 3;
}

/* Adds a given to its units, or takes it out of them. */
static void toggle(reduction *item, unsigned cell, int digit)
{
    const uint16_t bit = (uint16_t)(1U << digit);
    item->rows[cell / 9] ^= bit;
    item->columns[cell % 9] ^= bit;
    item->boxes[box_of(cell)] ^= bit;
}

static void toggle_pair(reduction *item, int cell, int partner, const uint8_t *digits)
{
    toggle(item, cell, digits[cell]);
    if (partner != cell)
        toggle(item, partner, digits[partner]);
}

/* Whether an empty cell of `trial` is a naked single, or the last place in its box for `digit`. */
static bool is_forced(const reduction *item, const uint8_t *trial, unsigned cell, int digit)
{
    const unsigned seen =
        item->rows[cell / 9] | item->columns[cell % 9] | item->boxes[box_of(cell)];
    if ((seen | 1U << digit | 1) == 0x3ff)
        return true;
    const unsigned top = cell / 27 * 3, left = cell % 9 / 3 * 3;
    unsigned places = 0;
    for (unsigned row = top; row < top + 3; row++)
        for (unsigned column = left; column < left + 3; column++)
            places += !(trial[row * 9 + column] |
                        ((item->rows[row] | item->columns[column]) & 1U << digit));
    return places == 1;
}

/* Goes on to the next removal that needs a search, and leaves the puzzle without those givens in
 * `trial`. Returns false if the puzzle is finished instead. */
static bool find_trial(reduction *item, sudoku_symmetry symmetry, uint8_t *trial)
{
    uint8_t *puzzle = item->plan->puzzle;
    memcpy(trial, puzzle, CELLS);
    for (; item->tried < item->plan->cell_count; item->tried++) {
        const int cell = item->plan->cells[item->tried],
                  partner = sudoku_partner(symmetry, 9, cell);
        toggle_pair(item, cell, partner, puzzle);
        trial[cell] = trial[partner] = 0;
        if (!is_forced(item, trial, cell, puzzle[cell]) ||
            (partner != cell && !is_forced(item, trial, partner, puzzle[partner])))
            return true;
        puzzle[cell] = puzzle[partner] = 0;
    }
    return false;
}

static void end_trial(reduction *item, sudoku_symmetry symmetry, uint8_t verdict)
{
    uint8_t *puzzle = item->plan->puzzle;
    const int cell = item->plan->cells[item->tried++], partner = sudoku_partner(symmetry, 9, cell);
    if (verdict == SUDOKU_VERDICT_ONE)
        puzzle[cell] = puzzle[partner] = 0;
    else
        toggle_pair(item, cell, partner, puzzle);
}

static reduction start_reduction(const reduce_plan *plan)
{
    reduction item = {.plan = plan};
    for (int cell = 0; cell < CELLS; cell++)
        if (plan->puzzle[cell])
            toggle(&item, cell, plan->puzzle[cell]);
    return item;
}

/* Tries each plan's cells in turn, and removes those that its solution does not need. */
static sudoku_search_status reduce_puzzles(sudoku_search *search, sudoku_symmetry symmetry,
                                           const reduce_plan *plans, size_t count)
{
    if (count == 0)
        return SUDOKU_SEARCH_DONE;
    reduction *items = calloc(count, sizeof *items + CELLS + 1);
    if (!items)
        return SUDOKU_SEARCH_NO_MEMORY;
    uint8_t *trials = (uint8_t *)(items + count), *verdicts = trials + count * CELLS;
    for (size_t i = 0; i < count; i++)
        items[i] = start_reduction(&plans[i]);

    sudoku_search_status status = SUDOKU_SEARCH_DONE;
    while (count > 0 && status == SUDOKU_SEARCH_DONE) {
        size_t unfinished = 0;
        for (size_t i = 0; i < count; i++)
            if (find_trial(&items[i], symmetry, trials + unfinished * CELLS))
                items[unfinished++] = items[i];
        count = unfinished;
        status = sudoku_search_solve(search, &(sudoku_search_batch){.goal = SUDOKU_GOAL_VERDICT,
                                                                    .count = count,
                                                                    .puzzles = trials,
                                                                    .puzzle_stride = CELLS,
                                                                    .verdicts = verdicts});
        for (size_t i = 0; i < count && status == SUDOKU_SEARCH_DONE; i++)
            end_trial(&items[i], symmetry, verdicts[i]);
    }
    free(items);
    return status;
}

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
