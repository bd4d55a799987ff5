#include "state.h"

#include "grid/sixteen.h"
#include "modes/mode.h"

void work_start(gr_task *task, struct rules rules, struct notation notation)
{
    const State *state = state_of(task);
    Work *work = task->data;
    if (state->layout != LAYOUT_AS_GIVEN)
        notation.is_grid = state->layout == LAYOUT_GRID;
    work->rules = rules;
    work->notation = notation;
    task->blank_lines = state->mode->answer == ANSWER_LINES ||
                        (state->mode->answer == ANSWER_GRID && notation.is_grid) ||
                        state->variant != VARIANT_NONE;
}

static uint8_t *copy_grid(const gr_task *task, const uint8_t *grids, uint8_t *grid)
{
    const struct rules *rules = &work_of(task)->rules;
    if (!rules_are_classic(rules))
        return memcpy(grid, grids, (size_t)rules_cells(rules));
    sixteen_copy_classic(grid, grids + task->index * CLASSIC_STRIDE);
    return grid;
}

uint8_t *puzzle_of(const gr_task *task, uint8_t grid[RULES_MAX_CELLS])
{
    return copy_grid(task, work_of(task)->puzzles, grid);
}

uint8_t *solution_of(const gr_task *task, uint8_t grid[RULES_MAX_CELLS])
{
    return copy_grid(task, work_of(task)->solutions, grid);
}

uint8_t *position_of(const gr_task *task, uint8_t grid[RULES_MAX_CELLS])
{
    const Work *work = task->data;
    puzzle_of(task, grid);
    if (work->entries && (work->rules.candidates || state_of(task)->mode->uses_progress))
        for (int cell = 0; cell < rules_cells(&work->rules); cell++)
            grid[cell] = grid[cell] ? grid[cell] : work->entries[cell];
    return grid;
}
