#include "block.h"

#include <math.h>
#include <sys/param.h>

static void add_extent(BlockDetails *to, const BlockDetails *from)
{
    to->greatest_height = MAX(to->greatest_height, from->greatest_height);
    to->runs += from->runs;
    to->column_sum += from->column_sum;
    to->row_sum += from->row_sum;
    to->left = MIN(to->left, from->left);
    to->right = MAX(to->right, from->right);
    to->top = MIN(to->top, from->top);
    to->bottom = MAX(to->bottom, from->bottom);
}

void details_add(BlockDetails *to, const BlockDetails *from)
{
    to->sums.heights += from->sums.heights;
    to->sums.squared_heights += from->sums.squared_heights;
    to->sums.left_rises += from->sums.left_rises;
    to->sums.up_rises += from->sums.up_rises;
    to->sums.left_steps += from->sums.left_steps;
    to->sums.up_steps += from->sums.up_steps;
    to->sums.up_sides += from->sums.up_sides;
    to->sums.straight_wall += from->sums.straight_wall;
    add_extent(to, from);
}

void details_add_run(BlockDetails *details, const Plan *plan, const HeightRows *rows, uint32_t row,
                     CellRun cells)
{
    const double length = cells.end - cells.start;
    const double greatest =
        plan->kernel->sum_cells(rows, cells, &plan->straight_wall, &details->sums);
    add_extent(details, &(BlockDetails){
                            .greatest_height = greatest,
                            .runs = 1,
                            .column_sum = length * (cells.start + cells.end) / 2,
                            .row_sum = length * (row + 0.5),
                            .left = cells.start,
                            .right = cells.end,
                            .top = row,
                            .bottom = row + 1,
                        });
}

/* A staircase is never shorter than the wall it stands for, and at most √2 times as long. */
void details_close(BlockDetails *details, double wall)
{
    details->sums.straight_wall = fmin(wall, fmax(wall * M_SQRT1_2, details->sums.straight_wall));
}
