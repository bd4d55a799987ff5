#include "solve.h"

#include "../grid/minlex.h"
#include "explain.h"
#include "generate.h"
#include "minimize.h"

#include <inttypes.h>

enum {
    PATIENCE_FOR_A_DOUBT = 1000 /* dead ends */
};

/* ---- None, one or several ---- */

static void find_solutions(struct workshop *workshop, struct batch *batch)
{
    const bool is_any_enough = settings_of(workshop->task)->first;
    if (rules_are_classic(&batch->rules)) {
        const sudoku_search_batch work = {
            .goal = is_any_enough ? SUDOKU_GOAL_ANY : SUDOKU_GOAL_UNIQUE,
            .count = workshop->task->count,
            .puzzles = batch->puzzles,
            .puzzle_stride = CLASSIC_STRIDE,
            .solutions = batch->solutions,
            .solution_stride = CLASSIC_STRIDE,
            .zero = '0',
            .verdicts = batch->verdicts,
        };
        workshop_check_classic(workshop, sudoku_search_solve(workshop->classic, &work));
        return;
    }
    uint8_t grids[2 * RULES_MAX_CELLS] = {0};
    const struct general_query query = {
        .rules = &batch->rules, .grid = batch->puzzles, .limit = is_any_enough ? 1 : 2};
    batch->verdicts[0] = (uint8_t)workshop_find(workshop, query, grids);
    memcpy(batch->solutions, grids, (size_t)rules_cells(&batch->rules));
}

/* ---- Counting and listing ---- */

static void note_count(struct batch *batch, uint64_t index, uint64_t count)
{
    batch->findings[index].count = count;
    batch->verdicts[index] =
        count < SUDOKU_VERDICT_SEVERAL ? (uint8_t)count : SUDOKU_VERDICT_SEVERAL;
}

static void count_solutions(struct workshop *workshop, struct batch *batch)
{
    const gr_task *task = workshop->task;
    const uint64_t limit = settings_of(task)->limit;
    if (!rules_are_classic(&batch->rules)) {
        const struct general_query query = {
            .rules = &batch->rules, .grid = batch->puzzles, .limit = limit};
        note_count(batch, 0, workshop_search(workshop, query));
        return;
    }
    uint64_t *counts = workshop_alloc(workshop, task->count * sizeof *counts);
    if (counts && workshop_check_classic(
                      workshop, sudoku_search_count(workshop->classic, batch->puzzles,
                                                    CLASSIC_STRIDE, task->count, limit, counts)))
        for (uint64_t index = 0; index < task->count; index++)
            note_count(batch, index, counts[index]);
}

struct listing {
    struct workshop *workshop;
    struct solution_list **end;
    size_t cells;
    uint64_t count;
};

static bool list_solution(void *context, const uint8_t *solution)
{
    struct listing *listing = context;
    struct solution_list *entry = workshop_alloc(listing->workshop, sizeof *entry + listing->cells);
    if (!entry)
        return false;
    memcpy(entry->grid, solution, listing->cells);
    *listing->end = entry;
    listing->end = &entry->next;
    return ++listing->count < settings_of(listing->workshop->task)->limit;
}

static void list_general_solution(void *context, uint64_t index, const uint8_t *solution)
{
    (void)index;
    list_solution(context, solution);
}

static void list_solutions(struct workshop *workshop, struct batch *batch, uint64_t index)
{
    const uint64_t limit = settings_of(workshop->task)->limit;
    struct listing listing = {workshop, &batch->findings[index].solutions,
                              (size_t)rules_cells(&batch->rules), 0};
    uint8_t puzzle[RULES_MAX_CELLS];
    batch_puzzle(batch, index, puzzle);
    if (rules_are_classic(&batch->rules))
        workshop_check_classic(
            workshop, sudoku_search_list(workshop->classic, puzzle, list_solution, &listing));
    else
        workshop_search(workshop, (struct general_query){.rules = &batch->rules,
                                                         .grid = puzzle,
                                                         .limit = limit,
                                                         .visit = list_general_solution,
                                                         .context = &listing});
    note_count(batch, index, listing.count);
    if (listing.count == limit)
        gr_warn(workshop->task, NULL,
                "the list stops at %" PRIu64 " solutions and there may be more: see --limit",
                limit);
}

/* ---- The other modes ---- */

static void rate_puzzle(struct workshop *workshop, struct batch *batch, uint64_t index)
{
    uint8_t puzzle[RULES_MAX_CELLS];
    uint8_t solution[RULES_MAX_CELLS];
    if (batch->verdicts[index] == SUDOKU_VERDICT_ONE)
        workshop_check_rater(workshop,
                             sudoku_rate(workshop->rater, batch_puzzle(batch, index, puzzle),
                                         batch_solution(batch, index, solution),
                                         SUDOKU_RATE_NO_CEILING, &batch->findings[index].rating));
}

static void find_canonical_form(struct workshop *workshop, struct batch *batch, uint64_t index)
{
    uint8_t puzzle[RULES_MAX_CELLS];
    uint8_t *least = workshop_alloc(workshop, (size_t)rules_cells(&batch->rules));
    batch->findings[index].rewritten = least;
    batch->verdicts[index] = SUDOKU_VERDICT_ONE;
    if (least && !minlex_form(&batch->rules, batch_puzzle(batch, index, puzzle), least))
        gr_error(workshop->task, NULL, "this grid is too large and too full for a canonical form");
}

/* Nothing in a plain 6x6 says whether its boxes are wide or tall. */
static void doubt_the_boxes(struct workshop *workshop, const struct batch *batch)
{
    struct rules turned = batch->rules;
    if (turned.box_rows == turned.box_columns || settings_of(workshop->task)->box.side ||
        batch->game_id.before.length)
        return;
    turned.box_rows = batch->rules.box_columns;
    turned.box_columns = batch->rules.box_rows;
    const struct general_query query = {
        .rules = &turned, .grid = batch->puzzles, .limit = 1, .patience = PATIENCE_FOR_A_DOUBT};
    if (workshop_search(workshop, query) == 1)
        gr_warn(workshop->task, NULL,
                "this has a solution if its boxes are tall and not wide; give --box %dx%d",
                turned.box_rows, turned.box_columns);
}

static gr_status check_kind(gr_task *task, const struct rules *rules)
{
    const enum mode mode = settings_of(task)->mode;
    if (mode == MODE_RATE && !rules_are_classic(rules))
        return gr_error(task, NULL, "only a classic 9x9 sudoku can be rated");
    if (mode == MODE_CANONICAL && (rules->diagonal || rules->regions || rules->cages))
        return gr_error(task, NULL, "a diagonal, jigsaw or killer sudoku has no canonical form");
    return GR_OK;
}

static void work_on_all(struct workshop *workshop, struct batch *batch, enum mode mode)
{
    if (mode == MODE_COUNT)
        count_solutions(workshop, batch);
    else if (mode == MODE_GENERATE)
        generate_puzzles(workshop, batch);
    else if (mode != MODE_ALL && mode != MODE_CANONICAL)
        find_solutions(workshop, batch);
    if (mode == MODE_MINIMIZE && !workshop->has_failed)
        minimize_puzzles(workshop, batch);
}

static void work_on_one(struct workshop *workshop, struct batch *batch, enum mode mode)
{
    gr_task *task = workshop->task;
    const uint64_t index = task->index;
    const bool explains = mode == MODE_EXPLAIN || mode == MODE_HINT;
    if (mode == MODE_ALL)
        list_solutions(workshop, batch, index);
    else if (mode == MODE_RATE)
        rate_puzzle(workshop, batch, index);
    else if (mode == MODE_CANONICAL)
        find_canonical_form(workshop, batch, index);

    if (batch->verdicts[index] == SUDOKU_VERDICT_NONE) {
        task->cases[index].status = GR_UNSOLVABLE;
        doubt_the_boxes(workshop, batch);
        if (explains || task->run->output != GR_OUTPUT_TEXT)
            explain_blame(workshop, batch, index);
    }
    if (explains)
        explain_puzzle(workshop, batch, index);
    else if (batch->verdicts[index] == SUDOKU_VERDICT_SEVERAL && mode != MODE_COUNT &&
             mode != MODE_ALL)
        gr_warn(task, NULL, "this puzzle has several solutions");
}

gr_status solve_batch(gr_task *task)
{
    const enum mode mode = settings_of(task)->mode;
    struct workshop *workshop = workshop_open(task);
    struct batch *batch = task->data;
    if (check_kind(task, &batch->rules) != GR_OK)
        return GR_OK; /* the batch's one case is marked */
    if (!batch_make_room(task))
        return GR_ERROR;
    work_on_all(workshop, batch, mode);
    for (uint64_t index = 0; index < task->count && !workshop->has_failed; index++) {
        if (mode == MODE_GENERATE ||
            (mode == MODE_SOLVE && batch->verdicts[index] == SUDOKU_VERDICT_ONE))
            continue;
        task->index = index;
        work_on_one(workshop, batch, mode);
        workshop->has_failed |= gr_cancelled(task);
    }
    return workshop->has_failed ? GR_ERROR : GR_OK;
}
