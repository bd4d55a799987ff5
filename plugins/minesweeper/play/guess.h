/* Chooses where to guess when no cell is safe. */
#ifndef MINESWEEPER_PLAY_GUESS_H
#define MINESWEEPER_PLAY_GUESS_H

#include "analysis.h"

/* The position must have unknown cells, and none of them may be certain. Returns a spot, or -1 if
 * there is nothing better than the safest. */
int32_t guess_choose(const Analysis *analysis, int effort);

#endif
