/* The plain search: one node at a time, with nothing to set up and no weak spot that we know of. */
#ifndef SUDOKU_SEARCH_PLAIN_H
#define SUDOKU_SEARCH_PLAIN_H

#include "job.h"

/* Does the job for one puzzle, from the start. Abandons it after `patience` dead ends and
 * solutions. */
sudoku_search_status plain_search(const search_job *job, size_t puzzle, uint64_t patience);

/* Visits the solutions from the least upwards. */
sudoku_search_status plain_list(const uint8_t *puzzle, const search_watch *watch,
                                sudoku_search_visitor *visit, void *context);

#endif
