/* Counts the layouts of a frontier, and from them each cell's chance of a mine. */
#ifndef MINESWEEPER_ODDS_COUNTING_H
#define MINESWEEPER_ODDS_COUNTING_H

#include "graph.h"
#include "wide.h"

typedef struct Arithmetic Arithmetic;
typedef struct Product Product;

typedef struct Counting {
    Arena *arena;
    Grouping grouping;
    Graph graph;

    /* From counting_chances(). They are 0 or 1 only where that is certain. */
    double *group_chances;
    double interior_chance;

    /* From counting_weigh(): the layouts are the weight times the ways to put `reference_mines`
     * into the interior. That factor is the same for every answer, and costly to compute on a large
     * board. */
    Wide weight;
    int32_t reference_mines;

    /* Private. */
    const Arithmetic *arithmetic;
    Product *products;
    int32_t fewest, most; /* mines in the clues' cells that leave the interior a number that fits */
    void *interior_weights; /* for each of those */
    int32_t ending;
    bool regions_are_weighed; /* by weigh_many_regions() */
} Counting;

/* Does the work that all answers share. False if no layout fits. The results lie in the
 * arena, and point into the frontier. */
bool counting_begin(Counting *counting, Arena *arena, const Frontier *frontier);

/* Weighs the layouts that give `answer` to the frontier's question; without a question, pass 0.
 * False if there are none. */
bool counting_weigh(Counting *counting, int answer);

/* Works out the chances within the layouts that were weighed last. */
void counting_chances(Counting *counting);

/* Begins, weighs and works out the chances, for a frontier without a question. */
bool counting_solve(Counting *counting, Arena *arena, const Frontier *frontier);

/* The chance of a frontier cell, or of an interior one for -1. */
static inline double counting_chance(const Counting *counting, int32_t cell)
{
    return cell < 0 ? counting->interior_chance
                    : counting->group_chances[counting->grouping.group_of[cell]];
}

/* Fills in the chance of each cell of the position, as odds_solve() promises. */
typedef struct Grid Grid;
void counting_spread(const Counting *counting, const Grid *grid, double *chances);

#endif
