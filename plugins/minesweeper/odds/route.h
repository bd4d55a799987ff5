/* The order in which to fill the groups with mines.
 *
 * A clue is *live* from its first group to its last, and counting takes time exponential in the
 * number of clues that are live at once. Groups that no chain of clues links are counted apart.
 */
#ifndef MINESWEEPER_ODDS_ROUTE_H
#define MINESWEEPER_ODDS_ROUTE_H

#include "web.h"

struct route {
    int32_t *groups; /* every group once, region by region */
    int32_t *starts; /* where each region begins in `groups`, and then where the last one ends */
    int32_t region_count;
};

/* Clue 0 lies in region 0, and near its end. */
void route_find(struct route *route, struct scratch *scratch, const struct web *web);

#endif
