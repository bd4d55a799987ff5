/* --play: many games, summed up as a rate of wins. */
#include "../play/game.h"
#include "mode.h"

/* So few that the threads finish together, and that the progress bar moves. */
enum {
    GAMES_PER_TASK = 8
};

static gr_status start_play(gr_task *task)
{
    const State *state = task->state;
    const Board *board = &state->board;

    if (options_read_board(task, POSITION_MAX_CELLS) != GR_OK)
        return GR_ERROR;
    return options_check_mines(task, game_most_mines(board->rows, board->columns, state->rules));
}

static uint64_t plan_games(gr_task *task, uint64_t first)
{
    const uint64_t count = task->most < GAMES_PER_TASK ? task->most : GAMES_PER_TASK;

    work_of(task)->games = (Games){.first = first, .count = count};
    return count;
}

static gr_status play_games(gr_task *task)
{
    const State *state = task->state;
    const GameSetup setup = {state->board.rows, state->board.columns, state->board.mines,
                             state->rules, task->run->seed};
    Games *games = &work_of(task)->games;
    Player *player = scratch_player(task);

    if (!player)
        return GR_ERROR;
    for (uint64_t game = 0; game < games->count; game++) {
        GameResult result;
        const OddsStatus status = game_play(player, &setup, games->first + game, &result);

        if (status != ODDS_OK)
            return report_odds_status(task, status);
        games->wins += result.won;
        games->guesses += (uint64_t)result.guesses;
    }
    return GR_OK;
}

/* Adds the earlier tasks' games to this one's, so that the last task holds the totals. */
static gr_status add_games(gr_task *task)
{
    State *state = task->state;
    Games *games = &work_of(task)->games;

    if (task->piece > 0) {
        games->count += state->games.count;
        games->wins += state->games.wins;
        games->guesses += state->games.guesses;
    }
    state->games = *games;
    return GR_OK;
}

const Mode mode_play = {
    .asked_by = {"play"},
    .accepts = {"board"},
    .start = start_play,
    .plan = plan_games,
    .solve = play_games,
    .merge = add_games,
    .print = print_games,
    .describe = describe_games,
    .draw = draw_games,
    .columns = {"rows", "columns", "mines", "rules", "effort", "games", "wins", "guesses",
                "win_rate", "interval_low", "interval_high"},
};
