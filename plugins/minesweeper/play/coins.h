/* The 50/50s, here called coins: risks that no later information can remove.
 *
 * A coin has two sides, which are sets of cells: one holds only mines and the other none. Its
 * guards are the cells whose numbers could tell the sides apart, and they are all mines. A layout
 * with a coin is won half the time at best, whenever the player guesses at it. So opening one of
 * its cells costs less than it seems.
 */
#ifndef MINESWEEPER_PLAY_COINS_H
#define MINESWEEPER_PLAY_COINS_H

#include "analysis.h"

typedef struct Coins {
    /* A spot that is proved to be a best move, or -1. If there is one, the rest is incomplete. */
    int32_t forced;
    /* For each spot, a factor on its safety for the losses that were coming anyway. */
    double *influence;
    /* For each spot, whether it is a mine only in layouts where it is part of a coin. */
    bool *free;
} Coins;

/* Gives up the search, with what it has found, when the arena's steps reach `step_limit`. */
void coins_find(Coins *coins, const Analysis *analysis, int64_t step_limit);

#endif
