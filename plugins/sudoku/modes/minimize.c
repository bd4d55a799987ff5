/* --minimize: removes, in row order, each given that a puzzle's one solution does not need. A
 * puzzle without exactly one solution stays as it is. */
#include "mode.h"

#include "../generate/generate.h"

static const char *refuse(const struct rules *rules)
{
    return rules->candidates ? "a grid of pencil marks cannot be minimized" : NULL;
}

static void minimize(Scratch *scratch, Work *work)
{
    gr_task *task = scratch->task;
    const int cells = rules_cells(&work->rules);
    solve_puzzles(scratch, work);
    uint8_t *grids = scratch_alloc(scratch, task->count * (size_t)cells);
    if (!grids)
        return;
    for (task->index = 0; task->index < task->count; task->index++) {
        uint8_t puzzle[RULES_MAX_CELLS];
        findings_of(task)->grid =
            memcpy(grids + task->index * (size_t)cells, puzzle_of(task, puzzle), (size_t)cells);
    }
    task->index = 0;
    if (rules_are_classic(&work->rules)) {
        scratch_check_classic(
            scratch, sudoku_make_minimal(scratch->classic, grids, task->count, work->verdicts));
        return;
    }
    for (int cell = 0; cell < cells && work->verdicts[0] == SUDOKU_VERDICT_ONE; cell++)
        if (grids[cell])
            generate_try_removing(scratch, work, grids, (const int[]){cell, cell}, 0);
}

static void describe_minimal(gr_task *task, const gr_record *record)
{
    const uint8_t *grid = verdict_of(task) == SUDOKU_VERDICT_NONE ? NULL : findings_of(task)->grid;
    fields_puzzle(task, record);
    fields_unique(task, record);
    fields_grid(task, record, "minimal", grid);
    if (grid)
        record->integer(task, "minimal_givens", rules_count_givens(&work_of(task)->rules, grid));
}

const Mode mode_minimize = {
    .batch_size = 1024,
    .refuse = refuse,
    .solve_batch = minimize,
    .print = print_new_puzzle,
    .columns = COLUMNS("unique", "minimal", "minimal_givens", "conflicts"),
    .describe = describe_minimal,
    .draw = picture_draw_new_puzzle,
};
