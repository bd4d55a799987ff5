/* Test files, made of the shapes that break solutions. */
#include <stdbool.h>
#include <sys/param.h>

#include "contest.h"

/* A rectangle of the grid, and the pattern that is being drawn in it. */
typedef struct Plot {
    int top, left, rows, columns;
    int height;  /* of its flat roofs */
    int density; /* the percentage that is built, where that is random */
    gr_random *random;
} Plot;

/* Gives the height of a cell, counted from the plot's corner. */
typedef int pattern(const Plot *site, int row, int column);

static int between(gr_random *random, int least, int most)
{
    return least + (int)gr_random_below(random, (uint32_t)(most - least + 1));
}

static int ring_of(const Plot *site, int row, int column)
{
    return MIN(MIN(row, site->rows - 1 - row), MIN(column, site->columns - 1 - column));
}

/* Walls that face inwards, and blocks inside blocks. */
static int courtyards(const Plot *site, int row, int column)
{
    return ring_of(site, row, column) % 2 == 0 ? site->height : 0;
}

/* Blocks that touch at their corners, and all tie. */
static int checkerboard(const Plot *site, int row, int column)
{
    return (row + column) % 2 == 0 ? site->height : 0;
}

/* Teeth that look like separate blocks until the last row. */
static int comb(const Plot *site, int row, int column)
{
    return column % 2 == 0 || row == site->rows - 1 ? site->height : 0;
}

/* One long path, for a flood fill that recurses. */
static int snake(const Plot *site, int row, int column)
{
    const int turn = row % 4 == 1 ? site->columns - 1 : 0;
    return row % 2 == 0 || column == turn ? site->height : 0;
}

/* Equal blocks, of which the first must win. */
static int terraces(const Plot *site, int row, int column)
{
    return row % 3 < 2 && column % 3 < 2 ? site->height : 0;
}

static int slab(const Plot *site, int row, int column)
{
    (void)row, (void)column;
    return site->height;
}

/* One huge block, with as much wall between its roofs as can be. */
static int steps(const Plot *site, int row, int column)
{
    return (row + column) % 2 == 0 ? site->height : 1;
}

static int noise(const Plot *site, int row, int column)
{
    (void)row, (void)column;
    return between(site->random, 1, 100) <= site->density ? between(site->random, 1, site->height)
                                                          : 0;
}

static void fill(TestGrid *grid, Plot site, int tallest)
{
    static pattern *const patterns[] = {courtyards, courtyards, checkerboard, comb,  snake,
                                        terraces,   slab,       steps,        noise, noise};
    pattern *const chosen =
        patterns[gr_random_below(site.random, sizeof patterns / sizeof *patterns)];
    site.height = between(site.random, 0, 1) ? tallest : between(site.random, 1, tallest);
    site.density = between(site.random, 30, 90);
    for (int row = 0; row < site.rows; row++)
        for (int column = 0; column < site.columns; column++)
            grid->heights[site.top + row][site.left + column] = (int16_t)chosen(&site, row, column);
}

/* Cuts a plot in two by a street, across its longer side, up to `cuts` times over. */
static void fill_streets(TestGrid *grid, Plot site, int tallest, int cuts)
{
    const bool is_wide = site.columns > site.rows;
    const int length = is_wide ? site.columns : site.rows;
    if (cuts == 0 || length < 7) {
        fill(grid, site, tallest);
        return;
    }
    const int street = between(site.random, 3, length - 4);
    Plot first = site, second = site;
    *(is_wide ? &first.columns : &first.rows) = street;
    *(is_wide ? &second.columns : &second.rows) -= street + 1;
    *(is_wide ? &second.left : &second.top) += street + 1;
    fill_streets(grid, first, tallest, cuts - 1);
    fill_streets(grid, second, tallest, cuts - 1);
}

/* Most often the largest allowed, and now and then the smallest. */
static int pick_side(gr_random *random, int longest)
{
    const int luck = between(random, 1, 10);
    return luck == 1 ? 1 : luck <= 4 ? between(random, 1, longest) : longest;
}

gr_status contest_write_test(gr_task *task, gr_random *random, uint64_t cases, uint32_t scale)
{
    if (cases != 1)
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "a test file of this problem holds one grid: use --generate 1");
    TestGrid *const grid = gr_alloc(task, 1, sizeof *grid);
    if (!grid)
        return GR_ERROR;
    const int longest = MIN(CONTEST_MAX_SIDE, 2 + (int)scale);
    const int tallest = 2 + (CONTEST_MAX_HEIGHT - 2) * (int)(scale * scale) / (100 * 100);
    grid->rows = pick_side(random, longest);
    grid->columns = pick_side(random, longest);

    const Plot whole = {.rows = grid->rows, .columns = grid->columns, .random = random};
    const int luck = between(random, 1, 20);
    const bool stays_empty = luck == 1;
    if (!stays_empty)
        fill_streets(grid, whole, tallest, luck <= 10 ? 0 : between(random, 2, 5));
    test_grid_write(task, grid);
    return GR_OK;
}

void test_grid_write(gr_task *task, const TestGrid *grid)
{
    gr_printf(task, "%d %d\n", grid->rows, grid->columns);
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++)
            gr_printf(task, "%d%c", grid->heights[row][column],
                      column + 1 < grid->columns ? ' ' : '\n');
}
