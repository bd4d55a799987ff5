/* A city is a whole grid, measured: its bands, joined from the top down.
 *
 * A band is some whole rows of a grid, measured apart from the rest so that any thread can do it.
 *
 * The measures of a cell depend on the rows just above it, which the top of a band lacks. So those
 * top rows, its head, are only kept, for the city to measure when it joins the band on. The last
 * of them is the seam: both sides see the same runs there, and so can tell which blocks are one.
 */
#ifndef BUILDINGS_MEASURE_CITY_H
#define BUILDINGS_MEASURE_CITY_H

#include "labeller.h"

/* Where a band's rows come from, and the memory in which it is stored. */
typedef struct BandSource {
    void *context;
    /* Writes the heights of the next row, or returns false. */
    bool (*read_row)(void *context, double *heights);
    void *(*allocate)(void *context, size_t size);
} BandSource;

typedef struct Band {
    size_t head_rows, body_rows;
    double *head;

    /* The rest is set only if it has a body. */
    double *tail;                        /* the heights of its last rows, as many as the head has */
    BlockList list;                      /* without its parents */
    uint32_t *seam_labels, *tail_labels; /* for the runs of the seam and of the last row */
    TraceLog run_log, sample_log;
} Band;

/* Reads and measures `rows` rows from `first_row` on. The result owns nothing but memory from the
 * source. Returns false if the source did, or if memory ran out. */
bool band_measure(Band *result, Labeller *labeller, const Plan *plan, uint32_t first_row,
                  size_t rows, const BandSource *source);

/* A city is all zeros at first. Start its labeller at row 0 for each grid. */
typedef struct City {
    Labeller labeller; /* its list holds the results, and its logs every trace so far */

    /* Set by city_finish. */
    ARRAY_OF(uint64_t) numbers; /* of each block in the list, from 1 */
} City;

/* The functions that return a bool return false when memory has run out. */

void city_free(City *city);

/* Joins on the next band. The caller may then empty the logs, with city_take_runs. */
bool city_add(City *city, const Band *next);

/* Returns the runs traced since the last call. They last until the next city_add. */
const Trace *city_take_runs(City *city, size_t *count);

/* Closes and numbers the blocks, after the last band. */
bool city_finish(City *city);

/* The label of the block that a trace names, or NO_LABEL if it was too small to be one. */
uint32_t city_find(const City *city, uint64_t name);

#endif
