/* Deals random boards and lets the player play them. */
#ifndef MINESWEEPER_PLAY_GAME_H
#define MINESWEEPER_PLAY_GAME_H

#include "player.h"

typedef struct GameSetup {
    int32_t rows, columns; /* as for a position */
    int32_t mines;         /* 0 to game_most_mines() */
    PlayRules rules;
    uint64_t seed;
} GameSetup;

typedef struct GameResult {
    bool won;
    int32_t guesses; /* clicks that might have hit a mine; the first click is not one */
} GameResult;

/* The most mines that leave room for the first click that `rules` promise. */
int32_t game_most_mines(int32_t rows, int32_t columns, PlayRules rules);

/* Plays game `number` of the setup's seed, and fills `result` if the status is ODDS_OK. The result
 * depends on the setup, the number and the player's effort alone. */
OddsStatus game_play(Player *player, const GameSetup *setup, uint64_t number, GameResult *result);

/* ---- One game, click by click ---- */

typedef struct Game {
    int32_t rows, columns;
    char *field;     /* as board_deal() writes it */
    uint8_t *cells;  /* what the player sees */
    int32_t *zeros;  /* opened cells whose neighbours are still to be opened */
    int32_t to_open; /* safe cells that are still covered */
} Game;

/* Makes a covered board with no mines yet. False if memory is short; otherwise call game_end(). */
bool game_begin(Game *game, const GameSetup *setup);
void game_end(Game *game);

/* Lays the mines of game `number`, whose first click is the cell `start`. */
void game_deal(Game *game, const GameSetup *setup, uint64_t number, int32_t start);

/* Opens a cell, and all cells around each zero that shows. False if the cell is a mine. */
bool game_click(Game *game, int32_t cell);

#endif
