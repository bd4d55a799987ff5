/* --explain and --hint: the steps by which a player would solve a puzzle, or only the first. A
 * puzzle that has no steps gets a remark that says why. */
#include "mode.h"

#include "../show/remark.h"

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

static void take_steps(Scratch *scratch, const uint8_t *puzzle, bool is_one_enough)
{
    uint8_t solution[RULES_MAX_CELLS];
    if (!scratch_prepare_rater(scratch))
        return;
    sudoku_explain_start(scratch->rater, puzzle, solution_of(scratch->task, solution));
    for (struct step_list **end = &findings_of(scratch->task)->steps;; end = &(*end)->next) {
        struct sudoku_step step;
        const enum sudoku_rate_status status = sudoku_explain_next(scratch->rater, &step);
        if (!scratch_check_rater(scratch, status) || status == SUDOKU_RATE_FINISHED)
            return;
        *end = keep_step(scratch, step);
        if (!*end || is_one_enough)
            return;
    }
}

static void explain(Scratch *scratch, Work *work, bool is_one_enough)
{
    gr_task *task = scratch->task;
    uint8_t puzzle[RULES_MAX_CELLS];
    struct remark remark;
    if (remark_on_puzzle(scratch, work, puzzle_of(task, puzzle), &remark))
        findings_of(task)->steps =
            keep_step(scratch, (struct sudoku_step){.sentence = remark.text});
    else if (rules_are_classic(&work->rules))
        take_steps(scratch, puzzle, is_one_enough);
    else
        gr_error(task, NULL, "only a classic 9x9 sudoku can be explained step by step");
}

static void find_all_steps(Scratch *scratch, Work *work)
{
    explain(scratch, work, false);
}

static void find_first_step(Scratch *scratch, Work *work)
{
    explain(scratch, work, true);
}

static void print(gr_task *task)
{
    for (const struct step_list *at = findings_of(task)->steps; at; at = at->next)
        print_line(task, at->step.sentence);
}

static void describe_step(gr_task *task, const gr_record *record, const struct sudoku_step *step,
                          int number)
{
    record->integer(task, "step", number);
    fields_rating(task, record, step->rating);
    record->text(task, "sentence", step->sentence, strlen(step->sentence));
    if (step->placed.digit)
        fields_candidate(task, record, "placed", step->placed);
    else
        record->null(task, "placed");
    record->list(task, "removed");
    for (int i = 0; i < step->removed_count; i++)
        fields_candidate(task, record, NULL, step->removed[i]);
    record->close(task);
}

/* CSV has a row for each step, where JSON has a list. */
static void describe(gr_task *task, const gr_record *record)
{
    const struct step_list *at = findings_of(task)->steps;
    int number = 0;
    if (task->run->output == GR_OUTPUT_TABLE) {
        for (; at; at = at->next) {
            fields_puzzle(task, record);
            fields_unique(task, record);
            describe_step(task, record, &at->step, ++number);
            record->end_row(task);
        }
        return;
    }
    fields_puzzle(task, record);
    fields_unique(task, record);
    record->list(task, "steps");
    for (; at; at = at->next) {
        record->object(task, NULL);
        describe_step(task, record, &at->step, ++number);
        record->close(task);
    }
    record->close(task);
}

/* Shows the cells that the steps fill: for a hint its place, else each with its step's number. */
static void draw(gr_task *task, const gr_canvas *canvas, struct picture *picture)
{
    const struct step_list *steps = findings_of(task)->steps;
    int step_of[RULES_MAX_CELLS] = {0};
    int number = 0;
    for (const struct step_list *at = steps; at; at = at->next) {
        const struct sudoku_candidate placed = at->step.placed;
        number++;
        if (placed.digit) {
            const int cell = (placed.row - 1) * CLASSIC_SIDE + placed.column - 1;
            picture->digits[cell] = placed.digit;
            step_of[cell] = number;
        }
    }
    if (steps && !steps->next) {
        picture->hint = &steps->step;
        picture->caption = steps->step.sentence;
    } else {
        picture->step_of = step_of;
        picture->caption = "A small number is the step that fills the cell.";
    }
    picture_draw(task, canvas, picture);
}

#define STEP_MODE                                                                                  \
    .prints_unsolved = true, .expects_several = true, .solve_batch = solve_puzzles,                \
    .print = print, .describe = describe, .draw = draw,                                            \
    .columns =                                                                                     \
        COLUMNS("unique", "step", RATING_COLUMNS, "sentence", "placed", "removed", "conflicts")

const Mode mode_explain = {STEP_MODE, .batch_size = 16, .answer = ANSWER_LINES,
                           .solve_case = find_all_steps};
const Mode mode_hint = {STEP_MODE, .batch_size = 128, .answer = ANSWER_LINE,
                        .solve_case = find_first_step};
