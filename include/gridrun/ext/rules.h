/* The rules layer. A plugin offers a genre: what its clues and answers are, how they look, and its
 * rules. From that the host reads, solves, prints, draws, grades, explains and generates.
 * Since 1.1.
 */
#ifndef GRIDRUN_EXT_RULES_H
#define GRIDRUN_EXT_RULES_H

#include "model.h"

#define GR_RULES_ID "gridrun.rules/1"

/* What an answer draws on the sides of the cells. */
enum {
    GR_EDGES_NONE = 0,
    GR_EDGES_ALONG = 1,  /* a loop along the sides; a cell's mark is 1 inside it */
    GR_EDGES_ACROSS = 2, /* lines from centre to centre, which never enter a wall */
    GR_EDGES_BORDERS = 3 /* the borders of regions; those on the rim are always drawn */
};

enum {
    GR_CLUES_ARE_WALLS = 1,    /* a cell with a clue is a wall, and takes no mark */
    GR_CLUES_ARE_OPTIONAL = 2, /* generating may leave clues out; a wall then stays a wall */
    GR_SYMMETRIC = 4           /* generating can follow a symmetry */
};

struct gr_genre {
    uint64_t size;
    uint64_t flags;

    /* ---- The answer ---- */

    /* The letters for a cell's marks 0, 1 and so on, such as "-x". With NULL, marks are numbers
     * from 1 to `highest`, or none at all if the answer has edges and `highest` is 0. */
    const char *letters;
    int32_t highest; /* 0 for the board's longer side */
    int32_t edges;   /* GR_EDGES_... */

    /* States the rules of `model->puzzle`. It is called on any thread, and often. */
    void (*rules)(gr_model *model);

    /* ---- Generating: only `derive` is required ----
     *
     * The host lays out a board, draws a random answer and derives its clues. While the clues leave
     * cells open, it changes the puzzle near one of them, and keeps the changes that help. Last it
     * leaves out the optional clues that are not needed. It verifies whatever these slots do. */

    /* Sets what does not depend on the answer: walls or rooms. */
    void (*lay_out)(gr_puzzle *puzzle, gr_random *random);
    /* The rules for the random answer, on the board as laid out. Without it, `rules`. */
    void (*draft)(gr_model *model);
    /* Sets every clue that `puzzle->answer` allows, on the board as laid out. Returns 0 to reject
     * an answer that would make a poor puzzle. */
    int32_t (*derive)(gr_puzzle *puzzle, gr_random *random);
    /* Changes the clues near an open cell, and the answer with them if need be. Returns 0 if it
     * found no change. Without it, the host redraws the answer there and derives the clues anew. */
    int32_t (*change)(gr_puzzle *puzzle, int32_t cell, gr_random *random);
    /* How often in 100 the random answer tries 1 first for a mark that is 0 or 1; 0 for 50. */
    int32_t density;
};

/* Does this cell take no mark? */
static inline int gr_is_wall(const gr_puzzle *puzzle, int32_t cell)
{
    const int32_t clue = gr_clue_in(puzzle, cell);
    return clue == GR_WALL || (clue != GR_EMPTY && puzzle->genre->flags & GR_CLUES_ARE_WALLS);
}

#endif
