/* The measures of one block, or of many together. */
#ifndef BUILDINGS_MEASURE_BLOCK_H
#define BUILDINGS_MEASURE_BLOCK_H

#include "plan.h"

/* A sum whose whole part stays exact however large it grows. */
typedef struct LongSum {
    uint64_t whole;
    double fraction;
} LongSum;

static inline void long_sum_add(LongSum *sum, double value)
{
    const int64_t whole = (int64_t)value;
    sum->whole += (uint64_t)whole;
    sum->fraction += value - (double)whole;
}

typedef struct Block {
    uint64_t first_cell; /* row * columns + column, from 0: the name by which traces know it */
    uint64_t cells;
    LongSum rises;               /* its wall, in units of plan.wall_unit */
    uint64_t dropped_after : 61; /* blocks that come next by number, but are no longer listed */
    uint64_t is_touched : 1;     /* only during a compaction */
    uint64_t is_closed : 1;      /* complete, and counted in the totals */
    uint64_t is_traced : 1;      /* a trace names it, so its number will be asked for */
} Block;

typedef struct BlockDetails {
    CellSums sums;
    double greatest_height;
    double runs;
    double column_sum, row_sum;        /* of the cells' centres */
    uint32_t left, right, top, bottom; /* from 0; right and bottom are one past the last */
} BlockDetails;

static inline void block_add(Block *to, const Block *from)
{
    to->cells += from->cells;
    to->rises.whole += from->rises.whole;
    to->rises.fraction += from->rises.fraction;
}

static inline double block_wall(const Block *measured, const Plan *plan)
{
    return ((double)measured->rises.whole + measured->rises.fraction) * plan->wall_unit;
}

/* 1 if `a` has more wall than `b`, and -1 if less. Walls that differ only by the rounding of
 * decimal heights are equal. */
static inline int block_compare(const Block *a, const Block *b)
{
    const double lead = (double)((int64_t)a->rises.whole - (int64_t)b->rises.whole) +
                        (a->rises.fraction - b->rises.fraction);
    const double rounding = 1e-8;
    return (lead > rounding) - (lead < -rounding);
}

/* The details of no cell at all. */
#define NO_DETAILS ((BlockDetails){.left = UINT32_MAX, .top = UINT32_MAX})

void details_add(BlockDetails *to, const BlockDetails *from);

/* Measures `cells`, a run of the current row, into `details`. */
void details_add_run(BlockDetails *details, const Plan *plan, const HeightRows *rows, uint32_t row,
                     CellRun cells);

/* Holds the corrected wall of a complete block within what its raster wall allows. */
void details_close(BlockDetails *details, double wall);

#endif
