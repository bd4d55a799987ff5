/* --generate: random fields, written as input. */
#include "../generate/no_guess.h"
#include "mode.h"

#include <inttypes.h>

/* A field that is only dealt needs a byte for each cell, and so may be larger than a position. */
enum {
    MOST_DEALT_CELLS = 100000000
};

static gr_status start_generating(gr_task *task)
{
    const State *state = task->state;

    if (options_read_board(task, state->no_guess ? POSITION_MAX_CELLS : MOST_DEALT_CELLS) !=
            GR_OK ||
        options_check_layout(task, GR_BAD_USAGE, task->run->generate, (uint64_t)state->board.rows,
                             (uint64_t)state->board.columns) != GR_OK)
        return GR_ERROR;
    return options_check_mines(task, board_most_mines(&state->board, state->rules == PLAY_ZERO));
}

static uint64_t plan_field(gr_task *task, uint64_t first)
{
    State *state = task->state;

    (void)first;
    if (!state->start_announced)
        gr_report(task, GR_NOTE, NULL, "the start cell is %" PRId32 ",%" PRId32,
                  state->board.start_row + 1, state->board.start_column + 1);
    state->start_announced = true;
    return 1;
}

static gr_status deal_without_guesses(gr_task *task, gr_random *random, char *text)
{
    const State *state = task->state;
    const Board *board = &state->board;
    Sweep *sweep = scratch_sweep(task, board->rows, board->columns);

    if (!sweep)
        return GR_ERROR;
    if (no_guess_deal(board, state->rules == PLAY_ZERO, random, sweep, text))
        return GR_OK;
    return gr_error(
        task, NULL,
        "found no %" PRId32 "x%" PRId32 "/%" PRId32 " board that can be finished from %" PRId32
        ",%" PRId32 " without a guess; try other mines or another --start",
        board->rows, board->columns, board->mines, board->start_row + 1, board->start_column + 1);
}

static gr_status generate_field(gr_task *task)
{
    const State *state = task->state;
    const size_t rows = (size_t)state->board.rows;
    const size_t columns = (size_t)state->board.columns;
    gr_random random = gr_random_stream(task->run->seed, task->number);
    char *text = allocate_rows(task, rows, columns);

    if (!text)
        return GR_ERROR;
    if (!state->no_guess)
        board_deal(&state->board, state->rules == PLAY_ZERO, &random, text);
    else if (deal_without_guesses(task, &random, text) != GR_OK)
        return GR_ERROR;
    work_of(task)->input.field = whole_field(text, rows, columns);
    work_of(task)->input.field.start =
        (Cell){state->board.start_row + 1, state->board.start_column + 1};
    return task->run->output == GR_OUTPUT_TEXT ? GR_OK : solve_hints(task);
}

const Mode mode_generate = {
    .asked_by = {"generate"},
    .accepts = {"board", "start", "no-guess", "layout"},
    .start = start_generating,
    .plan = plan_field,
    .solve = generate_field,
    .print = print_field,
    .describe = describe_generated,
    .draw = draw_started_field,
    .columns = {"rows", "columns", "field", "mines", "openings", "3bv", "start_row", "start_column",
                "no_guess"},
};
