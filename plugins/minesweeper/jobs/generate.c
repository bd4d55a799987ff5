/* --generate: random fields, as the kata's input. */
#include "../make/no_guess.h"
#include "../memory.h"
#include "../show/pictures.h"
#include "job.h"

#include <inttypes.h>

uint64_t generate_plan(gr_task *task, uint64_t first)
{
    struct run *run = task->state;

    (void)first;
    if (!run->start_announced)
        gr_report(task, GR_NOTE, NULL, "the start cell is %" PRId32 ",%" PRId32,
                  run->board.start_row + 1, run->board.start_column + 1);
    run->start_announced = true;
    job_of(task)->kind = &generate_job;
    return 1;
}

static gr_status deal_without_guesses(gr_task *task, gr_random *random, char *text)
{
    const struct run *run = task->state;
    const struct board *board = &run->board;
    struct sweep *sweep = tools_sweep(task);

    if (!sweep)
        return GR_ERROR;
    if (no_guess_deal(board, run->rules == PLAY_ZERO, random, sweep, text))
        return GR_OK;
    return gr_error(
        task, NULL,
        "found no %" PRId32 "x%" PRId32 "/%" PRId32 " board that can be finished from %" PRId32
        ",%" PRId32 " without a guess; try other mines or another --start",
        board->rows, board->columns, board->mines, board->start_row + 1, board->start_column + 1);
}

static gr_status solve(gr_task *task)
{
    const struct run *run = task->state;
    const size_t rows = (size_t)run->board.rows;
    const size_t columns = (size_t)run->board.columns;
    gr_random random = gr_random_stream(task->run->seed, task->number);
    char *text = allocate_rows(task, rows, columns);

    if (!text)
        return GR_ERROR;
    if (!run->no_guess)
        board_deal(&run->board, run->rules == PLAY_ZERO, &random, text);
    else if (deal_without_guesses(task, &random, text) != GR_OK)
        return GR_ERROR;
    job_of(task)->field = whole_field(text, rows, columns);
    return task->run->output == GR_OUTPUT_TEXT ? GR_OK : field_solve(task);
}

static void print(gr_task *task)
{
    const struct band *band = &job_of(task)->field.band;

    gr_printf(task, "%zu %zu\n", band->rows, band->columns);
    gr_write_uncopied(task, band->text, band->rows * (band->columns + 1));
    if (task->number == task->run->generate)
        gr_printf(task, "0 0\n");
}

static void describe(gr_task *task, const gr_record *record)
{
    const struct run *run = task->state;

    field_describe(task, record, "field", job_of(task)->field.band.text);
    record->integer(task, "start_row", run->board.start_row + 1);
    record->integer(task, "start_column", run->board.start_column + 1);
    record->boolean(task, "no_guess", run->no_guess);
}

const struct job_kind generate_job = {
    .solve = solve,
    .print = print,
    .describe = describe,
    .draw = draw_field,
};
