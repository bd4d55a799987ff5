/* --moves: what to click next in a position. */
#include "mode.h"

static const void *copy_into_task(gr_task *task, const void *items, size_t count, size_t size)
{
    void *copy = gr_alloc_raw(task, count + 1, size);

    return copy && count > 0 ? memcpy(copy, items, count * size) : copy;
}

static gr_status solve_move(gr_task *task)
{
    const Position *position = &work_of(task)->input.position;
    Move *move = &work_of(task)->move;
    Player *player = scratch_player(task);

    if (!player)
        return GR_ERROR;

    const OddsStatus status = player_move(player, position, state_of(task)->rules, move);

    if (status == ODDS_OK) {
        move->cells = copy_into_task(task, move->cells, (size_t)move->count, sizeof *move->cells);
        move->chances =
            copy_into_task(task, move->chances, position_cells(position), sizeof(double));
    }
    player_release(player);
    return task->status == GR_ERROR ? GR_ERROR : report_odds_status(task, status);
}

const Mode mode_moves = {
    .asked_by = {"moves"},
    .reads = CASE_POSITION,
    .refusal = "--moves needs a position, whose size is ROWS COLUMNS MINES; this is a field, with "
               "its mines in view",
    .solve = solve_move,
    .print = print_move,
    .describe = describe_move,
    .draw = draw_position,
    .columns = {"rows", "columns", "mines", "move", "move_cells", "probability", "mine_cells"},
};
