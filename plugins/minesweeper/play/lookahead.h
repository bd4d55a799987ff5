/* Chooses a guess by what each number that it might show would lead to. */
#ifndef MINESWEEPER_PLAY_LOOKAHEAD_H
#define MINESWEEPER_PLAY_LOOKAHEAD_H

#include "coins.h"

/* Tries up to `breadth` cells, until the scratch's work reaches `work_limit`. Returns the best
 * spot, or -1 if none of them would tell anything. */
int32_t lookahead_choose(const struct scene *scene, const struct coins *coins, int breadth,
                         int64_t work_limit);

#endif
