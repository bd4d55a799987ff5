/* The solving stage: runs the mode on a batch, and marks the puzzles without exactly one solution.
 */
#include "modes/mode.h"
#include "modes/remark.h"

enum {
    DEAD_ENDS_FOR_TURNED_BOXES = 1000
};

void solve_puzzles(Scratch *scratch, Work *work)
{
    const bool is_any_enough = state_of(scratch->task)->first;
    if (rules_are_classic(&work->rules)) {
        const sudoku_search_batch batch = {
            .goal = is_any_enough ? SUDOKU_GOAL_ANY : SUDOKU_GOAL_UNIQUE,
            .count = scratch->task->count,
            .puzzles = work->puzzles,
            .puzzle_stride = CLASSIC_STRIDE,
            .solutions = work->solutions,
            .solution_stride = CLASSIC_STRIDE,
            .zero = '0',
            .verdicts = work->verdicts,
        };
        scratch_check_classic(scratch, sudoku_search_solve(scratch->classic, &batch));
        return;
    }
    uint8_t grids[2 * RULES_MAX_CELLS] = {0};
    const struct general_query query = {.rules = &work->rules,
                                        .grid = work->puzzles,
                                        .limit = is_any_enough ? 1 : 2,
                                        .solutions = grids};
    work->verdicts[0] = (uint8_t)scratch_count(scratch, query);
    memcpy(work->solutions, grids, (size_t)rules_cells(&work->rules));
}

/* Nothing in a plain 6x6 says whether its boxes are wide or tall. */
static void warn_of_turned_boxes(Scratch *scratch, const Work *work)
{
    struct rules turned = work->rules;
    if (turned.box_rows == turned.box_columns || state_of(scratch->task)->box.side ||
        work->game_id.before.length || work->has_drafted_rules)
        return;
    turned.box_rows = work->rules.box_columns;
    turned.box_columns = work->rules.box_rows;
    const struct general_query query = {.rules = &turned,
                                        .grid = work->puzzles,
                                        .limit = 1,
                                        .most_dead_ends = DEAD_ENDS_FOR_TURNED_BOXES};
    if (scratch_count(scratch, query) == 1)
        gr_warn(scratch->task, NULL,
                "this has a solution if its boxes are tall and not wide; give --box %dx%d",
                turned.box_rows, turned.box_columns);
}

static void finish_case(Scratch *scratch, Work *work, const Mode *mode)
{
    gr_task *task = scratch->task;
    if (mode->solve_case)
        mode->solve_case(scratch, work);
    if (verdict_of(task) == SUDOKU_VERDICT_NONE) {
        task->cases[task->index].status = GR_UNSOLVABLE;
        warn_of_turned_boxes(scratch, work);
        if (task->run->output != GR_OUTPUT_TEXT)
            remark_find_blame(scratch, work);
    } else if (verdict_of(task) == SUDOKU_VERDICT_SEVERAL && !mode->expects_several) {
        gr_warn(task, NULL, "this puzzle has several solutions");
    }
    scratch->has_failed |= gr_cancelled(task);
}

static bool allocate_answers(gr_task *task, Work *work)
{
    work->verdicts = gr_alloc(task, task->count, 1);
    work->solutions = gr_alloc_raw(task, task->count, (uint64_t)rules_cells(&work->rules) + 1);
    if (state_of(task)->mode != &mode_solve || task->run->output != GR_OUTPUT_TEXT)
        work->findings = gr_alloc(task, task->count, sizeof *work->findings);
    return task->status != GR_ERROR;
}

gr_status solve(gr_task *task)
{
    const Mode *mode = state_of(task)->mode;
    Scratch *scratch = scratch_start(task);
    Work *work = task->data;
    const char *refusal = mode->refuse ? mode->refuse(&work->rules) : NULL;
    if (refusal) {
        gr_error(task, NULL, "%s", refusal);
        return GR_OK; /* only classic puzzles come several to a batch, so its one case is marked */
    }
    if (!allocate_answers(task, work))
        return GR_ERROR;
    if (mode->solve_batch)
        mode->solve_batch(scratch, work);
    const uint64_t count = task->run->generate ? 0 : task->count;
    for (uint64_t index = 0; index < count && !scratch->has_failed; index++)
        if (mode->solve_case || work->verdicts[index] != SUDOKU_VERDICT_ONE) {
            task->index = index;
            finish_case(scratch, work, mode);
        }
    return scratch->has_failed ? GR_ERROR : GR_OK;
}
