/* Counts the layouts of a frontier, and from them each cell's chance of a mine. */
#ifndef MINESWEEPER_ODDS_TALLY_H
#define MINESWEEPER_ODDS_TALLY_H

#include "graph.h"
#include "vast.h"

struct arithmetic;
struct product;

struct tally {
    struct scratch *scratch;
    struct web web;
    struct graph graph;

    /* From tally_chances(). They are 0 or 1 only where that is certain. */
    double *group_chances;
    double interior_chance;

    /* From tally_weigh(): the layouts are the weight times the ways to put `reference_mines` into
     * the interior. That factor is the same for every answer, and dear on a large board. */
    struct vast weight;
    int32_t reference_mines;

    /* Private. */
    const struct arithmetic *arithmetic;
    struct product *products;
    int32_t fewest, most;   /* mines in the clues' cells that leave the interior a possible rest */
    void *interior_weights; /* for each of those */
    int32_t ending;
};

/* Does the work that all answers share. False if no layout fits. The frontier must outlive the
 * tally, which lives in the scratch. */
bool tally_begin(struct tally *tally, struct scratch *scratch, const struct frontier *frontier);

/* Weighs the layouts that give `answer` to the frontier's question; without a question, pass 0.
 * False if there are none. */
bool tally_weigh(struct tally *tally, int answer);

/* Works out the chances within the layouts that were weighed last. */
void tally_chances(struct tally *tally);

/* All three, for a frontier without a question. */
bool tally_solve(struct tally *tally, struct scratch *scratch, const struct frontier *frontier);

/* The chance of a frontier cell, or of an interior one for -1. */
static inline double tally_chance(const struct tally *tally, int32_t cell)
{
    return cell < 0 ? tally->interior_chance : tally->group_chances[tally->web.group_of[cell]];
}

/* Fills in the chance of each cell of a surveyed position, as odds_solve() promises. */
struct survey;
void tally_spread(const struct tally *tally, const struct survey *survey, double *chances);

#endif
