/* The steps by which a player would solve a puzzle: all for --explain, the first for --hint, and
 * those from the player's progress up to the next digit for --next. A puzzle that has no steps gets
 * a remark that says why. */
#include "mode.h"

#include "../show/steps.h"
#include "../variants/hints.h"
#include "remark.h"

enum extent {
    FIRST_STEP,
    UP_TO_A_DIGIT,
    ALL_STEPS
};

/* Copies a step, and what it points to, into the task's memory. */
static struct step_list *keep_step(Scratch *scratch, struct sudoku_step step)
{
    const size_t removed_size = (size_t)step.removed_count * sizeof *step.removed;
    const size_t sentence_size = strlen(step.sentence) + 1;
    struct step_list *kept = scratch_alloc(scratch, sizeof *kept + removed_size + sentence_size);
    if (!kept)
        return NULL;
    char *extra = (char *)(kept + 1);
    kept->step = step;
    kept->step.removed = removed_size ? memcpy(extra, step.removed, removed_size) : NULL;
    kept->step.sentence = memcpy(extra + removed_size, step.sentence, sentence_size);
    return kept;
}

static void take_steps(Scratch *scratch, const Work *work, enum extent extent)
{
    const gr_task *task = scratch->task;
    const bool has_diagrams = extent != ALL_STEPS && task->run->output == GR_OUTPUT_DRAWING;
    uint8_t position[RULES_MAX_CELLS];
    uint8_t solution[RULES_MAX_CELLS];
    if (!scratch_prepare_rater(scratch))
        return;
    sudoku_explain_start(scratch->rater, position_of(task, position), work->rules.candidates,
                         solution_of(task, solution));
    for (struct step_list **end = &findings_of(task)->steps;; end = &(*end)->next) {
        struct sudoku_step step;
        struct sudoku_diagram *diagram =
            has_diagrams ? scratch_alloc(scratch, sizeof *diagram) : NULL;
        const enum sudoku_rate_status status = sudoku_explain_next(scratch->rater, &step, diagram);
        if (!scratch_check_rater(scratch, status) || status == SUDOKU_RATE_FINISHED)
            return;
        *end = keep_step(scratch, step);
        if (!*end)
            return;
        (*end)->diagram = diagram;
        if (extent == FIRST_STEP || (extent == UP_TO_A_DIGIT && step.placed.digit))
            return;
    }
}

static void explain(Scratch *scratch, const Work *work, enum extent extent)
{
    gr_task *task = scratch->task;
    struct remark remark;
    /* A variant's fault may lie in its clues, which a remark cannot name. */
    const bool has_clash =
        work->rules.clues && verdict_of(task) == SUDOKU_VERDICT_NONE && extent != UP_TO_A_DIGIT;
    if (!has_clash && remark_on_puzzle(scratch, work, &remark))
        findings_of(task)->steps =
            keep_step(scratch, (struct sudoku_step){.sentence = remark.text});
    else if (rules_have_rating(&work->rules))
        take_steps(scratch, work, extent);
    else
        findings_of(task)->steps =
            hints_find(scratch, work, extent == ALL_STEPS ? RULES_MAX_CELLS : 1);
}

static void find_all_steps(Scratch *scratch, Work *work)
{
    explain(scratch, work, ALL_STEPS);
}

static void find_first_step(Scratch *scratch, Work *work)
{
    explain(scratch, work, FIRST_STEP);
}

static void find_next_digit(Scratch *scratch, Work *work)
{
    explain(scratch, work, UP_TO_A_DIGIT);
}

#define STEP_COLUMNS "unique", "step", RATING_COLUMNS, "sentence", "placed", "removed", "conflicts"

const Mode mode_explain = {
    .batch_size = 16,
    .answer = ANSWER_LINES,
    .prints_unsolved = true,
    .expects_several = true,
    .solve_batch = solve_puzzles,
    .solve_case = find_all_steps,
    .print = steps_print_numbered,
    .columns = COLUMNS(STEP_COLUMNS),
    .describe = steps_describe,
    .draw = steps_draw_together,
};

const Mode mode_hint = {
    .batch_size = 128,
    .answer = ANSWER_LINE,
    .prints_unsolved = true,
    .expects_several = true,
    .solve_batch = solve_puzzles,
    .solve_case = find_first_step,
    .print = steps_print_first,
    .columns = COLUMNS(STEP_COLUMNS),
    .describe = steps_describe,
    .draw = steps_draw_each,
};

const Mode mode_next = {
    .batch_size = 128,
    .answer = ANSWER_LINES,
    .uses_progress = true,
    .prints_unsolved = true,
    .expects_several = true,
    .solve_batch = solve_puzzles,
    .solve_case = find_next_digit,
    .print = steps_print_numbered,
    .columns = COLUMNS(STEP_COLUMNS, "mistakes"),
    .describe = steps_describe,
    .draw = steps_draw_each,
};
