/* One thread's solvers, connected to the current task's cancel flag, SAT service and errors. */
#ifndef SUDOKU_MODES_SCRATCH_H
#define SUDOKU_MODES_SCRATCH_H

#include "../general/general.h"
#include "../state.h"

struct Scratch {
    gr_task *task;
    sudoku_search *classic;
    struct general *general;
    struct sudoku_rater *rater; /* NULL until scratch_prepare_rater */
    struct gr_puzzle *puzzle;   /* the task's, for variants/model.c; NULL until then */
    bool has_failed;            /* the task cannot go on, and the host has been told why */
};

void *new_scratch(gr_task *task);
void free_scratch(void *memory);

/* Connects the thread's scratch to a task in solve, and returns it. */
Scratch *scratch_start(gr_task *task);

/* Each of these returns whether the task may go on, and reports the cause if not. */
bool scratch_prepare_rater(Scratch *scratch);
bool scratch_check_classic(Scratch *scratch, sudoku_search_status status);
bool scratch_check_rater(Scratch *scratch, enum sudoku_rate_status status);

/* Zeroed memory that lives as long as the task. NULL means that the task has failed. */
void *scratch_alloc(Scratch *scratch, size_t size);

/* Runs the search that suits the rules. Returns the number of solutions, or UNKNOWN_COUNT if the
 * search gave up or the task has failed. */
#define UNKNOWN_COUNT UINT64_MAX
uint64_t scratch_count(Scratch *scratch, struct general_query query);

#endif
