/* A position with its odds worked out, and the odds that would follow from a hypothesis about it.
 */
#ifndef MINESWEEPER_PLAY_ANALYSIS_H
#define MINESWEEPER_PLAY_ANALYSIS_H

#include "../odds/counting.h"
#include "../odds/grid.h"

#include <stdlib.h>

typedef struct Analysis {
    Arena *arena;
    Grid grid;
    Counting counting;
    /* From analysis_map(), for each spot: how many neighbours are unknown, and how many of those
     * lie in no clue. */
    uint8_t *unknown_around, *interior_around;
} Analysis;

/* Works out the odds of an analysis whose grid is settled. False if the position is impossible. */
bool analysis_count(Analysis *analysis);

/* Fills in the counts of neighbours. */
void analysis_map(Analysis *analysis);

/* The number of layouts, or 2^768 if there are more. */
double analysis_layouts(const Analysis *analysis);

static inline bool analysis_is_unknown(const Analysis *analysis, int32_t spot)
{
    return analysis->grid.known[spot] == KNOWN_NOT;
}

/* The chance of a mine at an unknown spot. */
static inline double analysis_chance(const Analysis *analysis, int32_t spot)
{
    return counting_chance(&analysis->counting, analysis->grid.cell_at[spot]);
}

static inline bool analysis_are_neighbours(const Analysis *analysis, int32_t spot, int32_t other)
{
    const int32_t apart = abs(spot - other);
    return (apart == 1) | (abs(apart - analysis->grid.stride) <= 1);
}

/* Roughly, the chance that `count` given cells of the interior are all clear. */
static inline double interior_all_clear(const Counting *counting, int count)
{
    double chance = 1;
    while (count-- > 0)
        chance *= 1 - counting->interior_chance;
    return chance;
}

/* Lists the unknown neighbours of a spot, and returns how many there are. */
int analysis_neighbours(const Analysis *analysis, int32_t spot, int32_t *neighbours);

typedef struct Assumption {
    int32_t spot; /* unknown in the analysis */
    bool mine;
} Assumption;

/* The position with some cells taken as known. Its frontier numbers the cells as the analysis
 * does, and gives the next numbers to the interior cells that a question has touched. */
typedef struct Hypothesis {
    const Analysis *analysis;
    Frontier frontier;
    Counting counting;
    int32_t new_spots[NEIGHBOURS];
} Hypothesis;

/* Both end with counting_begin(), and return false if no layout fits. analysis_ask() supposes that
 * a spot is clear, and asks how many of its unknown neighbours, of which it must have some, are
 * mines. */
bool analysis_suppose(const Analysis *analysis, const Assumption *assumptions, int count,
                      Hypothesis *hypothesis);
bool analysis_ask(const Analysis *analysis, int32_t spot, Hypothesis *hypothesis);

/* The share of the analysis's layouts in which the hypothesis holds and `answer` is given. If that
 * is not 0, counting_chances() may follow. */
double hypothesis_weigh(Hypothesis *hypothesis, int answer);

/* These convert between spots and frontier cells. A spot outside the frontier has the cell -1. */
int32_t hypothesis_cell(const Hypothesis *hypothesis, int32_t spot);

static inline int32_t hypothesis_spot(const Hypothesis *hypothesis, int32_t cell)
{
    const Grid *grid = &hypothesis->analysis->grid;
    const int32_t old_cells = grid->frontier.cell_count;
    return cell < old_cells ? grid->spot_of[cell] : hypothesis->new_spots[cell - old_cells];
}

#endif
