/* Perfect play, where the layouts are few enough to list. */
#ifndef MINESWEEPER_PLAY_ENDGAME_H
#define MINESWEEPER_PLAY_ENDGAME_H

#include "layouts.h"

typedef struct EndgameMove {
    int32_t spot;
    int32_t wins; /* the layouts that are won from it */
} EndgameMove;

/* Finds a move that wins the most layouts, of which there must be two or more. False if that takes
 * more than `steps` steps. */
bool endgame_solve(const Analysis *analysis, const Layouts *layouts, int64_t steps,
                   EndgameMove *move);

#endif
