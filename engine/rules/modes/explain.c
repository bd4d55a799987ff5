/* --hint and --explain: the next step, or all of them, with the clues that force each. */
#include "mode.h"

#include "../forms/forms.h"
#include "../reason/reason.h"

#define COMPLETE "The answer is complete and right."

enum {
    MOST_BOARDS = 60 /* a longer explanation has one board, with the steps' numbers in its cells */
};

static gr_status find_steps(gr_task *task, Work *work, int32_t most)
{
    const gr_status status =
        reason_explain(task, work->puzzle, work->from, most, &work->steps, &work->step_count);
    const bool clashes = status != GR_ERROR && work->step_count &&
                         work->steps[work->step_count - 1].kind == GR_STEP_CLASH;
    return clashes ? GR_UNSOLVABLE : status;
}

static gr_status hint(gr_task *task, Work *work)
{
    return find_steps(task, work, 1);
}

static gr_status explain(gr_task *task, Work *work)
{
    return find_steps(task, work, INT32_MAX);
}

static void print(gr_task *task, const Work *work)
{
    if (!work->step_count)
        gr_printf(task, COMPLETE "\n");
    for (int32_t i = 0; i < work->step_count; i++) {
        g_autofree char *sentence = show_step(work->puzzle, &work->steps[i]);
        gr_printf(task, "%s\n", sentence);
    }
}

/* ---- Data ---- */

static void describe_place(gr_task *task, const gr_record *record, int32_t cell)
{
    const int32_t columns = work_of(task)->puzzle->columns;
    record->integer(task, "row", cell / columns + 1);
    record->integer(task, "column", cell % columns + 1);
}

static void describe_cells(gr_task *task, const gr_record *record, const gr_step *step)
{
    const gr_puzzle *puzzle = work_of(task)->puzzle;
    g_autoptr(GString) text = g_string_new(NULL);
    if (step->kind == GR_STEP_FORCED)
        answer_write(text, puzzle, step->answer);
    g_auto(GStrv) tokens = g_strsplit_set(text->str, " \n", -1);
    record->list(task, "cells");
    for (int32_t i = 0; i < step->cells.count; i++) {
        record->object(task, NULL);
        describe_place(task, record, step->cells.items[i]);
        if (text->len)
            show_text_field(task, record, "mark", tokens[step->cells.items[i]]);
        record->close(task);
    }
    record->close(task);
}

static void describe_step(gr_task *task, const gr_record *record, int32_t index)
{
    static const char *const kinds[] = {"forced", "wrong", "clash", "ambiguous"};
    static const char *const clue_kinds[] = {"cell", "outside", "room", "own"};
    static const char *const rims[] = {"top", "right", "bottom", "left"};
    const gr_puzzle *puzzle = work_of(task)->puzzle;
    const gr_step *step = &work_of(task)->steps[index];
    g_autofree char *sentence = show_step(puzzle, step);
    record->integer(task, "step", index + 1);
    show_text_field(task, record, "kind", kinds[step->kind]);
    show_level_field(task, record, step->kind == GR_STEP_FORCED ? step->level : GR_LEVEL_ANY);
    show_text_field(task, record, "sentence", sentence);
    describe_cells(task, record, step);
    record->list(task, "clues");
    for (const gr_clue *clue = step->clues; clue < step->clues + step->clue_count; clue++) {
        g_autofree char *name = show_clue(puzzle, clue);
        record->object(task, NULL);
        show_text_field(task, record, "kind", clue_kinds[clue->kind]);
        if (clue->cell >= 0)
            describe_place(task, record, clue->cell);
        if (clue->kind == GR_CLUE_OUTSIDE)
            show_text_field(task, record, "rim", rims[clue->second ^ 2]);
        show_text_field(task, record, "name", name);
        record->close(task);
    }
    record->close(task);
}

/* CSV has a row for each step, where JSON has a list. */
static void describe(gr_task *task, const gr_record *record, const Work *work)
{
    if (work->step_count && task->run->output == GR_OUTPUT_TABLE) {
        for (int32_t i = 0; i < work->step_count; i++) {
            show_puzzle_fields(task, record);
            describe_step(task, record, i);
            record->end_row(task);
        }
        return;
    }
    show_puzzle_fields(task, record);
    record->list(task, "steps");
    for (int32_t i = 0; i < work->step_count; i++) {
        record->object(task, NULL);
        describe_step(task, record, i);
        record->close(task);
    }
    record->close(task);
}

/* ---- Pictures ---- */

static void take_step(const gr_puzzle *puzzle, int32_t *answer, const gr_step *step)
{
    for (int32_t i = 0; i < step->cells.count && step->kind == GR_STEP_FORCED; i++)
        answer_copy_cell(puzzle, answer, step->answer, step->cells.items[i]);
}

static void draw_sentence(gr_task *task, const gr_canvas *canvas, const Work *work, int32_t index)
{
    g_autofree char *sentence = show_step(work->puzzle, &work->steps[index]);
    g_autofree char *numbered = g_strdup_printf("%d. %s", index + 1, sentence);
    gr_draw_paragraph(task, canvas, work->step_count > 1 ? numbered : sentence);
}

static void draw_on_one_board(gr_task *task, const gr_canvas *canvas, const Work *work,
                              int32_t *answer)
{
    for (int32_t i = 0; i < work->step_count; i++)
        take_step(work->puzzle, answer, &work->steps[i]);
    show_board(task, canvas, answer, work->step_count ? NULL : COMPLETE, 0);
    for (int32_t i = 0; i < work->step_count; i++) {
        show_step_number(task, canvas, &work->steps[i], i + 1);
        draw_sentence(task, canvas, work, i);
    }
}

static void draw(gr_task *task, const gr_canvas *canvas, const Work *work)
{
    int32_t *answer = work->from ? work->from : answer_new(task, work->puzzle);
    if (answer && (!work->step_count || work->step_count > MOST_BOARDS)) {
        draw_on_one_board(task, canvas, work, answer);
        return;
    }
    for (int32_t i = 0; answer && i < work->step_count; i++) {
        const gr_step *step = &work->steps[i];
        take_step(work->puzzle, answer, step);
        show_board(task, canvas, step->kind == GR_STEP_AMBIGUOUS ? step->answer : answer, NULL, 0);
        show_highlights(task, canvas, step);
        draw_sentence(task, canvas, work, i);
    }
}

const Mode mode_hint = {
    .answers_in_one_line = true,
    .takes_from = true,
    .prints_unsolvable = true,
    .solve = hint,
    .print = print,
    .columns = COLUMNS("step", "kind", "level", "sentence", "cells", "clues"),
    .describe = describe,
    .draw = draw,
};

const Mode mode_explain = {
    .takes_from = true,
    .prints_unsolvable = true,
    .solve = explain,
    .print = print,
    .columns = COLUMNS("step", "kind", "level", "sentence", "cells", "clues"),
    .describe = describe,
    .draw = draw,
};
