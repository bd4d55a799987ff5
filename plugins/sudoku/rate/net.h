/* A net: everything that follows from one assumption, with the reason for each fact.
 *
 * It grows breadth first, so that each fact gets a short proof. A reason takes one byte, since the
 * premises can be read off the real board: a fact is on because every other candidate of its cell,
 * or of a house, is off. */
#ifndef SUDOKU_RATE_NET_H
#define SUDOKU_RATE_NET_H

#include "fact.h"
#include "pattern.h"

enum {
    MOST_FACTS = CELL_COUNT * 9 + 1, /* each candidate once, and one of them both ways */
    MOST_NET_PATTERNS = 64,          /* further ones are passed over */
    NO_DEPTH_LIMIT = 1000,
};

/* A fact that is on has the reason of fact.h. One that is off has one of these. */
enum {
    REASON_PEER = 0,                    /* + the cell that has taken the digit */
    REASON_CELL_TAKEN = CELL_COUNT,     /* + the digit that has taken the cell */
    REASON_ASSUMED = CELL_COUNT + 9,    /* for facts of both kinds */
    REASON_PATTERN = REASON_ASSUMED + 1 /* + an index into the net's patterns */
};

struct net {
    cell_set facts[2][9]; /* by is_on, then digit */
    struct fact assumption;
    bool has_clash;
    struct fact clash; /* it has a reason, but its opposite is in `facts` */
    uint8_t reason[2][9][CELL_COUNT];
    uint8_t depth[9][CELL_COUNT]; /* a fact's proof has at least this many facts */
    int pattern_count;
    struct pattern patterns[MOST_NET_PATTERNS];
};

/* Stops at the first contradiction, and may leave out facts that are deeper than `depth_limit`. */
void rate_grow_net(struct net *net, const struct board *board, enum net_rules rules,
                   struct fact assumption, int depth_limit);

/* Some facts of a net with all that they rest on, each after its premises. */
struct proof {
    cell_set included[2][9];
    int count;
    struct fact facts[MOST_FACTS];
};

void rate_proof_start(struct proof *proof);
void rate_proof_add(struct proof *proof, const struct net *net, const struct board *board,
                    struct fact fact);

/* Spells a proof out as one sentence without its full stop: "If r1c1 is 5, then ...". */
void rate_say_proof(struct words *words, const struct proof *proof, const struct net *net);

#endif
