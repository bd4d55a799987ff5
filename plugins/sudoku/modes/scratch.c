#include "scratch.h"

#include "../general/clauses.h"
#include "../variants/model.h"

#include <stdlib.h>

/* The search asks the SAT solver once its restarts are this many dead ends long. Of several values
 * tried on hard 25x25 puzzles, this was the fastest. */
enum {
    SAT_COST = 300
};

/* The rules layer takes over a killer after this many dead ends. */
enum {
    KILLER_DEAD_ENDS = 2000,
    /* Which solution comes first is worth any wait up to 9x9. Above that, and for --first, the
     * limit is this divided by the square of the cells, as a dead end costs more on a large grid.
     */
    KILLER_BUDGET_FOR_ORDER = 300000000
};

static bool must_stop(void *context)
{
    const Scratch *scratch = context;
    return scratch->has_failed || gr_cancelled(scratch->task);
}

static enum oracle_answer ask_sat(void *context, const struct board *board, uint8_t *solution)
{
    Scratch *scratch = context;
    const gr_sat *sat = gr_host_extension(scratch->task, GR_SAT_ID);
    if (!sat || !clauses_can_express(board))
        return ORACLE_UNKNOWN;
    const gr_status status = clauses_solve(scratch->task, sat, board, solution);
    scratch->has_failed |= status == GR_ERROR;
    return status == GR_OK ? ORACLE_SOLVABLE : ORACLE_UNSOLVABLE;
}

void *new_scratch(gr_task *task)
{
    Scratch *scratch = calloc(1, sizeof *scratch);
    if (!scratch)
        return NULL;
    scratch->classic = sudoku_search_new(task->run->simd);
    scratch->general = general_new((struct general_hooks){scratch, must_stop, ask_sat, SAT_COST});
    if (!scratch->classic || !scratch->general) {
        free_scratch(scratch);
        return NULL;
    }
    sudoku_search_watch(scratch->classic, must_stop, scratch);
    return scratch;
}

void free_scratch(void *memory)
{
    Scratch *scratch = memory;
    sudoku_search_free(scratch->classic);
    sudoku_rater_free(scratch->rater);
    free(scratch->general);
    free(scratch);
}

Scratch *scratch_start(gr_task *task)
{
    Scratch *scratch = task->scratch;
    scratch->task = task;
    scratch->puzzle = NULL;
    scratch->has_failed = false;
    return scratch;
}

static bool check(Scratch *scratch, bool is_cancelled, bool is_out_of_memory)
{
    if (is_out_of_memory)
        gr_out_of_memory(scratch->task);
    scratch->has_failed |= is_cancelled || is_out_of_memory;
    return !scratch->has_failed;
}

bool scratch_prepare_rater(Scratch *scratch)
{
    if (!scratch->rater)
        scratch->rater = sudoku_rater_new();
    if (scratch->rater)
        sudoku_rater_watch(scratch->rater, scratch->task->cancel);
    return check(scratch, false, !scratch->rater);
}

bool scratch_check_classic(Scratch *scratch, sudoku_search_status status)
{
    return check(scratch, status == SUDOKU_SEARCH_CANCELLED, status == SUDOKU_SEARCH_NO_MEMORY);
}

bool scratch_check_rater(Scratch *scratch, enum sudoku_rate_status status)
{
    return check(scratch, status == SUDOKU_RATE_CANCELLED, false);
}

void *scratch_alloc(Scratch *scratch, size_t size)
{
    void *memory = scratch->has_failed ? NULL : gr_alloc(scratch->task, 1, size);
    scratch->has_failed = !memory;
    return memory;
}

static uint64_t count_in_general(Scratch *scratch, struct general_query query)
{
    uint64_t count = 0;
    const enum general_status status = general_search(scratch->general, &query, &count);
    return check(scratch, status == GENERAL_CANCELLED, false) && status == GENERAL_DONE
               ? count
               : UNKNOWN_COUNT;
}

/* The general search is the faster on most killers, and the rules layer on the hard ones. Which of
 * several solutions comes first is still the general search's choice, if it finds one in time. */
static uint64_t count_killer(Scratch *scratch, struct general_query query)
{
    uint8_t first[RULES_MAX_CELLS];
    struct general_query brief = query;
    struct general_query ordering = query;
    brief.most_dead_ends = KILLER_DEAD_ENDS;
    const size_t cells = (size_t)rules_cells(query.rules);
    if (cells > 81 || query.limit == 1)
        ordering.most_dead_ends = KILLER_BUDGET_FOR_ORDER / cells / cells;
    ordering.limit = 1;
    ordering.visit = NULL;
    ordering.solutions = first;
    if (query.visit)
        return count_in_general(scratch, ordering) == UNKNOWN_COUNT
                   ? model_count(scratch, &query)
                   : count_in_general(scratch, query);
    uint64_t count = count_in_general(scratch, brief);
    if (count != UNKNOWN_COUNT)
        return count;
    count = model_count(scratch, &query);
    if (query.solutions && count == query.limit && count_in_general(scratch, ordering) == 1 &&
        memcmp(query.solutions, first, cells) != 0) {
        memmove(query.solutions + (count - 1) * cells, query.solutions, cells);
        memcpy(query.solutions, first, cells);
    }
    return count;
}

uint64_t scratch_count(Scratch *scratch, struct general_query query)
{
    if (query.rules->clues)
        return model_count(scratch, &query);
    return query.rules->cages && !query.most_dead_ends ? count_killer(scratch, query)
                                                       : count_in_general(scratch, query);
}
