#include "batch.h"

#include "grid/sixteen.h"

static bool takes_several_lines(enum mode mode, struct notation notation)
{
    if (mode == MODE_ALL || mode == MODE_EXPLAIN)
        return true;
    return notation.is_grid && mode != MODE_COUNT && mode != MODE_RATE && mode != MODE_HINT;
}

void batch_describe(gr_task *task, struct rules rules, struct notation notation)
{
    const struct settings *settings = settings_of(task);
    struct batch *batch = task->data;
    if (settings->layout != LAYOUT_AS_GIVEN)
        notation.is_grid = settings->layout == LAYOUT_GRID;
    batch->rules = rules;
    batch->notation = notation;
    task->blank_lines = takes_several_lines(settings->mode, notation);
}

bool batch_make_room(gr_task *task)
{
    struct batch *batch = task->data;
    batch->verdicts = gr_alloc(task, task->count, 1);
    batch->solutions = gr_alloc_raw(task, task->count, (uint64_t)rules_cells(&batch->rules) + 1);
    if (!batch->verdicts || !batch->solutions)
        return false;
    if (settings_of(task)->mode == MODE_SOLVE && task->run->output == GR_OUTPUT_TEXT)
        return true;
    batch->findings = gr_alloc(task, task->count, sizeof *batch->findings);
    return batch->findings != NULL;
}

static uint8_t *copy_out(const struct batch *batch, const uint8_t *grids, uint64_t index,
                         uint8_t *grid)
{
    if (!rules_are_classic(&batch->rules))
        return memcpy(grid, grids, (size_t)rules_cells(&batch->rules));
    sixteen_copy_classic(grid, grids + index * CLASSIC_STRIDE);
    return grid;
}

uint8_t *batch_puzzle(const struct batch *batch, uint64_t index, uint8_t grid[RULES_MAX_CELLS])
{
    return copy_out(batch, batch->puzzles, index, grid);
}

uint8_t *batch_solution(const struct batch *batch, uint64_t index, uint8_t grid[RULES_MAX_CELLS])
{
    return copy_out(batch, batch->solutions, index, grid);
}
