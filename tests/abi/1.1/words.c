/* Frozen with ABI 1.1: every rule of the model, and the solver behind gridrun.reason/1. A case is
 * the number of a row of `trials`, a rule on a board so small that its count is known. */
#include "gridrun/ext/rules.h"

static void sum(gr_model *model)
{
    gr_sum(model, gr_all_cells(model), (const int32_t[]){1, 2, -1}, 5, 6);
}

static void latin_square(gr_model *model)
{
    for (int32_t line = 0; line < model->puzzle->rows + model->puzzle->columns; line++)
        gr_all_different(model, gr_line(model, line));
}

static void different_sum(gr_model *model)
{
    gr_different_sum(model, gr_block(model, 0, 1, 2), 4);
}

static void table(gr_model *model)
{
    gr_table(model, gr_all_cells(model), GR_LIST(1, 2, 3, 3, 2, 1, 2, 2, 2, 1, 1, 3));
}

/* No more than numbers[0] ones in a row. */
static int32_t read_ones(int32_t ones, int32_t value, const int32_t *numbers)
{
    return value != 1 ? 0 : ones < numbers[0] ? ones + 1 : -1;
}

static void automaton(gr_model *model)
{
    gr_automaton(model, gr_all_cells(model), read_ones, GR_LIST(1));
}

static void runs(gr_model *model)
{
    gr_runs(model, gr_until_clue(model, gr_line(model, 0)), GR_LIST(2, 1));
}

static int32_t bar_value(uint64_t *values, int32_t count, const int32_t *numbers)
{
    for (int32_t i = 0; i < count; i++) {
        if (!(values[i] &= ~((uint64_t)1 << numbers[0])))
            return 0;
    }
    return 1;
}

static void filter(gr_model *model)
{
    gr_filter(model, gr_neighbours(model, 1), bar_value, GR_LIST(2));
}

static void connected(gr_model *model)
{
    gr_connected(model, gr_all_cells(model), gr_are(model, gr_all_cells(model), 1));
    gr_most_in_2x2(model, 1, 3);
}

static void dominoes(gr_model *model)
{
    gr_regions(model, gr_are(model, gr_all_cells(model), 1), 2);
}

static void islands(gr_model *model)
{
    gr_islands(model, gr_are(model, gr_all_cells(model), 1),
               (const int32_t[]){GR_EMPTY, 2, GR_EMPTY, GR_EMPTY, GR_EMPTY, GR_OPEN});
}

static void loop(gr_model *model)
{
    gr_one_loop(model);
}

static void loop_past_a_corner(gr_model *model)
{
    gr_one_loop(model);
    gr_count(model, gr_edges(model, 0), 2, 2);
    gr_clause(model, GR_LIST(gr_edge(model, 1, GR_EAST), GR_FALSE));
}

/* The two cells are equal, whichever value a free variable takes to say so. */
static void condition(gr_model *model)
{
    const int32_t shared = gr_variable(model, 1, 3);
    for (int32_t value = 1; value <= 3; value++) {
        gr_when(model, gr_is(model, shared, value));
        gr_count(model, gr_are(model, gr_all_cells(model), value), 2, 2);
    }
    gr_when(model, GR_TRUE);
}

static void refuse_equal_ends(gr_model *model)
{
    for (int32_t value = 1; value <= 3; value++) {
        const int32_t first = gr_is(model, 0, value), last = gr_is(model, 2, value);
        if (gr_holds(model, first) && gr_holds(model, last))
            gr_clause(model, GR_LIST(-first, -last));
    }
}

static void check(gr_model *model)
{
    gr_check(model, refuse_equal_ends);
}

static void given(gr_model *model)
{
    gr_clause(model, GR_LIST(-gr_given(model, 0), gr_is(model, 1, gr_clue_in(model->puzzle, 0))));
}

static void one_answer(gr_model *model)
{
    gr_begin_clue(model, "pair", gr_all_cells(model));
    gr_sum(model, gr_all_cells(model), NULL, 6, 6);
    gr_begin_clue(model, NULL, gr_new_list(model, 0));
}

static void clash(gr_model *model)
{
    one_answer(model);
    gr_begin_clue(model, "dot", GR_LIST(0));
    gr_clause(model, GR_LIST(gr_is(model, 0, 1)));
}

#define NUMBERS(fn)                                                                                \
    {                                                                                              \
        .size = sizeof(gr_genre), .highest = 3, .rules = (fn)                                      \
    }
#define SHADING(fn, kind)                                                                          \
    {                                                                                              \
        .size = sizeof(gr_genre), .letters = "-x", .edges = (kind), .rules = (fn)                  \
    }

static const struct {
    int32_t rows, columns;
    gr_genre genre;
} trials[] = {
    {1, 3, NUMBERS(sum)},
    {3, 3, NUMBERS(latin_square)},
    {1, 2, NUMBERS(different_sum)},
    {1, 3, NUMBERS(table)},
    {1, 6, SHADING(automaton, GR_EDGES_NONE)},
    {1, 6, SHADING(runs, GR_EDGES_NONE)},
    {1, 3, NUMBERS(filter)},
    {2, 2, SHADING(connected, GR_EDGES_NONE)},
    {1, 5, SHADING(dominoes, GR_EDGES_NONE)},
    {1, 6, SHADING(islands, GR_EDGES_NONE)},
    {3, 3, SHADING(loop, GR_EDGES_ALONG)},
    {3, 3, {.size = sizeof(gr_genre), .edges = GR_EDGES_ACROSS, .rules = loop_past_a_corner}},
    {1, 2, NUMBERS(condition)},
    {1, 3, NUMBERS(check)},
    {1, 2, NUMBERS(given)},
    {1, 2, NUMBERS(one_answer)},
    {1, 2, NUMBERS(clash)},
};

typedef struct Case {
    int64_t trial;
    uint64_t count, taken;
    int32_t level, forced[40], step_count;
    const gr_step *step;
} Case;

static gr_status parse(gr_task *task)
{
    const int64_t last = sizeof trials / sizeof *trials - 1;
    ((Case *)task->data)->trial = gr_read_integer(task, "the trial", 0, last);
    return task->status;
}

static void take(void *item, const int32_t *answer)
{
    ((Case *)item)->taken += answer != NULL;
}

static gr_status solve(gr_task *task)
{
    Case *item = task->data;
    const gr_reason *reason = gr_host_extension(task, GR_REASON_ID);
    gr_puzzle *puzzle = reason->new_puzzle(task, &trials[item->trial].genre,
                                           trials[item->trial].rows, trials[item->trial].columns);
    if (!puzzle)
        return GR_ERROR;
    if (puzzle->genre->rules == given)
        puzzle->clues[0] = 2;
    reason->explain(task, puzzle, NULL, 1, &item->step, &item->step_count);
    if (reason->solve(task, puzzle, 1000, take, item, &item->count) == GR_OK) {
        reason->forced(task, puzzle, item->forced);
        reason->rate(task, puzzle, &item->level);
    }
    return task->status;
}

static void print(gr_task *task)
{
    const Case *item = task->data;
    const gr_step *step = item->step;
    gr_printf(task, "%d", item->count == item->taken ? (int)item->count : -1);
    if (item->level == GR_LEVEL_EASY && step->kind == GR_STEP_FORCED)
        gr_printf(task, ":%d=%d,%s", item->forced[0], step->answer[0], step->clues[0].name);
    if (step->kind == GR_STEP_CLASH && step->clues[0].kind == GR_CLUE_OWN)
        gr_printf(task, ":%d-clues", step->clue_count);
    gr_printf(task, "\n");
}

const gr_plugin gridrun_plugin = {
    .abi = GR_ABI,
    .name = "words",
    .flags = GR_PARALLEL,
    .data_size = sizeof(Case),
    .parse = parse,
    .solve = solve,
    .print = print,
    .required = (const char *const[]){GR_REASON_ID, NULL},
};
