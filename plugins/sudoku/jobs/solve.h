/* The solving stage: does what the mode asks for each puzzle of a batch. */
#ifndef SUDOKU_JOBS_SOLVE_H
#define SUDOKU_JOBS_SOLVE_H

#include <gridrun/plugin.h>

gr_status solve_batch(gr_task *task);

#endif
