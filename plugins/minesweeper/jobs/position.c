/* Positions: each covered cell's chance of a mine, or with --moves what to click next. */
#include "../show/chance_text.h"
#include "../show/pictures.h"
#include "job.h"

#include <inttypes.h>

static const char impossible[] = "This position is impossible.\n";

static const char *const move_names[] = {
    [MOVE_SAFE] = "safe",
    [MOVE_GUESS] = "guess",
    [MOVE_DONE] = "done",
};

gr_status status_of_odds(gr_task *task, enum odds_status status)
{
    if (status == ODDS_OK)
        return GR_OK;
    if (status == ODDS_IMPOSSIBLE)
        return GR_UNSOLVABLE;
    return gr_report(task, status == ODDS_NO_MEMORY ? GR_FAILURE : GR_BAD_INPUT, NULL, "%s",
                     odds_status_text(status));
}

static size_t cell_count(const struct position *position)
{
    return (size_t)position->rows * (size_t)position->columns;
}

static const void *copy_into_task(gr_task *task, const void *items, size_t count, size_t size)
{
    void *copy = gr_alloc_raw(task, count + 1, size);

    return copy && count > 0 ? memcpy(copy, items, count * size) : copy;
}

static gr_status solve_move(gr_task *task)
{
    const struct run *run = task->state;
    struct position_job *job = &job_of(task)->position;
    struct player *player = tools_player(task);
    struct move *move = &job->move;

    if (!player)
        return GR_ERROR;

    const enum odds_status status = player_move(player, &job->position, run->rules, move);

    if (status != ODDS_OK)
        return status_of_odds(task, status);
    move->cells = copy_into_task(task, move->cells, (size_t)move->count, sizeof *move->cells);
    move->chances =
        copy_into_task(task, move->chances, cell_count(&job->position), sizeof *move->chances);
    return move->cells && move->chances ? GR_OK : GR_ERROR;
}

static gr_status solve_chances(gr_task *task)
{
    if (task->run->output == GR_OUTPUT_DRAWING)
        return solve_move(task);

    struct position_job *job = &job_of(task)->position;
    struct odds *odds = tools_odds(task);
    double *chances = gr_alloc_raw(task, cell_count(&job->position), sizeof *chances);

    if (!odds || !chances)
        return GR_ERROR;
    job->move.chances = chances;
    return status_of_odds(task, odds_solve(odds, &job->position, chances));
}

static void print_chances(gr_task *task)
{
    const struct position_job *job = &job_of(task)->position;

    if (task->status == GR_UNSOLVABLE) {
        gr_write(task, impossible, sizeof impossible - 1);
        return;
    }

    char *text = gr_alloc_raw(task, chance_grid_room(&job->position), 1);

    if (text)
        gr_write_uncopied(task, text, chance_write_grid(&job->position, job->move.chances, text));
}

static void print_move(gr_task *task)
{
    const struct position_job *job = &job_of(task)->position;
    const struct move *move = &job->move;
    const int32_t columns = job->position.columns;
    char chance[CHANCE_LENGTH];

    if (task->status == GR_UNSOLVABLE) {
        gr_write(task, impossible, sizeof impossible - 1);
        return;
    }
    gr_printf(task, "%s", move_names[move->kind]);
    for (int32_t i = 0; i < move->count; i++)
        gr_printf(task, " %" PRId32 ",%" PRId32, move->cells[i] / columns + 1,
                  move->cells[i] % columns + 1);
    if (move->kind == MOVE_GUESS) {
        chance_write(move->chances[move->cells[0]], chance);
        gr_printf(task, " %.*s", CHANCE_LENGTH, chance);
    }
    gr_write(task, "\n", 1);
}

/* Returns whether there is more to say. */
static bool describe_size(gr_task *task, const gr_record *record, const struct position *position)
{
    record->integer(task, "rows", position->rows);
    record->integer(task, "columns", position->columns);
    record->integer(task, "mines", position->mines);
    return task->status != GR_UNSOLVABLE;
}

static void describe_chances(gr_task *task, const gr_record *record)
{
    const struct position_job *job = &job_of(task)->position;
    const struct position *position = &job->position;

    if (!describe_size(task, record, position))
        return;
    record->list(task, "probabilities");
    for (int32_t row = 0, cell = 0; row < position->rows; row++) {
        record->list(task, NULL);
        for (int32_t column = 0; column < position->columns; column++, cell++) {
            if (position->cells[cell] < POSITION_COVERED)
                record->null(task, NULL);
            else
                record->real(task, NULL, chance_rounded(job->move.chances[cell]), CHANCE_DECIMALS);
        }
        record->close(task);
    }
    record->close(task);
}

static void describe_move(gr_task *task, const gr_record *record)
{
    const struct position_job *job = &job_of(task)->position;
    const struct move *move = &job->move;

    if (!describe_size(task, record, &job->position))
        return;
    record->text(task, "move", move_names[move->kind], strlen(move_names[move->kind]));
    record->list(task, "move_cells");
    for (int32_t i = 0; i < move->count; i++) {
        record->object(task, NULL);
        record->integer(task, "row", move->cells[i] / job->position.columns + 1);
        record->integer(task, "column", move->cells[i] % job->position.columns + 1);
        record->close(task);
    }
    record->close(task);
    if (move->kind == MOVE_DONE)
        record->null(task, "probability");
    else
        record->real(task, "probability", chance_rounded(move->chances[move->cells[0]]),
                     CHANCE_DECIMALS);
}

const struct job_kind chances_job = {
    .solve = solve_chances,
    .print = print_chances,
    .describe = describe_chances,
    .draw = draw_position,
};

const struct job_kind move_job = {
    .solve = solve_move,
    .print = print_move,
    .describe = describe_move,
    .draw = draw_position,
};
