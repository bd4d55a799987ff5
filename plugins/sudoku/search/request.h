/* What the two searches, plain and bit-sliced, are asked to do, and where they note the results. */
#ifndef SUDOKU_SEARCH_REQUEST_H
#define SUDOKU_SEARCH_REQUEST_H

#include "search.h"

enum {
    CELLS = SUDOKU_SEARCH_CELLS
};

typedef struct search_watch {
    bool (*is_cancelled)(void *context); /* may be NULL */
    void *context;
} search_watch;

/* One puzzle's progress. It starts as zeros. */
typedef struct search_result {
    uint64_t found;           /* solutions so far, never past the request's limit */
    uint32_t floor;           /* at the limit, only nodes that rank higher are still wanted */
    uint32_t idle_steps : 30; /* that the sliced search has spent since its last solution */
    uint32_t abandoned : 1;   /* the search gave up, and the rest means nothing */
    uint32_t untouched : 1;
} search_result;

typedef struct search_request {
    const uint8_t *puzzles;
    size_t puzzle_stride;
    uint8_t *solutions; /* gets one solution of each puzzle that has any; may be NULL */
    size_t solution_stride;
    uint8_t zero;
    uint64_t limit; /* solutions after which a puzzle is done: at least 1 */
    bool least;     /* the solution must be the least */
    bool may_skip;  /* if most puzzles reach the limit, later ones may be left `untouched` */
    search_result *results;
    const uint32_t *members; /* the puzzles to search, as indexes into the three arrays above */
    size_t member_count;
    search_watch watch;
} search_request;

static inline size_t lesser(size_t a, size_t b)
{
    return a < b ? a : b;
}

static inline bool search_is_cancelled(const search_watch *watch)
{
    return watch->is_cancelled && watch->is_cancelled(watch->context);
}

/* ---- The plain search, in plain.c ---- */

/* Answers the request for one puzzle, from the start. Abandons it after `leaves_left` dead ends and
 * solutions. */
sudoku_search_status plain_search(const search_request *request, size_t puzzle,
                                  uint64_t leaves_left);

/* Visits the solutions from the least upwards. */
sudoku_search_status plain_list(const uint8_t *puzzle, const search_watch *watch,
                                sudoku_search_visitor *visit, void *context);

#endif
