/* All the ways to fill a region, as paths through a layered graph.
 *
 * Each layer fills one more group. A node is what the live clues still need, which is all that the
 * groups to come can tell of the groups before; so very many paths share few nodes. There are no
 * counts here, only the shape on which they are computed.
 */
#ifndef MINESWEEPER_ODDS_GRAPH_H
#define MINESWEEPER_ODDS_GRAPH_H

#include "ordering.h"

/* A small number for each live clue. */
typedef uint64_t packed __attribute__((vector_size(16)));

typedef struct Node {
    packed needs;
    int32_t fewest, most; /* mines on the paths that lead here */
    int32_t offset;       /* of its counts within the layer's: one for each number of mines */
} Node;

typedef struct Edge {
    int32_t from, to; /* a node of the layer before, and one of this layer */
    int32_t mines;    /* put into the layer's group */
} Edge;

typedef struct Layer {
    Node *nodes;
    Edge *edges;
    int32_t node_count, edge_count;
    int32_t count_total; /* of all its nodes */
    int32_t group, group_size;
    void *counts; /* left to counting.c */
} Layer;

typedef struct Region {
    /* Layer 0 holds the one starting node. The last holds one node, or one for each possible
     * answer to a question. */
    Layer *layers;
    int32_t last;
} Region;

typedef struct Graph {
    Region *regions;
    int32_t region_count;
    int32_t widest;                  /* the greatest `count_total` */
    int32_t endings[NEIGHBOURS + 1]; /* for each answer, region 0's last node, or -1 */
} Graph;

/* False if some region cannot be filled. Without a question the one answer is 0. */
bool graph_build(Graph *graph, Arena *arena, const Grouping *grouping);

#endif
