/* Perfect play, where the layouts are few enough to list. */
#ifndef MINESWEEPER_PLAY_ENDGAME_H
#define MINESWEEPER_PLAY_ENDGAME_H

#include "layouts.h"

struct endgame_move {
    int32_t spot;
    int32_t wins; /* the layouts that are won from it */
};

/* Finds a move that wins the most layouts, of which there must be two or more. False if that takes
 * more than `work` steps. */
bool endgame_solve(const struct scene *scene, const struct layouts *layouts, int64_t work,
                   struct endgame_move *move);

#endif
