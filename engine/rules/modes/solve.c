/* The modes that print one grid: the default, --first and --forced. */
#include "mode.h"

#include "../forms/forms.h"
#include "../reason/reason.h"

gr_status mode_search(gr_task *task, Work *work, uint64_t limit, gr_solution_fn take)
{
    const gr_genre *genre = work->puzzle->genre;
    return (genre->solve ? genre->solve : reason_solve)(task, work->puzzle, limit, take, task,
                                                        &work->count);
}

static void keep_first(void *context, const int32_t *answer)
{
    Work *work = work_of(context);
    if (!work->answer && (work->answer = answer_new(context, work->puzzle)))
        memcpy(work->answer, answer, (size_t)work->puzzle->marks * sizeof *answer);
}

gr_status mode_find_answer(gr_task *task, Work *work, uint64_t limit)
{
    const gr_status status = mode_search(task, work, limit, keep_first);
    return status == GR_OK && !work->answer ? gr_out_of_memory(task) : status;
}

static gr_status solve_and_prove(gr_task *task, Work *work)
{
    const gr_status status = mode_find_answer(task, work, 2);
    if (status == GR_OK && work->count > 1)
        gr_warn(task, NULL, "this puzzle has more than one solution");
    return status;
}

static gr_status solve_once(gr_task *task, Work *work)
{
    return mode_find_answer(task, work, 1);
}

static gr_status find_forced(gr_task *task, Work *work)
{
    int32_t *answer = answer_new(task, work->puzzle);
    const gr_status status = answer ? reason_forced(task, work->puzzle, answer) : GR_ERROR;
    if (status != GR_OK)
        return status;
    work->answer = answer;
    work->count = 1;
    for (int32_t cell = 0; cell < work->puzzle->cells; cell++)
        work->count = answer_knows(work->puzzle, answer, cell) ? work->count : 2;
    return GR_OK;
}

static void print(gr_task *task, const Work *work)
{
    show_text(task, work->answer);
}

static void describe(gr_task *task, const gr_record *record, const Work *work)
{
    const Mode *mode = state_of(task)->mode;
    show_puzzle_fields(task, record);
    show_unique_field(task, record, mode == &mode_first ? 0 : work->count);
    show_answer_field(task, record, mode == &mode_forced ? "forced" : "solution", work->answer);
}

static void draw(gr_task *task, const gr_canvas *canvas, const Work *work)
{
    const char *several = state_of(task)->mode == &mode_forced ? "What all solutions share"
                                                               : "One of several solutions";
    show_board(task, canvas, work->answer, work->count > 1 ? several : NULL, 0);
}

const Mode mode_solve = {
    .solve = solve_and_prove,
    .print = print,
    .columns = COLUMNS("unique", "solution"),
    .describe = describe,
    .draw = draw,
};

const Mode mode_first = {
    .solve = solve_once,
    .print = print,
    .columns = COLUMNS("unique", "solution"),
    .describe = describe,
    .draw = draw,
};

const Mode mode_forced = {
    .solve = find_forced,
    .print = print,
    .columns = COLUMNS("unique", "forced"),
    .describe = describe,
    .draw = draw,
};
