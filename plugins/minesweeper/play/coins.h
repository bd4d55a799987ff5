/* Coin flips, or 50/50s: the risks that no later information can remove.
 *
 * A coin is two sets of cells, of which one holds only mines and the other none, and around which
 * every cell that could tell the two apart is itself a mine. A layout with a coin is won half the
 * time at best, whenever the coin is flipped. So opening one of its cells costs less than it seems.
 */
#ifndef MINESWEEPER_PLAY_COINS_H
#define MINESWEEPER_PLAY_COINS_H

#include "scene.h"

struct coins {
    /* A spot that is proved to be a best move, or -1. If there is one, the rest is incomplete. */
    int32_t forced;
    /* For each spot, a factor on its safety for the losses that were coming anyway. */
    double *relief;
    /* For each spot, whether it is a mine only in layouts where it is part of a coin. */
    bool *free;
};

/* Gives up the search, with what it has found, when the scratch's work reaches `work_limit`. */
void coins_find(struct coins *coins, const struct scene *scene, int64_t work_limit);

#endif
