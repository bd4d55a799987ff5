/* The survey of a whole grid: its bands, joined from the top down. */
#ifndef BUILDINGS_MEASURE_SURVEY_H
#define BUILDINGS_MEASURE_SURVEY_H

#include "band.h"

/* All zeros is a survey that has not started. It keeps its memory from one start to the next. */
typedef struct survey {
    scanner scan; /* its list holds the results, and its logs every trace so far */

    /* Set by survey_finish. */
    ARRAY_OF(uint64_t) numbers; /* of each block in the list, from 1 */
} survey;

/* Whatever returns a bool here returns false when memory has run out. */

bool survey_start(survey *whole, const scan_plan *plan);
void survey_free(survey *whole);

/* Joins on the next band. The caller may then empty the logs, with survey_take_runs. */
bool survey_add(survey *whole, const band *next);

/* Returns the runs traced since the last call. They last until the next survey_add. */
const trace *survey_take_runs(survey *whole, size_t *count);

/* Closes and numbers the blocks, after the last band. */
bool survey_finish(survey *whole);

/* The label of the block that a trace names, or NO_LABEL if it was too small to be one. */
uint32_t survey_find(const survey *whole, uint64_t name);

#endif
