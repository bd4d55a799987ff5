/* Making puzzles to order. Each depends on the run's seed and its own number alone. */
#ifndef SUDOKU_JOBS_GENERATE_H
#define SUDOKU_JOBS_GENERATE_H

#include "workshop.h"

uint64_t generate_plan(gr_task *task, uint64_t first);

/* Fills a planned batch's puzzles, solutions and ratings, and reports those that cannot be made. */
void generate_puzzles(struct workshop *workshop, struct batch *batch);

#endif
