/* Labels and measures a grid row by row, holding only the last three rows. */
#ifndef BUILDINGS_MEASURE_SCANNER_H
#define BUILDINGS_MEASURE_SCANNER_H

#include "list.h"

/* Built cells side by side, and the block that they belong to. */
typedef struct trace {
    uint64_t first_cell;
    uint64_t block; /* a label until it is named, and from then on a name for survey_number */
    uint32_t length;
    float height; /* of the first cell */
} trace;

typedef struct trace_log {
    ARRAY_OF(trace) traces; /* in the order of their cells */
    size_t named;
} trace_log;

/* All zeros is a scanner that has not started. It keeps its memory from one start to the next. */
typedef struct scanner {
    scan_plan plan;
    uint32_t row; /* the number of the next, from 0 */
    height_rows heights;
    run_row runs, runs_above;
    label_span seam; /* of the row above the first that was measured */
    block_list list;
    trace_log run_log, sample_log;

    label_pair *merges;
    double *run_rises;
    ARRAY_OF(char) row_memory; /* holds every array whose size depends on the width alone */
} scanner;

/* Whatever returns a bool here returns false when memory has run out. */

/* Starts at `first_row`, with ground above it. */
bool scanner_start(scanner *scan, const scan_plan *plan, uint32_t first_row);
void scanner_free(scanner *scan);

/* Moves down a row, and returns the place for its heights. */
double *scanner_next_row(scanner *scan);

/* Labels and measures that row. */
bool scanner_measure_row(scanner *scan);

/* Or makes it the seam with a scanner further up, which measures it. Each of its runs opens a block
 * with no cells, and such blocks are never closed. */
bool scanner_open_seam(scanner *scan);

/* Turns the labels in both logs into names. */
void scanner_name_traces(scanner *scan);

/* Closes the blocks that reach neither the seam nor the latest row. */
bool scanner_compact(scanner *scan);

#endif
