/* A frontier's cells in groups. The cells of a group lie in the same clues, so all that matters
 * about them is how many are mines. */
#ifndef MINESWEEPER_ODDS_GROUPING_H
#define MINESWEEPER_ODDS_GROUPING_H

#include "arena.h"
#include "frontier.h"

typedef struct Group {
    int32_t clues[NEIGHBOURS];
    int16_t clue_count;
    int16_t size;
} Group;

/* A clue's groups. */
typedef struct ClueGroups {
    int32_t groups[NEIGHBOURS];
    int32_t group_count;
} ClueGroups;

typedef struct Grouping {
    const Frontier *frontier;
    ClueGroups *clue_groups; /* one for each clue */
    Group *groups;
    int32_t group_count;
    int32_t *group_of; /* for each cell; -1 for an unused cell number */
} Grouping;

void grouping_build(Grouping *grouping, Arena *arena, const Frontier *frontier);

#endif
