/* Simpler forms of a test: with rows or columns taken out, and then with lower heights. Each has
 * fewer cells or a smaller sum of heights, so shrinking comes to an end. */
#include <stdbool.h>
#include <sys/param.h>

#include "contest.h"

/* Takes out `count` rows from `first` on, or else columns. */
static void remove_lines(TestGrid *grid, bool are_rows, int first, int count)
{
    *(are_rows ? &grid->rows : &grid->columns) -= count;
    for (int row = are_rows ? first : 0; row < grid->rows; row++)
        for (int column = are_rows ? 0 : first; column < grid->columns; column++)
            grid->heights[row][column] =
                are_rows ? grid->heights[row + count][column] : grid->heights[row][column + count];
}

/* Each of the three below counts `attempt` down through the changes that it could make. If that
 * reaches one, it makes the change and returns true. */

static bool cut_out(TestGrid *grid, uint64_t *attempt)
{
    for (int count = 64; count > 0; count /= 2) {
        for (int are_rows = 1; are_rows >= 0; are_rows--) {
            const int lines = are_rows ? grid->rows : grid->columns;
            const uint64_t places = count < lines ? (uint64_t)(lines / count) : 0;
            if (*attempt < places) {
                remove_lines(grid, are_rows, (int)*attempt * count, count);
                return true;
            }
            *attempt -= places;
        }
    }
    return false;
}

static bool lower_all(TestGrid *grid, uint64_t *attempt)
{
    int tallest = 0;
    for (int at = 0; at < grid->rows * grid->columns; at++)
        tallest = MAX(tallest, grid->heights[at / grid->columns][at % grid->columns]);
    for (int divisor = tallest; divisor > 1; divisor = (divisor + 1) / 2) {
        if ((*attempt)-- > 0)
            continue;
        for (int row = 0; row < grid->rows; row++)
            for (int column = 0; column < grid->columns; column++)
                grid->heights[row][column] = (grid->heights[row][column] + divisor - 1) / divisor;
        return true;
    }
    return false;
}

static bool lower_one(TestGrid *grid, uint64_t *attempt)
{
    for (int at = 0; at < grid->rows * grid->columns; at++) {
        int16_t *const height = &grid->heights[at / grid->columns][at % grid->columns];
        const int lower[] = {0, 1, *height / 2, *height - 1};
        int tried = -1;
        for (size_t index = 0; index < sizeof lower / sizeof *lower; index++) {
            if (lower[index] <= tried || lower[index] >= *height)
                continue;
            tried = lower[index];
            if ((*attempt)-- == 0) {
                *height = (int16_t)tried;
                return true;
            }
        }
    }
    return false;
}

gr_status contest_shrink(gr_task *task, uint64_t attempt)
{
    TestGrid *const grid = gr_alloc(task, 1, sizeof *grid);
    if (!grid)
        return GR_ERROR;
    grid->rows = (int)gr_read_integer(task, "the number of rows", 1, CONTEST_MAX_SIDE);
    grid->columns = (int)gr_read_integer(task, "the number of columns", 1, CONTEST_MAX_SIDE);
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++)
            grid->heights[row][column] =
                (int16_t)gr_read_integer(task, "a height", 0, CONTEST_MAX_HEIGHT);
    if (task->status != GR_OK)
        return task->status;

    if (!cut_out(grid, &attempt) && !lower_all(grid, &attempt) && !lower_one(grid, &attempt))
        return GR_END;
    test_grid_write(task, grid);
    return GR_OK;
}
