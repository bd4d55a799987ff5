/* The search for every sudoku but the classic 9x9: other sizes, diagonals, jigsaws and killers. */
#ifndef SUDOKU_GENERAL_GENERAL_H
#define SUDOKU_GENERAL_GENERAL_H

#include "board.h"

enum oracle_answer {
    ORACLE_UNKNOWN,
    ORACLE_SOLVABLE,
    ORACLE_UNSOLVABLE
};

/* What the search may ask of its owner. Either function may be NULL. */
struct general_hooks {
    void *context;
    bool (*is_cancelled)(void *context);
    /* Decides, by stronger means than ours, whether the board's open candidates hold a solution,
     * and writes one as a grid. The same board must get the same answer every time. */
    enum oracle_answer (*ask_oracle)(void *context, const struct board *board, uint8_t *solution);
    long oracle_cost; /* in dead ends: it is asked once restarts have grown this long */
};

struct general_query {
    const struct rules *rules;
    const uint8_t *grid;
    uint64_t limit; /* stop at this many solutions; at least 1 */

    /* The rest is optional. */
    uint64_t seed;          /* decides the order in which the solutions come */
    const uint8_t *similar; /* a full grid that solutions are expected to resemble */
    int barred_cell;        /* this cell may not hold `barred_digit`, if that is not 0 */
    uint8_t barred_digit;
    long most_dead_ends; /* give up after this many dead ends, and never ask the oracle */
    uint8_t *solutions;  /* room for `limit` grids, which are written one after another */
    bool (*visit)(void *context, const uint8_t *solution); /* false ends the search */
    void *context;
};

enum general_status {
    GENERAL_DONE,
    GENERAL_GAVE_UP,
    GENERAL_CANCELLED
};

/* One thread's working memory. Release it with free(). NULL when out of memory. */
struct general;
struct general *general_new(struct general_hooks hooks);

/* Finds solutions, each once, in an order that depends on the query alone. */
enum general_status general_search(struct general *search, const struct general_query *query,
                                   uint64_t *count);

#endif
