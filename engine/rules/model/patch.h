/* A part of the board with a literal for each cell, and the walks over it that the rules on regions
 * share. A cell is on if its literal is true, off if it is false, and otherwise open. */
#ifndef ENGINE_RULES_MODEL_PATCH_H
#define ENGINE_RULES_MODEL_PATCH_H

#include "model.h"

/* What a walk knows of a place. The rest counts only if `stamp` is that of the walk. */
typedef struct Visit {
    int32_t stamp;
    int32_t distance;      /* in a search in depth: how many were visited before */
    int32_t lowest;        /* the least `distance` that its subtree touches */
    int32_t size;          /* of its subtree */
    int32_t cut_off;       /* how many cells only it joins to the root */
    int32_t least_cut_off; /* the smallest of the pieces cut off that has a cell on, or 0 */
    uint8_t next_way;
    bool has_on; /* is a cell of its subtree on? */
} Visit;

/* Memory for one walk at a time, large enough for any patch. */
typedef struct Walker {
    Visit *visits;
    int32_t *places; /* those visited, in order */
    int32_t *spare;
    int32_t count, capacity, stamp;
} Walker;

/* A rectangle of places, with a rim of places that are never on. */
typedef struct Patch {
    Literal *literals;
    int32_t size;
    int32_t steps[4]; /* to the neighbours, from GR_NORTH on */
    int32_t top, left;
    Walker *walker;
} Patch;

/* A patch that covers the cells, each with its literal. All its other places are NEVER. */
Patch patch_new(Model *model, gr_list cells, const Literal *literals);

static inline int32_t patch_place(const Patch *patch, const gr_puzzle *puzzle, int32_t cell)
{
    return (cell / puzzle->columns - patch->top) * patch->steps[GR_SOUTH] + cell % puzzle->columns -
           patch->left;
}

/* Begins a walk, which may use the stamp that it returns and the two above it. */
int32_t walker_begin(Walker *walker);

static inline bool walker_has_seen(const Walker *walker, int32_t place)
{
    return walker->visits[place].stamp >= walker->stamp;
}

static inline void walker_add(Walker *walker, int32_t place)
{
    walker->visits[place].stamp = walker->stamp;
    walker->places[walker->count++] = place;
}

/* Goes on with a walk, to all that is joined to its cells by cells that are not off. It stops, and
 * returns false, once it has visited more than `most`. */
bool patch_spread(const Solver *solver, const Patch *patch, int32_t most);
/* The same as a new walk from one cell. */
bool patch_flood(const Solver *solver, const Patch *patch, int32_t root, int32_t most);
/* The same to its end, and it notes what each cell cuts off. */
void patch_find_cuts(const Solver *solver, const Patch *patch, int32_t root);

/* The explanations look at the trail before `position`, and take the place `shut` to be off as
 * well, unless it is 0. */

/* Explains why `place` cannot be joined to `root`, which is on. */
void patch_explain_apart(Solver *solver, const Patch *patch, int32_t place, int32_t root,
                         int32_t position);
/* Explains why two cells that are on cannot be joined. False if they all can. */
bool patch_explain_split(Solver *solver, const Patch *patch, int32_t shut, int32_t position);
/* Explains how far the region around `place` can grow, by the cells that hem it in. */
void patch_explain_room(Solver *solver, const Patch *patch, int32_t place, int32_t shut,
                        int32_t position);

#endif
