/* What is to be measured, and on what cells. */
#ifndef BUILDINGS_MEASURE_PLAN_H
#define BUILDINGS_MEASURE_PLAN_H

#include <stdbool.h>

#include "../kernel/runs.h"

/* Together these keep the wall of one run below 2^53, where doubles hold every whole number. */
#define MAX_HEIGHT 1000000000
#define MAX_COLUMNS 5000000

#define MAX_ROWS 2000000000

typedef struct Plan {
    size_t columns;
    double cell_width, cell_height; /* metres */
    double min_area;                /* a block with a smaller footprint is ground */
    bool details;                   /* measure more than walls */
    bool keep_all;                  /* keep every block, not only the one with the most wall */
    bool keep_ties;                 /* also keep those with as much wall as that one */
    bool trace_runs;                /* note the block of every run */
    uint64_t sample_step; /* note the block of cells whose row and column are multiples; or 0 */

    /* Set by plan_complete. */
    const RunKernel *kernel;
    uint64_t min_cells;
    size_t context_rows;       /* how many rows above a cell its measures depend on */
    double wall_unit;          /* square metres of wall for each unit of a block's `rises` */
    RiseWeights raster_wall;   /* from rises to those units */
    RiseWeights straight_wall; /* from rises to square metres of corrected wall */
} Plan;

/* Derives the second group of fields from the first. `level` is the vector level. */
void plan_complete(Plan *plan, int level);

#endif
