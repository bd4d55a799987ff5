/* The order in which to fill the groups with mines.
 *
 * A clue is *live* from its first group to its last, and counting takes time exponential in the
 * number of clues that are live at once. Groups that no chain of clues links are counted apart.
 */
#ifndef MINESWEEPER_ODDS_ORDERING_H
#define MINESWEEPER_ODDS_ORDERING_H

#include "grouping.h"

typedef struct Ordering {
    int32_t *groups; /* every group once, region by region */
    int32_t *starts; /* where each region begins in `groups`, and then where the last one ends */
    int32_t region_count;
} Ordering;

/* Clue 0 lies in region 0, and near its end. */
void ordering_find(Ordering *ordering, Arena *arena, const Grouping *grouping);

#endif
