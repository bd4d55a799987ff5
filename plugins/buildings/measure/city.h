/* A city is a whole grid, measured: its bands, joined from the top down. */
#ifndef BUILDINGS_MEASURE_CITY_H
#define BUILDINGS_MEASURE_CITY_H

#include "band.h"

/* A city starts as all zeros, and keeps its memory from one start to the next. */
typedef struct City {
    Labeller labeller; /* its list holds the results, and its logs every trace so far */

    /* Set by city_finish. */
    ARRAY_OF(uint64_t) numbers; /* of each block in the list, from 1 */
} City;

/* The functions that return a bool return false when memory has run out. */

bool city_start(City *city, const Plan *plan);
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
