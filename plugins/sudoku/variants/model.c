#include "model.h"

#include "terms.h"

#include <gridrun/ext/rules.h>

const char model_row[] = "row", model_column[] = "column", model_box[] = "box";

static void state_house(gr_model *model, const char *name, gr_list cells)
{
    gr_begin_clue(model, name, cells);
    gr_all_different(model, cells);
}

static void state_clue(void *model, const struct clue *clue)
{
    gr_begin_clue(model, clue->kind->name, clue->cells);
    clue->kind->state(model, clue);
}

/* The givens come first, so that the rules after them have less to say. */
static void state_rules(gr_model *model)
{
    const struct model_data *data = model->puzzle->data;
    const struct rules *rules = data->rules;
    for (gr_clue given = {0}; gr_next_clue(model, &given);)
        gr_clause(model, GR_LIST(gr_is(model, given.cell, given.value)));
    if (data->barred_digit)
        gr_clause(model, GR_LIST(-gr_is(model, data->barred_cell, data->barred_digit)));
    for (int cell = 0; rules->candidates && cell < rules_cells(rules); cell++)
        for (int digit = 1; digit <= rules->side; digit++)
            if (!(rules->candidates[cell] >> (digit - 1) & 1))
                gr_clause(model, GR_LIST(-gr_is(model, cell, digit)));
    for (int i = 0; i < rules->side; i++) {
        state_house(model, model_box, region_cells(model, i));
        state_house(model, model_row, gr_line(model, i));
        state_house(model, model_column, gr_line(model, rules->side + i));
    }
    clues_visit(rules, state_clue, model);
    state_totals(model);
}

static const gr_genre genre = {.size = sizeof genre, .rules = state_rules};

/* Sets up the scratch's puzzle, which a task makes once. NULL if the task has failed. */
static const gr_reason *prepare(Scratch *scratch, struct model_data *data, const uint8_t *grid)
{
    gr_task *task = scratch->task;
    const gr_reason *reason = gr_host_extension(task, GR_REASON_ID);
    if (!scratch->puzzle && !scratch->has_failed)
        scratch->puzzle = reason->new_puzzle(task, &genre, data->rules->side, data->rules->side);
    scratch->has_failed |= !scratch->puzzle;
    if (scratch->has_failed)
        return NULL;
    scratch->puzzle->data = data;
    for (int cell = 0; cell < scratch->puzzle->cells; cell++)
        scratch->puzzle->clues[cell] = grid[cell] ? grid[cell] : GR_EMPTY;
    return reason;
}

static bool check(Scratch *scratch, gr_status status)
{
    scratch->has_failed |= status == GR_ERROR;
    return !scratch->has_failed;
}

static void copy_answer(uint8_t *grid, const int32_t *answer, int cells)
{
    for (int cell = 0; cell < cells; cell++)
        grid[cell] = answer[cell] == GR_OPEN ? 0 : (uint8_t)answer[cell];
}

struct taker {
    const struct general_query *query;
    uint8_t *next; /* in the query's solutions */
};

static void take_solution(void *context, const int32_t *answer)
{
    struct taker *taker = context;
    const int cells = rules_cells(taker->query->rules);
    uint8_t room[RULES_MAX_CELLS];
    uint8_t *grid = taker->next ? taker->next : room;
    copy_answer(grid, answer, cells);
    if (taker->next)
        taker->next += cells;
    if (taker->query->visit)
        taker->query->visit(taker->query->context, grid);
}

uint64_t model_count(Scratch *scratch, const struct general_query *query)
{
    struct model_data data = {query->rules, query->barred_cell, query->barred_digit};
    struct taker taker = {query, query->solutions};
    const gr_solution_fn take = query->solutions || query->visit ? take_solution : NULL;
    const gr_reason *reason = prepare(scratch, &data, query->grid);
    uint64_t count = 0;
    return reason && check(scratch, reason->solve(scratch->task, scratch->puzzle, query->limit,
                                                  take, &taker, &count))
               ? count
               : UNKNOWN_COUNT;
}

void model_forced(Scratch *scratch, const struct rules *rules, const uint8_t *grid, uint8_t *shared)
{
    struct model_data data = {.rules = rules};
    const gr_reason *reason = prepare(scratch, &data, grid);
    int32_t answer[RULES_MAX_CELLS] = {0};
    if (reason && check(scratch, reason->forced(scratch->task, scratch->puzzle, answer)))
        copy_answer(shared, answer, rules_cells(rules));
}

int model_level(Scratch *scratch, const struct rules *rules, const uint8_t *grid)
{
    struct model_data data = {.rules = rules};
    const gr_reason *reason = prepare(scratch, &data, grid);
    int32_t level = GR_LEVEL_ANY;
    return reason && check(scratch, reason->rate(scratch->task, scratch->puzzle, &level))
               ? level - GR_LEVEL_EASY
               : -1;
}

bool model_step(Scratch *scratch, const struct rules *rules, const uint8_t *grid,
                const gr_step **step)
{
    struct model_data data = {.rules = rules};
    const gr_reason *reason = prepare(scratch, &data, grid);
    int32_t count = 0;
    if (reason)
        check(scratch, reason->explain(scratch->task, scratch->puzzle, NULL, 1, step, &count));
    return count > 0;
}
