/* Labels and measures a grid row by row, holding only the last three rows. */
#ifndef BUILDINGS_MEASURE_LABELLER_H
#define BUILDINGS_MEASURE_LABELLER_H

#include "list.h"

/* Built cells side by side, and the block that they belong to. */
typedef struct Trace {
    uint64_t first_cell;
    uint64_t block; /* a label at first; once named, the block's first_cell, for city_find */
    uint32_t length;
    float height; /* of the first cell */
} Trace;

typedef struct TraceLog {
    ARRAY_OF(Trace) traces; /* in the order of their cells */
    size_t named;
} TraceLog;

/* A labeller starts as all zeros, and keeps its memory from one start to the next. */
typedef struct Labeller {
    Plan plan;
    uint32_t row; /* the number of the next row, from 0 */
    HeightRows heights;
    RunRow runs, runs_above;
    LabelSpan seam; /* of the row above the first that was measured */
    BlockList list;
    TraceLog run_log, sample_log;

    LabelPair *merges;
    double *run_rises;
    ARRAY_OF(char) row_memory; /* holds every array whose size depends on the width alone */
} Labeller;

/* The functions that return a bool return false when memory has run out. */

/* Starts at `first_row`, with ground above it. */
bool labeller_start(Labeller *labeller, const Plan *plan, uint32_t first_row);
void labeller_free(Labeller *labeller);

/* Moves down a row, and returns the place for its heights. */
double *labeller_next_row(Labeller *labeller);

/* Labels and measures that row. */
bool labeller_measure_row(Labeller *labeller);

/* Labels that row without measuring it, because it is the seam and the labeller of the rows above
 * measures it. Each of its runs opens a block with no cells, which is never closed here. */
bool labeller_open_seam(Labeller *labeller);

/* Turns the labels in both logs into names. */
void labeller_name_traces(Labeller *labeller);

/* Closes the blocks that reach neither the seam nor the latest row. */
bool labeller_compact(Labeller *labeller);

#endif
