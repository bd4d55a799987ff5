/* All the ways to fill a region, as paths through a layered graph.
 *
 * Each layer fills one more group. A state is what the live clues still need, which is all that the
 * groups to come can tell of the groups before; so very many paths share few states. There are no
 * counts here, only the shape on which they are computed.
 */
#ifndef MINESWEEPER_ODDS_GRAPH_H
#define MINESWEEPER_ODDS_GRAPH_H

#include "route.h"

/* A small number for each live clue. */
typedef uint64_t packed __attribute__((vector_size(16)));

struct state {
    packed needs;
    int32_t fewest, most; /* mines on the paths that lead here */
    int32_t offset;       /* of its counts within the layer's: one for each number of mines */
};

struct edge {
    int32_t from, to; /* a state of the layer before, and one of this layer */
    int32_t mines;    /* put into the layer's group */
};

struct layer {
    struct state *states;
    struct edge *edges;
    int32_t state_count, edge_count;
    int32_t count_total; /* of all its states */
    int32_t group, group_size;
    void *counts; /* left to tally.c */
};

struct region {
    /* Layer 0 holds the one starting state. The last holds one state, or one for each possible
     * answer to a question. */
    struct layer *layers;
    int32_t last;
};

struct graph {
    struct region *regions;
    int32_t region_count;
    int32_t widest;                  /* the greatest `count_total` */
    int32_t endings[NEIGHBOURS + 1]; /* for each answer, region 0's last state, or -1 */
};

/* False if some region cannot be filled. Without a question the one answer is 0. */
bool graph_build(struct graph *graph, struct scratch *scratch, const struct web *web);

#endif
