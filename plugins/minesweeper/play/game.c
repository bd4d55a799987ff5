/* The mines are dealt after the first click, and stay in this file. */
#include "game.h"

#include "../make/board.h"

#include <stdlib.h>
#include <string.h>

struct game {
    int32_t rows, columns;
    char *field;     /* as board_deal() writes it */
    uint8_t *cells;  /* what the player sees */
    int32_t *zeros;  /* opened, with their neighbours yet to be */
    int32_t to_open; /* safe cells that are still covered */
};

/* A cell and its neighbours. */
struct block {
    int32_t top, bottom, left, right;
};

int32_t game_most_mines(int32_t rows, int32_t columns, enum play_rules rules)
{
    const struct board board = {
        .rows = rows, .columns = columns, .start_row = rows / 2, .start_column = columns / 2};
    return board_most_mines(&board, rules == PLAY_ZERO);
}

static struct block block_around(const struct game *game, int32_t row, int32_t column)
{
    return (struct block){row - (row > 0), row + (row + 1 < game->rows), column - (column > 0),
                          column + (column + 1 < game->columns)};
}

static bool is_mine(const struct game *game, int32_t row, int32_t column)
{
    return game->field[row * (game->columns + 1) + column] == '*';
}

/* Shows a safe cell's number, and returns whether that is a new zero. */
static bool uncover(struct game *game, int32_t row, int32_t column)
{
    uint8_t *cell = &game->cells[row * game->columns + column];
    if (*cell != POSITION_COVERED)
        return false;
    const struct block block = block_around(game, row, column);
    int mines = 0;
    for (int32_t y = block.top; y <= block.bottom; y++)
        for (int32_t x = block.left; x <= block.right; x++)
            mines += is_mine(game, y, x);
    *cell = (uint8_t)mines;
    game->to_open--;
    return mines == 0;
}

/* False on a mine. */
static bool click(struct game *game, int32_t cell)
{
    if (is_mine(game, cell / game->columns, cell % game->columns))
        return false;
    game->zeros[0] = cell;
    for (int32_t count = uncover(game, cell / game->columns, cell % game->columns); count > 0;) {
        const int32_t zero = game->zeros[--count];
        const struct block block = block_around(game, zero / game->columns, zero % game->columns);
        for (int32_t row = block.top; row <= block.bottom; row++)
            for (int32_t column = block.left; column <= block.right; column++)
                if (uncover(game, row, column))
                    game->zeros[count++] = row * game->columns + column;
    }
    return true;
}

static void deal(struct game *game, const struct game_setup *setup, uint64_t number, int32_t start)
{
    const struct board board = {setup->rows, setup->columns, setup->mines, start / setup->columns,
                                start % setup->columns};
    gr_random random = gr_random_stream(setup->seed, number);
    board_deal(&board, setup->rules == PLAY_ZERO, &random, game->field);
}

static enum odds_status play_out(struct game *game, struct player *player,
                                 const struct game_setup *setup, uint64_t number,
                                 struct game_result *result)
{
    const struct position position = {setup->rows, setup->columns, setup->mines, game->cells};
    *result = (struct game_result){0};
    for (bool is_first = true; game->to_open > 0; is_first = false) {
        struct move move;
        const enum odds_status status = player_move_quickly(player, &position, setup->rules, &move);
        if (status != ODDS_OK)
            return status;
        if (is_first)
            deal(game, setup, number, move.cells[0]);
        result->guesses += move.kind == MOVE_GUESS && !is_first;
        for (int32_t index = 0; index < move.count; index++)
            if (!click(game, move.cells[index]))
                return ODDS_OK;
    }
    result->won = true;
    return ODDS_OK;
}

enum odds_status game_play(struct player *player, const struct game_setup *setup, uint64_t number,
                           struct game_result *result)
{
    const size_t cells = (size_t)setup->rows * (size_t)setup->columns;
    struct game game = {
        .rows = setup->rows,
        .columns = setup->columns,
        .field = calloc(cells + (size_t)setup->rows, 1),
        .cells = malloc(cells),
        .zeros = malloc(cells * sizeof *game.zeros),
        .to_open = (int32_t)cells - setup->mines,
    };
    enum odds_status status = ODDS_NO_MEMORY;
    if (game.field && game.cells && game.zeros) {
        memset(game.cells, POSITION_COVERED, cells);
        status = play_out(&game, player, setup, number, result);
    }
    free(game.field);
    free(game.cells);
    free(game.zeros);
    return status;
}
