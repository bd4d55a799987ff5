/* One thread's solvers, tied to the task in hand: its cancel flag, its SAT service, its errors. */
#ifndef SUDOKU_JOBS_WORKSHOP_H
#define SUDOKU_JOBS_WORKSHOP_H

#include "../batch.h"
#include "../general/general.h"

struct workshop {
    gr_task *task;
    sudoku_search *classic;
    struct general *general;
    struct sudoku_rater *rater; /* NULL unless the run rates or explains */
    bool has_failed;            /* the task cannot go on, and the host knows why */
};

void *workshop_new(gr_task *task);
void workshop_free(void *scratch);

/* The scratch of a task in solve, made ready for it. */
struct workshop *workshop_open(gr_task *task);

/* Each of these returns whether the work may go on, and reports why not. */
bool workshop_check_classic(struct workshop *workshop, sudoku_search_status status);
bool workshop_check_rater(struct workshop *workshop, enum sudoku_rate_status status);

/* Task memory; NULL stops the work. */
void *workshop_alloc(struct workshop *workshop, size_t size);

/* Runs the general search. Returns the number of solutions, or WORKSHOP_UNKNOWN if it gave up or
 * the work must stop. */
#define WORKSHOP_UNKNOWN UINT64_MAX
uint64_t workshop_search(struct workshop *workshop, struct general_query query);

/* Writes up to `limit` solutions one after another in `grids`, and returns as workshop_search. */
uint64_t workshop_find(struct workshop *workshop, struct general_query query, uint8_t *grids);

#endif
