/* --generate: new puzzles. Each depends only on the seed, its level and its number in that level.
 */
#include "mode.h"

#include "../forms/forms.h"
#include "../reason/reason.h"

#include <gridrun/ext/generate.h>

uint64_t mode_generate_plan(gr_task *task, G_GNUC_UNUSED uint64_t first)
{
    const State *state = state_of(task);
    gr_puzzle *puzzle = clues_new_puzzle(task, state->genre, state->rows, state->columns, NULL);
    if (puzzle) {
        puzzle->number = state->number;
        puzzle->symmetry = state->symmetry;
    }
    if (rules_take_puzzle(task, puzzle) != GR_OK)
        return 0;
    if (puzzle && puzzle->genre->number && !puzzle->number)
        puzzle->number = 1;
    return 1;
}

static gr_status generate(gr_task *task, Work *work)
{
    enum {
        LEVEL_SHIFT = 56 /* each level has streams of its own, so that its puzzles are unrelated */
    };
    const State *state = state_of(task);
    gr_puzzle *puzzle = work->puzzle;
    const uint64_t index = task->number - 1, each = task->run->generate;
    work->level = GR_LEVEL_EASY + gr_series_choice(task, state->difficulty, task->number);
    gr_random random = gr_random_stream(task->run->seed,
                                        index % each + 1 + ((uint64_t)work->level << LEVEL_SHIFT));
    const gr_status status = reason_generate(task, puzzle, work->level, &random);
    if (status == GR_UNSOLVABLE)
        return gr_error(task, NULL, "found no %s%s%s of %d x %d with one solution; try another %s",
                        work->level ? show_level(work->level) : "", work->level ? " " : "",
                        state->genre->name, puzzle->rows, puzzle->columns,
                        work->level ? "--board or --difficulty" : "--board");
    work->answer = puzzle->answer;
    work->count = 1;
    if (status != GR_OK || show_check_layout(task) != GR_OK)
        return GR_ERROR;
    const bool needs_level = !work->level && task->run->output != GR_OUTPUT_TEXT;
    return needs_level ? reason_rate(task, puzzle, &work->level) : GR_OK;
}

static void print(gr_task *task, G_GNUC_UNUSED const Work *work)
{
    show_text(task, NULL);
}

static void describe(gr_task *task, const gr_record *record, const Work *work)
{
    show_puzzle_fields(task, record);
    show_level_field(task, record, work->level);
    show_answer_field(task, record, "solution", work->answer);
}

static void draw(gr_task *task, const gr_canvas *canvas, const Work *work)
{
    show_board(task, canvas, NULL, show_level(work->level), 0);
    show_board(task, canvas, work->answer, NULL, GR_BOARD_APPENDIX);
}

const Mode mode_generate = {
    .solve = generate,
    .print = print,
    .columns = COLUMNS("level", "solution"),
    .describe = describe,
    .draw = draw,
};
