/* Labelling and measuring in bands, on every vector level, against a flood fill. Heights are
 * multiples of a quarter and cell sides powers of two, so that every sum is exact. */
#include <gridrun/random.h>
#include <math.h>

#include "plugins/buildings/measure/city.h"
#include "tests/lib/tap.h"

enum {
    MOST_CELLS = 60000,
    TRIALS = 360,
    POOL_BYTES = 16 << 20,
};

typedef struct PlainBlock {
    int cells, left, right, top, bottom;
    double wall, steps, perimeter, heights, greatest, column_sum, row_sum;
} PlainBlock;

typedef struct TestMap {
    int rows, columns;
    double heights[MOST_CELLS];
    int numbers[MOST_CELLS]; /* 0 for ground, and -1 in a block that is too small */
    PlainBlock blocks[MOST_CELLS + 1];
    int count, best;
    double wall;
} TestMap;

static double height_at(const TestMap *map, int row, int column)
{
    const bool is_inside = row >= 0 && row < map->rows && column >= 0 && column < map->columns;
    return is_inside ? map->heights[row * map->columns + column] : 0;
}

static void add_cell(const TestMap *map, const Plan *plan, int row, int column, PlainBlock *to)
{
    const double height = height_at(map, row, column);
    const double beside[] = {height_at(map, row, column - 1), height_at(map, row, column + 1),
                             height_at(map, row - 1, column), height_at(map, row + 1, column)};
    for (int side = 0; side < 4; side++) {
        const double length = side < 2 ? plan->cell_height : plan->cell_width;
        const double wall = fmax(0, height - beside[side]) * length;
        to->wall += wall;
        to->steps += beside[side] > 0 ? wall : 0;
        to->perimeter += beside[side] > 0 ? 0 : length;
    }
    to->cells++;
    to->heights += height;
    to->greatest = fmax(to->greatest, height);
    to->column_sum += column + 0.5;
    to->row_sum += row + 0.5;
    to->left = column < to->left ? column : to->left;
    to->right = column >= to->right ? column + 1 : to->right;
    to->bottom = row >= to->bottom ? row + 1 : to->bottom;
}

static void flood(TestMap *map, const Plan *plan, int start)
{
    static int reached[MOST_CELLS];
    const int number = map->count + 1;
    PlainBlock found = {.left = map->columns, .top = start / map->columns};
    int count = 1;
    map->numbers[reached[0] = start] = number;
    for (int next = 0; next < count; next++) {
        const int row = reached[next] / map->columns, column = reached[next] % map->columns;
        add_cell(map, plan, row, column, &found);
        for (int side = 0; side < 4; side++) {
            const int r = row + (side == 0) - (side == 1), c = column + (side == 2) - (side == 3);
            if (height_at(map, r, c) > 0 && !map->numbers[r * map->columns + c])
                map->numbers[reached[count++] = r * map->columns + c] = number;
        }
    }
    if (count * plan->cell_width * plan->cell_height < plan->min_area) {
        while (count > 0)
            map->numbers[reached[--count]] = -1;
        return;
    }
    map->blocks[++map->count] = found;
    map->wall += found.wall;
    if (!map->best || found.wall > map->blocks[map->best].wall)
        map->best = number;
}

static void solve_plainly(TestMap *map, const Plan *plan)
{
    map->count = map->best = 0;
    map->wall = 0;
    memset(map->numbers, 0, sizeof map->numbers);
    for (int cell = 0; cell < map->rows * map->columns; cell++)
        if (map->heights[cell] > 0 && !map->numbers[cell])
            flood(map, plan, cell);
}

typedef struct Feeder {
    const TestMap *map;
    int row;
    char *pool;
    size_t used;
} Feeder;

static bool feed_row(void *context, double *heights)
{
    Feeder *const from = context;
    const size_t columns = (size_t)from->map->columns;
    memcpy(heights, from->map->heights + (size_t)from->row++ * columns, columns * sizeof *heights);
    return true;
}

static void *allocate(void *context, size_t size)
{
    Feeder *const from = context;
    char *const memory = from->pool + from->used;
    from->used += (size + 15) / 16 * 16;
    return from->used <= POOL_BYTES ? memory : NULL;
}

static bool measure_city(City *city, const TestMap *map, const Plan *plan, int band_rows)
{
    static _Alignas(16) char pool[POOL_BYTES];
    static Labeller labeller;
    Feeder from = {.map = map, .pool = pool};
    const BandSource source = {&from, feed_row, allocate};
    bool is_fine = labeller_start(&city->labeller, plan, 0);
    while (is_fine && from.row < map->rows) {
        const int rows = band_rows < map->rows - from.row ? band_rows : map->rows - from.row;
        Band next;
        from.used = 0;
        is_fine = band_measure(&next, &labeller, plan, (uint32_t)from.row, (size_t)rows, &source) &&
                  city_add(city, &next);
    }
    return is_fine && city_finish(city);
}

static bool totals_agree(const City *city, const TestMap *map)
{
    const BlockList *const list = &city->labeller.list;
    if (list->totals.count != (uint64_t)map->count ||
        block_wall(&list->totals.sum, &city->labeller.plan) != map->wall)
        return false;
    if (list->best == NO_LABEL || map->best == 0)
        return list->best == NO_LABEL && map->best == 0;
    return city->numbers.items[list->best] == (uint64_t)map->best &&
           block_wall(&list->blocks.items[list->best], &city->labeller.plan) ==
               map->blocks[map->best].wall;
}

static bool table_agrees(const City *city, const TestMap *map)
{
    const BlockList *const list = &city->labeller.list;
    const double width = city->labeller.plan.cell_width, height = city->labeller.plan.cell_height;
    bool agrees = list->blocks.count == (size_t)map->count;
    for (int index = 0; agrees && index < map->count; index++) {
        const PlainBlock *const plain = &map->blocks[index + 1];
        const BlockDetails *const found = &list->details.items[index];
        const CellSums *const sums = &found->sums;
        agrees = list->blocks.items[index].cells == (uint64_t)plain->cells &&
                 block_wall(&list->blocks.items[index], &city->labeller.plan) == plain->wall &&
                 2 * (sums->left_rises * height + sums->up_rises * width) == plain->wall &&
                 sums->left_steps * height + sums->up_steps * width == plain->steps &&
                 2 * (found->runs * height + sums->up_sides * width) == plain->perimeter &&
                 sums->heights == plain->heights && found->greatest_height == plain->greatest &&
                 found->column_sum == plain->column_sum && found->row_sum == plain->row_sum &&
                 (int)found->left == plain->left && (int)found->right == plain->right &&
                 (int)found->top == plain->top && (int)found->bottom == plain->bottom;
    }
    return agrees;
}

/* The log must number just the built cells whose row and column are multiples of `step`. */
static bool log_agrees(const City *city, const TraceLog *log, const TestMap *map, int step)
{
    int untraced = 0;
    for (int row = 0; row < map->rows; row += step)
        for (int column = 0; column < map->columns; column += step)
            untraced += height_at(map, row, column) > 0;
    for (size_t index = 0; index < log->traces.count; index++) {
        const Trace *const cells = &log->traces.items[index];
        const uint32_t label = city_find(city, cells->block);
        const int number = label == NO_LABEL ? -1 : (int)city->numbers.items[label];
        for (uint32_t cell = 0; cell < cells->length; cell++, untraced--)
            if (map->numbers[cells->first_cell + cell] != number)
                return false;
    }
    return untraced == 0;
}

static void make_city(gr_random *random, uint64_t trial, TestMap *map)
{
    static const int widths[] = {1, 2, 3, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 300};
    map->columns = widths[trial % (sizeof widths / sizeof *widths)];
    const uint32_t luck = gr_random_below(random, 8);
    map->rows = luck == 0 ? 1 : 1 + (int)gr_random_below(random, luck < 3 ? 200 : 40);
    const uint32_t density = 20 + gr_random_below(random, 85);
    const uint32_t levels = gr_random_below(random, 2) ? 1 : 4000;
    const uint32_t shape = gr_random_below(random, 6);
    for (int cell = 0; cell < map->rows * map->columns; cell++) {
        const int row = cell / map->columns, column = cell % map->columns;
        const bool was_built = cell > 0 && map->heights[cell - 1] > 0;
        const bool is_built = shape == 0   ? (row + column) % 2 == 0
                              : shape == 2 ? was_built != (gr_random_below(random, 12) == 0)
                              : shape == 1 ? column % 2 == 0 || gr_random_below(random, 50) == 0
                                           : gr_random_below(random, 100) < density;
        map->heights[cell] = is_built ? (1 + gr_random_below(random, levels)) / 4.0 : 0;
    }
}

static void test_random_cities(int level, TestMap *map, City *city)
{
    bool totals = true, tables = true, labels = true, samples = true;
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        gr_random random = gr_random_stream(2, trial);
        make_city(&random, trial, map);
        const uint32_t mode = gr_random_below(&random, 4);
        Plan plan = {
            .columns = (size_t)map->columns,
            .cell_width = 1 << gr_random_below(&random, 2),
            .cell_height = 1 << gr_random_below(&random, 2),
            .min_area = gr_random_below(&random, 3) ? 0 : gr_random_below(&random, 12),
            .details = mode == 1,
            .keep_all = mode == 1,
            .trace_runs = mode == 2,
            .sample_step = mode == 3 ? 1 + gr_random_below(&random, 5) : 0,
        };
        plan_complete(&plan, level);
        solve_plainly(map, &plan);
        const int band_rows = 1 + (int)gr_random_below(&random, trial % 3 ? 12 : 300);
        totals &= measure_city(city, map, &plan, band_rows) && totals_agree(city, map);
        tables &= mode != 1 || table_agrees(city, map);
        labels &= mode != 2 || log_agrees(city, &city->labeller.run_log, map, 1);
        samples &=
            mode != 3 || log_agrees(city, &city->labeller.sample_log, map, (int)plan.sample_step);
    }
    const char *const name = tap_simd_level_name(level);
    tap_check(totals, "%s: blocks, wall and the largest block", name);
    tap_check(tables, "%s: the measures of every block", name);
    tap_check(labels, "%s: the number of every cell", name);
    tap_check(samples, "%s: the numbers of sampled cells", name);
}

/* The corrected wall of a box with sides of `length` and `breadth`, or with no breadth of a disc
 * that wide, as a part of its true wall. */
static double estimate(TestMap *map, City *city, Plan *plan, double length, double breadth,
                       double angle, double shift)
{
    map->rows = map->columns = (int)(plan->columns = 72);
    for (int row = 0; row < map->rows; row++) {
        for (int column = 0; column < map->columns; column++) {
            const double x = (column - 36 + shift) * plan->cell_width;
            const double y = (row - 36 + shift * shift) * plan->cell_height;
            const double along = x * cos(angle) + y * sin(angle),
                         across = y * cos(angle) - x * sin(angle);
            const bool is_built = breadth > 0
                                      ? fabs(along) < length / 2 && fabs(across) < breadth / 2
                                      : hypot(x, y) < length / 2;
            map->heights[row * map->columns + column] = is_built ? 10 : 0;
        }
    }
    if (!measure_city(city, map, plan, 7))
        return 0;
    const double outline = breadth > 0 ? 2 * (length + breadth) : M_PI * length;
    return city->labeller.list.totals.details.sums.straight_wall / (10 * outline);
}

static void test_corrected_wall(TestMap *map, City *city, double cell_height)
{
    Plan plan = {.cell_width = 1, .cell_height = cell_height, .details = true};
    plan_complete(&plan, tap_simd_level_count() - 1);
    double box_error = 0, disc_error = 0;
    for (int degrees = 0; degrees < 180; degrees++) {
        const double angle = degrees * M_PI / 180, shift = 0.05 + degrees % 7 / 7.0;
        const double side = 20 * cell_height;
        box_error = fmax(box_error, fabs(estimate(map, city, &plan, side, side, angle, shift) - 1));
        box_error = fmax(box_error, fabs(estimate(map, city, &plan, 55, side, angle, shift) - 1));
        disc_error = fmax(disc_error,
                          fabs(estimate(map, city, &plan, side + degrees / 5.0, 0, 0, shift) - 1));
    }
    tap_note("worst errors: boxes %.1f%%, discs %.1f%%", 100 * box_error, 100 * disc_error);
    tap_check(box_error < 0.05, "cells of 1 x %g: the corrected wall of boxes", cell_height);
    tap_check(disc_error < 0.05, "cells of 1 x %g: the corrected wall of discs", cell_height);
}

/* Whole grids of such walls are too large to test, so the city is made to start from one. */
static void test_huge_walls(City *city)
{
    Plan plan = {.columns = 1, .cell_width = 1, .cell_height = 1};
    plan_complete(&plan, 0);
    double height = 1;
    const Band row = {.head_rows = 1, .head = &height};
    const uint64_t limit = UINT64_C(1) << 62;
    for (uint64_t start = limit - 3; start <= limit - 2; start++) {
        bool is_fine = labeller_start(&city->labeller, &plan, 0);
        city->labeller.list.totals.sum.rises.whole = start;
        is_fine = is_fine && city_add(city, &row) && city_finish(city);
        const BlockTotals *const totals = &city->labeller.list.totals;
        const bool fits = start + 2 < limit;
        tap_check(is_fine && totals->sum.rises.whole == start + 2 && totals->overflowed == !fits,
                  fits ? "a wall just within 63 bits is exact"
                       : "a wall beyond 63 bits is noticed");
    }
}

int main(void)
{
    static TestMap map;
    static City city;
    for (int level = 0; level < tap_simd_level_count(); level++)
        test_random_cities(level, &map, &city);
    test_corrected_wall(&map, &city, 1);
    test_corrected_wall(&map, &city, 1.5);
    test_huge_walls(&city);
    city_free(&city);
    return tap_done();
}
