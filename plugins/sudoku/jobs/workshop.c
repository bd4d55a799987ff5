#include "workshop.h"

#include "../general/clauses.h"

#include <stdlib.h>

/* In dead ends; the best of several tried on hard 25x25 puzzles. */
enum {
    SAT_COST = 300
};

static bool must_stop(void *context)
{
    const struct workshop *workshop = context;
    return workshop->has_failed || gr_cancelled(workshop->task);
}

static enum oracle_answer ask_sat(void *context, const struct board *board, uint8_t *solution)
{
    struct workshop *workshop = context;
    const gr_sat *sat = gr_host_extension(workshop->task, GR_SAT_ID);
    if (!sat || !clauses_can_express(board))
        return ORACLE_UNKNOWN;
    const gr_status status = clauses_solve(workshop->task, sat, board, solution);
    workshop->has_failed |= status == GR_ERROR;
    return status == GR_OK ? ORACLE_SOLVABLE : ORACLE_UNSOLVABLE;
}

void *workshop_new(gr_task *task)
{
    const struct settings *settings = settings_of(task);
    const bool rates = settings->wants_rating || settings->mode == MODE_RATE ||
                       settings->mode == MODE_EXPLAIN || settings->mode == MODE_HINT;
    struct workshop *workshop = calloc(1, sizeof *workshop);
    if (!workshop)
        return NULL;
    workshop->classic = sudoku_search_new(task->run->simd);
    workshop->general = general_new((struct general_hooks){workshop, must_stop, ask_sat, SAT_COST});
    workshop->rater = rates ? sudoku_rater_new(NULL) : NULL;
    if (!workshop->classic || !workshop->general || (rates && !workshop->rater)) {
        workshop_free(workshop);
        return NULL;
    }
    sudoku_search_watch(workshop->classic, must_stop, workshop);
    return workshop;
}

void workshop_free(void *scratch)
{
    struct workshop *workshop = scratch;
    if (workshop->classic)
        sudoku_search_free(workshop->classic);
    if (workshop->rater)
        sudoku_rater_free(workshop->rater);
    free(workshop->general);
    free(workshop);
}

struct workshop *workshop_open(gr_task *task)
{
    struct workshop *workshop = task->scratch;
    workshop->task = task;
    workshop->has_failed = false;
    if (workshop->rater)
        sudoku_rater_watch(workshop->rater, task->cancel);
    return workshop;
}

static bool check(struct workshop *workshop, bool is_cancelled, bool is_out_of_memory)
{
    if (is_out_of_memory)
        gr_out_of_memory(workshop->task);
    workshop->has_failed |= is_cancelled || is_out_of_memory;
    return !workshop->has_failed;
}

bool workshop_check_classic(struct workshop *workshop, sudoku_search_status status)
{
    return check(workshop, status == SUDOKU_SEARCH_CANCELLED, status == SUDOKU_SEARCH_NO_MEMORY);
}

bool workshop_check_rater(struct workshop *workshop, enum sudoku_rate_status status)
{
    return check(workshop, status == SUDOKU_RATE_CANCELLED, status == SUDOKU_RATE_NO_MEMORY);
}

void *workshop_alloc(struct workshop *workshop, size_t size)
{
    void *memory = workshop->has_failed ? NULL : gr_alloc(workshop->task, 1, size);
    workshop->has_failed = !memory;
    return memory;
}

uint64_t workshop_search(struct workshop *workshop, struct general_query query)
{
    uint64_t count = 0;
    const enum general_status status = general_search(workshop->general, &query, &count);
    return check(workshop, status == GENERAL_CANCELLED, false) && status == GENERAL_DONE
               ? count
               : WORKSHOP_UNKNOWN;
}

struct shelf {
    uint8_t *grids;
    size_t cells;
};

static void shelve(void *context, uint64_t index, const uint8_t *solution)
{
    const struct shelf *shelf = context;
    memcpy(shelf->grids + index * shelf->cells, solution, shelf->cells);
}

uint64_t workshop_find(struct workshop *workshop, struct general_query query, uint8_t *grids)
{
    struct shelf shelf = {grids, (size_t)rules_cells(query.rules)};
    query.visit = shelve;
    query.context = &shelf;
    return workshop_search(workshop, query);
}
