/* The table of blocks, and the record of the whole grid. docs/buildings.md defines each field. */
#include <math.h>

#include "result.h"

enum {
    MEASURE_DECIMALS = 4,
    INDEX_DECIMALS = 8,
};

typedef struct Writer {
    gr_task *task;
    const gr_record *record;
    const Result *answer;
} Writer;

const char *const *result_columns(gr_task *task)
{
    static const char *const columns[] = {
        "block",       "cells",     "footprint", "perimeter",   "wall_area",  "corrected_wall_area",
        "facade_area", "step_area", "volume",    "mean_height", "max_height", "centroid_x",
        "centroid_y",  "min_x",     "min_y",     "max_x",       "max_y",      "touches_edge",
        NULL,
    };
    (void)task;
    return columns;
}

static void put_count(const Writer *to, const char *name, uint64_t count)
{
    to->record->integer(to->task, name, (int64_t)count);
}

static void put_measure(const Writer *to, const char *name, double value)
{
    to->record->real(to->task, name, value, MEASURE_DECIMALS);
}

static void put_wall(const Writer *to, const char *name, const Block *measured)
{
    if (to->answer->is_exact)
        put_count(to, name, 2 * measured->rises.whole);
    else
        put_measure(to, name, block_wall(measured, &to->answer->plan));
}

static double mean_over(uint64_t cells, double sum)
{
    return cells > 0 ? sum / (double)cells : 0;
}

/* The fields that a block and the whole grid share. */
static void put_measures(const Writer *to, const Block *measured, const BlockDetails *details)
{
    const double width = to->answer->plan.cell_width, height = to->answer->plan.cell_height;
    const CellSums *const sums = &details->sums;
    const double steps = sums->left_steps * height + sums->up_steps * width;
    put_count(to, "cells", measured->cells);
    put_measure(to, "footprint", (double)measured->cells * width * height);
    put_measure(to, "perimeter", 2 * (details->runs * height + sums->up_sides * width));
    put_wall(to, "wall_area", measured);
    put_measure(to, "corrected_wall_area", sums->straight_wall);
    put_measure(to, "facade_area", block_wall(measured, &to->answer->plan) - steps);
    put_measure(to, "step_area", steps);
    put_measure(to, "volume", sums->heights * width * height);
    put_measure(to, "mean_height", mean_over(measured->cells, sums->heights));
    put_measure(to, "max_height", details->greatest_height);
}

static void put_place(const Writer *to, const Block *measured, const BlockDetails *details)
{
    const Frame *const grid = &to->answer->frame;
    const Bounds box =
        frame_bounds(grid, details->left, details->top, details->right, details->bottom);
    put_measure(to, "centroid_x",
                grid->x + grid->step_x * mean_over(measured->cells, details->column_sum));
    put_measure(to, "centroid_y",
                grid->y + grid->step_y * mean_over(measured->cells, details->row_sum));
    put_measure(to, "min_x", box.min_x);
    put_measure(to, "min_y", box.min_y);
    put_measure(to, "max_x", box.max_x);
    put_measure(to, "max_y", box.max_y);
    to->record->boolean(to->task, "touches_edge",
                        details->left == 0 || details->top == 0 ||
                            details->right == grid->columns || details->bottom == grid->rows);
}

static void put_table(const Writer *to)
{
    const BlockList *const list = &to->answer->city->labeller.list;
    for (size_t label = 0; label < list->blocks.count && !gr_cancelled(to->task); label++) {
        put_count(to, "block", to->answer->city->numbers.items[label]);
        put_measures(to, &list->blocks.items[label], &list->details.items[label]);
        put_place(to, &list->blocks.items[label], &list->details.items[label]);
        to->record->end_row(to->task);
    }
}

static void put_indices(const Writer *to)
{
    const Result *const answer = to->answer;
    const double width = answer->plan.cell_width, height = answer->plan.cell_height;
    const double area = (double)(answer->frame.rows * answer->frame.columns) * width * height;
    const CellSums *const sums = &answer->totals.details.sums;
    const struct {
        const char *name;
        double area;
    } indices[] = {
        {"plan_area_index", (double)answer->totals.sum.cells * width * height},
        {"wall_area_index", block_wall(&answer->totals.sum, &answer->plan)},
        {"frontal_area_index_north_south", sums->up_rises * width},
        {"frontal_area_index_east_west", sums->left_rises * height},
    };
    put_measure(to, "area", area);
    for (size_t index = 0; index < sizeof indices / sizeof *indices; index++)
        to->record->real(to->task, indices[index].name, indices[index].area / area, INDEX_DECIMALS);
}

static void put_totals(const Writer *to)
{
    const Result *const answer = to->answer;
    const BlockTotals *const totals = &answer->totals;
    const double mean = mean_over(totals->sum.cells, totals->details.sums.heights);
    const double mean_square = mean_over(totals->sum.cells, totals->details.sums.squared_heights);
    put_count(to, "rows", answer->frame.rows);
    put_count(to, "columns", answer->frame.columns);
    to->record->real(to->task, "cell_width", answer->plan.cell_width, -1);
    to->record->real(to->task, "cell_height", answer->plan.cell_height, -1);
    put_count(to, "blocks", totals->count);
    put_count(to, "largest_block", answer->largest_number);
    put_wall(to, "largest_wall_area", &answer->largest);
    put_measures(to, &totals->sum, &totals->details);
    put_measure(to, "std_height", sqrt(fmax(0, mean_square - mean * mean)));
    put_indices(to);
}

void result_describe(gr_task *task, const Result *answer, const gr_record *record)
{
    const Writer to = {task, record, answer};
    if (task->run->output == GR_OUTPUT_TABLE)
        put_table(&to);
    else
        put_totals(&to);
}
