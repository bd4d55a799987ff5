/* The plain search: one node at a time, with nothing to set up. No puzzle is known to stall it. */
#ifndef SUDOKU_SEARCH_PLAIN_H
#define SUDOKU_SEARCH_PLAIN_H

#include "request.h"

/* Answers the request for one puzzle, from the start. Abandons it after `leaves_left` dead ends and
 * solutions. */
sudoku_search_status plain_search(const search_request *request, size_t puzzle,
                                  uint64_t leaves_left);

/* Visits the solutions from the least upwards. */
sudoku_search_status plain_list(const uint8_t *puzzle, const search_watch *watch,
                                sudoku_search_visitor *visit, void *context);

#endif
