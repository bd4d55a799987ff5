/* A frontier's cells in groups. The cells of a group lie in the same clues, so all that matters
 * about them is how many are mines. */
#ifndef MINESWEEPER_ODDS_WEB_H
#define MINESWEEPER_ODDS_WEB_H

#include "frontier.h"
#include "scratch.h"

struct group {
    int32_t clues[NEIGHBOURS];
    int16_t clue_count;
    int16_t size;
};

/* A clue's groups. */
struct knot {
    int32_t groups[NEIGHBOURS];
    int32_t group_count;
};

struct web {
    const struct frontier *frontier;
    struct knot *knots; /* one for each clue */
    struct group *groups;
    int32_t group_count;
    int32_t *group_of; /* for each cell; -1 for a number that is no cell */
};

void web_weave(struct web *web, struct scratch *scratch, const struct frontier *frontier);

#endif
