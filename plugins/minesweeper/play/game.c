/* The mines are dealt after the first click. The player is shown only the position. */
#include "game.h"

#include "../generate/board.h"

#include <stdlib.h>
#include <string.h>

/* A cell and its neighbours. */
typedef struct Block {
    int32_t top, bottom, left, right;
} Block;

int32_t game_most_mines(int32_t rows, int32_t columns, PlayRules rules)
{
    const Board board = {
        .rows = rows, .columns = columns, .start_row = rows / 2, .start_column = columns / 2};
    return board_most_mines(&board, rules == PLAY_ZERO);
}

static Block block_around(const Game *game, int32_t row, int32_t column)
{
    return (Block){row - (row > 0), row + (row + 1 < game->rows), column - (column > 0),
                   column + (column + 1 < game->columns)};
}

static bool is_mine(const Game *game, int32_t row, int32_t column)
{
    return game->field[row * (game->columns + 1) + column] == '*';
}

/* Shows a safe cell's number, and returns whether that is a new zero. */
static bool uncover(Game *game, int32_t row, int32_t column)
{
    uint8_t *cell = &game->cells[row * game->columns + column];
    if (*cell != POSITION_COVERED)
        return false;
    const Block block = block_around(game, row, column);
    int mines = 0;
    for (int32_t y = block.top; y <= block.bottom; y++)
        for (int32_t x = block.left; x <= block.right; x++)
            mines += is_mine(game, y, x);
    *cell = (uint8_t)mines;
    game->to_open--;
    return mines == 0;
}

bool game_click(Game *game, int32_t cell)
{
    if (is_mine(game, cell / game->columns, cell % game->columns))
        return false;
    game->zeros[0] = cell;
    for (int32_t count = uncover(game, cell / game->columns, cell % game->columns); count > 0;) {
        const int32_t zero = game->zeros[--count];
        const Block block = block_around(game, zero / game->columns, zero % game->columns);
        for (int32_t row = block.top; row <= block.bottom; row++)
            for (int32_t column = block.left; column <= block.right; column++)
                if (uncover(game, row, column))
                    game->zeros[count++] = row * game->columns + column;
    }
    return true;
}

void game_deal(Game *game, const GameSetup *setup, uint64_t number, int32_t start)
{
    const Board board = {setup->rows, setup->columns, setup->mines, start / setup->columns,
                         start % setup->columns};
    gr_random random = gr_random_stream(setup->seed, number);
    board_deal(&board, setup->rules == PLAY_ZERO, &random, game->field);
}

static OddsStatus play_out(Game *game, Player *player, const GameSetup *setup, uint64_t number,
                           GameResult *result)
{
    const Position position = {setup->rows, setup->columns, setup->mines, game->cells};
    *result = (GameResult){0};
    for (bool is_first = true; game->to_open > 0; is_first = false) {
        Move move;
        const OddsStatus status = player_move_quickly(player, &position, setup->rules, &move);
        if (status != ODDS_OK)
            return status;
        if (is_first)
            game_deal(game, setup, number, move.cells[0]);
        result->guesses += move.kind == MOVE_GUESS && !is_first;
        for (int32_t index = 0; index < move.count; index++)
            if (!game_click(game, move.cells[index]))
                return ODDS_OK;
    }
    result->won = true;
    return ODDS_OK;
}

bool game_begin(Game *game, const GameSetup *setup)
{
    const size_t cells = (size_t)setup->rows * (size_t)setup->columns;
    *game = (Game){
        .rows = setup->rows,
        .columns = setup->columns,
        .zeros = calloc(1, cells * (sizeof(int32_t) + 2) + (size_t)setup->rows),
        .to_open = (int32_t)cells - setup->mines,
    };
    if (!game->zeros)
        return false;
    game->cells = memset(game->zeros + cells, POSITION_COVERED, cells);
    game->field = (char *)game->cells + cells;
    return true;
}

void game_end(Game *game)
{
    free(game->zeros);
}

OddsStatus game_play(Player *player, const GameSetup *setup, uint64_t number, GameResult *result)
{
    Game game;
    if (!game_begin(&game, setup))
        return ODDS_NO_MEMORY;
    const OddsStatus status = play_out(&game, player, setup, number, result);
    game_end(&game);
    player_release(player);
    return status;
}
