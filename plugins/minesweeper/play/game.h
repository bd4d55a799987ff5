/* Deals random boards and lets the player play them. */
#ifndef MINESWEEPER_PLAY_GAME_H
#define MINESWEEPER_PLAY_GAME_H

#include "player.h"

struct game_setup {
    int32_t rows, columns; /* as for a position */
    int32_t mines;         /* 0 to game_most_mines() */
    enum play_rules rules;
    uint64_t seed;
};

struct game_result {
    bool won;
    int32_t guesses; /* clicks that might have hit a mine; the first click is not one */
};

/* The most mines that leave room for the first click that `rules` promise. */
int32_t game_most_mines(int32_t rows, int32_t columns, enum play_rules rules);

/* Plays game `number` of the setup's seed, and fills `result` if the status is ODDS_OK. The result
 * depends on the setup, the number and the player's effort alone. */
enum odds_status game_play(struct player *player, const struct game_setup *setup, uint64_t number,
                           struct game_result *result);

#endif
