/* Test files in which half of the grids cannot be completed. */
#include "contest.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    SIDE = CLASSIC_SIDE,
    BOX = 3
};

static void write_grid(gr_task *task, const uint8_t *grid)
{
    for (int row = 0; row < SIDE; row++) {
        char line[SIDE + 1] = {[SIDE] = '\n'};
        for (int column = 0; column < SIDE; column++)
            line[column] = (char)('0' + *grid++);
        gr_write(task, line, sizeof line);
    }
}

static int random_below(gr_random *random, int bound)
{
    return (int)gr_random_below(random, (uint32_t)bound);
}

static void swap(uint8_t *grid, int one, int other)
{
    const uint8_t digit = grid[one];
    grid[one] = grid[other];
    grid[other] = digit;
}

/* Each flaw but the last escapes a program that checks only some kinds of unit, or only the empty
 * cells' own. */
enum flaw {
    BAD_ROWS,
    BAD_COLUMNS,
    BAD_BOXES,
    ONE_WRONG_DIGIT,
    HIDDEN_CLASH,
    FLAW_COUNT
};

/* Gives a cell a wrong digit, and empties the cells that would show it. */
static void hide_clash(uint8_t *grid, int cell, uint8_t digit)
{
    for (int other = 0; other < CLASSIC_CELLS; other++)
        if (grid[other] == digit &&
            (other / SIDE == cell / SIDE || other % SIDE == cell % SIDE ||
             rules_region(&rules_classic, other) == rules_region(&rules_classic, cell)))
            grid[other] = 0;
    grid[cell] = digit;
}

static void spoil(uint8_t *grid, enum flaw flaw, gr_random *random)
{
    const int row = random_below(random, SIDE);
    const int column = random_below(random, SIDE);
    const int cell = row * SIDE + column;
    const uint8_t wrong_digit = (uint8_t)((grid[cell] + random_below(random, SIDE - 1)) % SIDE + 1);
    if (flaw == BAD_ROWS)
        swap(grid, cell, (row - row % BOX + (row + 1) % BOX) * SIDE + column);
    else if (flaw == BAD_COLUMNS)
        swap(grid, cell, cell - column % BOX + (column + 1) % BOX);
    else if (flaw == ONE_WRONG_DIGIT)
        grid[cell] = wrong_digit;
    else if (flaw == HIDDEN_CLASH)
        hide_clash(grid, cell, wrong_digit);
    else
        for (int i = 0; i < SIDE; i++)
            swap(grid, row * SIDE + i, (row + BOX) % SIDE * SIDE + i);
}

/* Empty cells that crowd a row, a column or a box defeat a program that fills in a unit's last gap.
 */
static void empty_cells(uint8_t *grid, gr_random *random)
{
    static const struct {
        int rows, columns;
    } areas[] = {{SIDE, SIDE}, {SIDE, SIDE}, {1, SIDE}, {SIDE, 1}, {BOX, BOX}, {2, BOX}};
    const int area = random_below(random, sizeof areas / sizeof *areas);
    const int top = random_below(random, SIDE / areas[area].rows) * areas[area].rows;
    const int left = random_below(random, SIDE / areas[area].columns) * areas[area].columns;
    if (random_below(random, 4) == 0)
        grid[random_below(random, 2) * (CLASSIC_CELLS - 1)] = 0;
    while (rules_count_givens(&rules_classic, grid) > CLASSIC_CELLS - CONTEST_EMPTY_CELLS) {
        const int row = top + random_below(random, areas[area].rows);
        grid[row * SIDE + left + random_below(random, areas[area].columns)] = 0;
    }
}

static void make_test_grid(struct general *search, gr_random *random, uint8_t *grid)
{
    static const uint8_t empty[CLASSIC_CELLS] = {0};
    do {
        uint64_t count = 0;
        const struct general_query query = {.rules = &rules_classic,
                                            .grid = empty,
                                            .limit = 1,
                                            .seed = gr_random_next(random),
                                            .solutions = grid};
        general_search(search, &query, &count);
        const int flaw = random_below(random, 2 * FLAW_COUNT);
        if (flaw < FLAW_COUNT)
            spoil(grid, (enum flaw)flaw, random);
        empty_cells(grid, random);
    } while (contest_is_ambiguous(search, grid));
}

/* Every grid of the statement has the same size, so there is nothing for `scale` to change. */
gr_status contest_write_test(gr_task *task, gr_random *random, uint64_t cases, uint32_t scale)
{
    (void)scale;
    if (cases > CONTEST_MOST_CASES)
        return gr_report(task, GR_BAD_USAGE, NULL, "a test file holds at most %d grids",
                         CONTEST_MOST_CASES);
    struct general *search = general_new((struct general_hooks){0});
    if (!search)
        return gr_out_of_memory(task);
    gr_printf(task, "%" PRIu64 "\n", cases);
    for (; cases > 0; cases--) {
        uint8_t grid[CLASSIC_CELLS] = {0};
        make_test_grid(search, random, grid);
        write_grid(task, grid);
    }
    free(search);
    return GR_OK;
}
