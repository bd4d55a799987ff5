/* The graph in which chains are sought. Its nodes are candidates. A hop says: if this candidate is
 * true, a second that it sees is false, and a third, the second's only alternative in its cell or
 * in a house, is true. So a chain's facts come two to a hop. */
#ifndef SUDOKU_RATE_GRAPH_H
#define SUDOKU_RATE_GRAPH_H

#include "fact.h"

enum {
    NODE_COUNT = CELL_COUNT * 9,
    MOST_ALTERNATIVES = 1 + HOUSE_KINDS,
    MOST_HOPS = NODE_COUNT * (8 + 20) * MOST_ALTERNATIVES,
};

/* Which alternatives a chain may use. */
enum chain_links {
    LINKS_IN_HOUSES = 1, /* "X": all on one digit */
    LINKS_IN_CELLS = 2,  /* "Y": through cells of two candidates */
    LINKS_OF_BOTH_KINDS = LINKS_IN_HOUSES | LINKS_IN_CELLS,
};

struct hop {
    uint16_t off, on;
};

struct node {
    const struct hop *hops, *end_hop;
    int alternative_count;
    uint16_t alternatives[MOST_ALTERNATIVES];
};

struct chain_graph {
    int candidate_count;
    uint16_t candidates[NODE_COUNT]; /* the nodes that are on the board, in rising order */
    struct node nodes[NODE_COUNT];
    struct hop hops[MOST_HOPS];
};

static inline int node_of(int cell, int digit)
{
    return cell * 9 + digit;
}

void rate_build_graph(struct chain_graph *graph, const struct board *board, enum chain_links links);

#endif
