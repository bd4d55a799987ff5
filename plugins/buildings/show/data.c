/* The table of blocks, and the record of the whole grid. docs/buildings.md defines each field. */
#include <math.h>

#include "../state.h"

enum {
    MEASURE_DECIMALS = 4,
    INDEX_DECIMALS = 8,
    DEGREE_DECIMALS = 9,
};

const char *const *csv_columns(gr_task *task)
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

static void put_count(Fields *to, const char *name, uint64_t count)
{
    to->items[to->count++] = (Field){name, FIELD_INTEGER, .integer = (int64_t)count};
}

static void put_real(Fields *to, const char *name, double value, int decimals)
{
    to->items[to->count++] = (Field){name, FIELD_REAL, 0, value, decimals};
}

static void put_measure(Fields *to, const char *name, double value)
{
    put_real(to, name, value, MEASURE_DECIMALS);
}

static void put_wall(Fields *to, const char *name, const Block *measured)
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
static void put_measures(Fields *to, const Block *measured, const BlockDetails *details)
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

static void put_place(Fields *to, const Block *measured, const BlockDetails *details)
{
    const Frame *const grid = &to->answer->frame;
    const int decimals = grid->is_in_degrees ? DEGREE_DECIMALS : MEASURE_DECIMALS;
    const Point centroid = frame_point(grid, mean_over(measured->cells, details->column_sum),
                                       mean_over(measured->cells, details->row_sum));
    Point least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};
    for (int corner = 0; corner < 4; corner++) {
        const Point at = frame_point(grid, corner % 2 ? details->left : details->right,
                                     corner / 2 ? details->top : details->bottom);
        least = (Point){fmin(least.x, at.x), fmin(least.y, at.y)};
        most = (Point){fmax(most.x, at.x), fmax(most.y, at.y)};
    }
    put_real(to, "centroid_x", centroid.x, decimals);
    put_real(to, "centroid_y", centroid.y, decimals);
    put_real(to, "min_x", least.x, decimals);
    put_real(to, "min_y", least.y, decimals);
    put_real(to, "max_x", most.x, decimals);
    put_real(to, "max_y", most.y, decimals);
    put_count(to, "touches_edge",
              details->left == 0 || details->top == 0 || details->right == grid->columns ||
                  details->bottom == grid->rows);
    to->items[to->count - 1].kind = FIELD_BOOLEAN;
}

void block_fields(const Result *answer, uint64_t number, Fields *to)
{
    const BlockList *const list = &answer->city->labeller.list;
    const Block *const measured = number ? &list->blocks.items[number - 1] : &(Block){0};
    const BlockDetails *const details = number ? &list->details.items[number - 1] : &NO_DETAILS;
    to->answer = answer;
    to->count = 0;
    put_count(to, "block", number);
    put_measures(to, measured, details);
    put_place(to, measured, details);
}

static void put_totals(Fields *to)
{
    const Result *const answer = to->answer;
    const BlockTotals *const totals = &answer->totals;
    const Block *const all = &totals->sum;
    const CellSums *const sums = &totals->details.sums;
    const double width = answer->plan.cell_width, height = answer->plan.cell_height;
    const double area = (double)(answer->frame.rows * answer->frame.columns) * width * height;
    const double mean = mean_over(all->cells, sums->heights);
    const double mean_square = mean_over(all->cells, sums->squared_heights);
    put_count(to, "rows", answer->frame.rows);
    put_count(to, "columns", answer->frame.columns);
    put_real(to, "cell_width", width, -1);
    put_real(to, "cell_height", height, -1);
    put_count(to, "blocks", totals->count);
    put_count(to, "largest_block", answer->largest_number);
    put_wall(to, "largest_wall_area", &answer->largest);
    put_measures(to, all, &totals->details);
    put_measure(to, "std_height", sqrt(fmax(0, mean_square - mean * mean)));
    put_measure(to, "area", area);
    put_real(to, "plan_area_index", (double)all->cells * width * height / area, INDEX_DECIMALS);
    put_real(to, "wall_area_index", block_wall(all, &answer->plan) / area, INDEX_DECIMALS);
    put_real(to, "frontal_area_index_north_south", sums->up_rises * width / area, INDEX_DECIMALS);
    put_real(to, "frontal_area_index_east_west", sums->left_rises * height / area, INDEX_DECIMALS);
    put_count(to, "no_data_cells", answer->counts.no_data);
    put_count(to, "surface_no_data_cells", answer->counts.no_surface);
    put_count(to, "ground_no_data_cells", answer->counts.no_ground);
}

static void record_fields(gr_task *task, const gr_record *record, const Fields *fields)
{
    for (const Field *field = fields->items; field < fields->items + fields->count; field++)
        if (field->kind == FIELD_REAL)
            record->real(task, field->name, field->real, field->decimals);
        else if (field->kind == FIELD_INTEGER)
            record->integer(task, field->name, field->integer);
        else
            record->boolean(task, field->name, (int32_t)field->integer);
}

void describe(gr_task *task, const gr_record *record)
{
    const Result *const answer = result_of(task);
    if (!answer)
        return;
    Fields fields = {.answer = answer};
    if (task->run->output != GR_OUTPUT_TABLE) {
        put_totals(&fields);
        record_fields(task, record, &fields);
        return;
    }
    for (uint64_t number = 1; number <= answer->totals.count && !gr_cancelled(task); number++) {
        block_fields(answer, number, &fields);
        record_fields(task, record, &fields);
        record->end_row(task);
    }
}
