/* A position's chances and its move, as text and as records. */
#include "chance_text.h"
#include "show.h"

#include <inttypes.h>

static const char *const move_names[] = {
    [MOVE_SAFE] = "safe",
    [MOVE_GUESS] = "guess",
    [MOVE_DONE] = "done",
};

/* Returns whether the position is impossible, and then has said so. */
static bool print_impossible(gr_task *task)
{
    if (task->status == GR_UNSOLVABLE)
        gr_printf(task, "This position is impossible.\n");
    return task->status == GR_UNSOLVABLE;
}

void print_chances(gr_task *task)
{
    if (print_impossible(task))
        return;

    const Position *position = &work_of(task)->input.position;
    char *text = gr_alloc_raw(task, chance_grid_room(position), 1);

    if (text)
        gr_write_uncopied(task, text,
                          chance_write_grid(position, work_of(task)->move.chances, text));
}

void print_move(gr_task *task)
{
    const Move *move = &work_of(task)->move;
    const int32_t columns = work_of(task)->input.position.columns;

    if (print_impossible(task))
        return;
    gr_printf(task, "%s", move_names[move->kind]);
    for (int32_t i = 0; i < move->count; i++)
        gr_printf(task, " %" PRId32 ",%" PRId32, move->cells[i] / columns + 1,
                  move->cells[i] % columns + 1);
    if (move->kind == MOVE_GUESS)
        gr_printf(task, " %.*f", CHANCE_DECIMALS, chance_rounded(move->chances[move->cells[0]]));
    gr_write(task, "\n", 1);
}

/* Returns false for an impossible position, which has nothing but its size to describe. */
static bool describe_size(gr_task *task, const gr_record *record, const Position *position)
{
    record->integer(task, "rows", position->rows);
    record->integer(task, "columns", position->columns);
    record->integer(task, "mines", position->mines);
    return task->status != GR_UNSOLVABLE;
}

void describe_chances(gr_task *task, const gr_record *record)
{
    const Position *position = &work_of(task)->input.position;
    const double *chances = work_of(task)->move.chances;

    if (!describe_size(task, record, position))
        return;
    record->list(task, "probabilities");
    for (int32_t row = 0, cell = 0; row < position->rows; row++) {
        record->list(task, NULL);
        for (int32_t column = 0; column < position->columns; column++, cell++) {
            if (position->cells[cell] < POSITION_COVERED)
                record->null(task, NULL);
            else
                record->real(task, NULL, chance_rounded(chances[cell]), CHANCE_DECIMALS);
        }
        record->close(task);
    }
    record->close(task);
}

static void describe_cell(gr_task *task, const gr_record *record, int32_t cell, int32_t columns)
{
    record->object(task, NULL);
    record->integer(task, "row", cell / columns + 1);
    record->integer(task, "column", cell % columns + 1);
    record->close(task);
}

void describe_move(gr_task *task, const gr_record *record)
{
    const Position *position = &work_of(task)->input.position;
    const Move *move = &work_of(task)->move;

    if (!describe_size(task, record, position))
        return;
    record->text(task, "move", move_names[move->kind], strlen(move_names[move->kind]));
    record->list(task, "move_cells");
    for (int32_t i = 0; i < move->count; i++)
        describe_cell(task, record, move->cells[i], position->columns);
    record->close(task);
    if (move->kind == MOVE_DONE)
        record->null(task, "probability");
    else
        record->real(task, "probability", chance_rounded(move->chances[move->cells[0]]),
                     CHANCE_DECIMALS);
    record->list(task, "mine_cells");
    for (int32_t cell = 0; cell < position_cells(position); cell++)
        if (position->cells[cell] == POSITION_COVERED && move->chances[cell] == 1)
            describe_cell(task, record, cell, position->columns);
    record->close(task);
}
