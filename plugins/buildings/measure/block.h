/* The measures of one block, or of many together. */
#ifndef BUILDINGS_MEASURE_BLOCK_H
#define BUILDINGS_MEASURE_BLOCK_H

#include <sys/param.h>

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

/* Adds all but the sums. */
static inline void details_extend(BlockDetails *to, const BlockDetails *from)
{
    to->greatest_height = MAX(to->greatest_height, from->greatest_height);
    to->runs += from->runs;
    to->column_sum += from->column_sum;
    to->row_sum += from->row_sum;
    to->left = MIN(to->left, from->left);
    to->right = MAX(to->right, from->right);
    to->top = MIN(to->top, from->top);
    to->bottom = MAX(to->bottom, from->bottom);
}

static inline void details_add(BlockDetails *to, const BlockDetails *from)
{
    to->sums.heights += from->sums.heights;
    to->sums.squared_heights += from->sums.squared_heights;
    to->sums.left_rises += from->sums.left_rises;
    to->sums.up_rises += from->sums.up_rises;
    to->sums.left_steps += from->sums.left_steps;
    to->sums.up_steps += from->sums.up_steps;
    to->sums.up_sides += from->sums.up_sides;
    to->sums.straight_wall += from->sums.straight_wall;
    details_extend(to, from);
}

#endif
