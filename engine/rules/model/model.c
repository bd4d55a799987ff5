#include "rules.h"

static Literal take_literal(Model *model, int32_t literal)
{
    const int64_t atom = llabs(literal) - GR_TRUE;
    REQUIRE(model, atom >= 0 && atom < model->solver->atoms,
            "give a cell or a number where a literal is needed; gr_is and gr_are make literals");
    return 2 * (Literal)atom + (literal < 0);
}

Literal *model_take_literals(Model *model, gr_list literals)
{
    Numbers *taken = &model->literals;
    REQUIRE(model, literals.count >= 0, "give a list of negative length");
    while (taken->capacity - 2 < literals.count)
        taken->items =
            vector_grow(model->workspace, taken->items, &taken->capacity, sizeof(Literal));
    for (int32_t i = 0; i < literals.count; i++)
        taken->items[i] = take_literal(model, literals.items[i]);
    return taken->items;
}

void model_check_variables(Model *model, gr_list variables)
{
    REQUIRE(model, variables.count >= 0, "give a list of negative length");
    for (int32_t i = 0; i < variables.count; i++)
        REQUIRE(model, variables.items[i] >= 0 && variables.items[i] < model->variables.count,
                "give a literal or GR_NOWHERE where a cell or a variable is needed");
}

gr_list model_copy_list(Model *model, gr_list list)
{
    REQUIRE(model, list.count >= 0, "give a list of negative length");
    const size_t size = (size_t)list.count * sizeof *list.items;
    return (gr_list){workspace_enlarge(model->workspace, list.items, size, size), list.count};
}

Model *model_for_rule(gr_model *shared)
{
    Model *model = model_of(shared);
    REQUIRE(model, !model->checking, "add something other than a clause in a check");
    return model;
}

void model_begin_rules(Model *model, Literal given)
{
    model->given = given;
    model->condition = model->both = ALWAYS;
}

Literal model_guard(Model *model)
{
    if (model->given == ALWAYS || model->condition == ALWAYS)
        return model->given == ALWAYS ? model->condition : model->given;
    if (model->both == ALWAYS) {
        model->both = solver_new_atoms(model->solver, 1);
        ADD_CLAUSE(model->solver, model->both, negate(model->given), negate(model->condition));
        ADD_CLAUSE(model->solver, negate(model->both), model->given);
        ADD_CLAUSE(model->solver, negate(model->both), model->condition);
    }
    return model->both;
}

void model_add_clause(Model *model, Literal *literals, int32_t count)
{
    if (model->condition != ALWAYS)
        literals[count++] = negate(model->condition);
    if (model->given != ALWAYS)
        literals[count++] = negate(model->given);
    if (!model->checking) {
        solver_add_clause(model->solver, literals, count);
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        if (is_true(model->solver, literals[i]))
            return;
    }
    for (int32_t i = 0; i <= count; i++)
        VECTOR_PUSH(model->workspace, model->objections, i < count ? literals[i] : -1);
}

/* ---- What the plugin calls ---- */

static gr_list new_list(gr_model *shared, int32_t capacity)
{
    Model *model = model_of(shared);
    REQUIRE(model, capacity >= 0, "ask for a list of negative length");
    return (gr_list){ALLOCATE(model->workspace, int32_t, capacity), 0};
}

static int32_t new_variable(gr_model *shared, int32_t lowest, int32_t highest)
{
    Model *model = model_for_rule(shared);
    REQUIRE(model, lowest >= 0 && lowest <= highest && highest <= MOST_VALUE,
            "have a variable whose values are not within 0 to 63");
    const int32_t values = highest - lowest + 1;
    Variable variable = {(int16_t)lowest, (int16_t)highest, ALWAYS};
    if (values > 1)
        variable.first = solver_new_atoms(model->solver, values == 2 ? 1 : values);
    if (values > 2) {
        Literal literals[MOST_VALUE + 1];
        for (int32_t i = 0; i < values; i++)
            literals[i] = variable_is(variable, lowest + i);
        rule_exactly_one(model->solver, literals, values);
    }
    VECTOR_PUSH(model->workspace, model->variables, variable);
    return model->variables.count - 1;
}

static int32_t is(gr_model *shared, int32_t variable, int32_t value)
{
    Model *model = model_of(shared);
    if (variable == GR_NOWHERE)
        return GR_FALSE;
    model_check_variables(model, (gr_list){&variable, 1});
    return literal_for_plugin(model_is(model, variable, value));
}

static int32_t holds(gr_model *shared, int32_t literal)
{
    Model *model = model_of(shared);
    REQUIRE(model, model->checking, "call gr_holds outside a check");
    return is_true(model->solver, take_literal(model, literal));
}

static void when(gr_model *shared, int32_t literal)
{
    Model *model = model_of(shared);
    model->condition = take_literal(model, literal);
    model->both = ALWAYS;
}

static void clause(gr_model *shared, gr_list literals)
{
    Model *model = model_of(shared);
    model_add_clause(model, model_take_literals(model, literals), literals.count);
}

static void add_check(gr_model *shared, gr_check_fn function)
{
    Model *model = model_for_rule(shared);
    VECTOR_PUSH(model->workspace, model->checks,
                ((Check){function, model->given, model->condition}));
}

static const gr_model_host host = {
    .size = sizeof host,
    .list = new_list,
    .variable = new_variable,
    .is = is,
    .holds = holds,
    .next_clue = clues_next,
    .begin_clue = clues_begin_own,
    .given = clues_given,
    .when = when,
    .clause = clause,
    .count = rule_count,
    .sum = rule_sum,
    .all_different = rule_all_different,
    .different_sum = rule_different_sum,
    .table = rule_table,
    .automaton = rule_automaton,
    .runs = rule_runs,
    .filter = rule_filter,
    .connected = rule_connected,
    .regions = rule_regions,
    .islands = rule_islands,
    .one_loop = rule_loop,
    .check = add_check,
};

/* ---- The model as a whole ---- */

/* The mark on the side between two cells, of which one may be off the board. */
static void add_side(Model *model, int32_t one, int32_t other)
{
    const gr_puzzle *puzzle = model->puzzle;
    const int32_t edges = puzzle->genre->edges;
    const bool shut =
        edges == GR_EDGES_ACROSS && (gr_is_wall(puzzle, one) || gr_is_wall(puzzle, other));
    new_variable(&model->shared, edges == GR_EDGES_BORDERS && (one < 0 || other < 0), !shut);
}

static void add_marks(Model *model)
{
    const gr_puzzle *puzzle = model->puzzle;
    for (int32_t cell = 0; cell < puzzle->cells; cell++) {
        const bool wall = gr_is_wall(puzzle, cell);
        new_variable(&model->shared, wall ? 0 : puzzle->lowest, wall ? 0 : puzzle->highest);
    }
    for (int32_t across = 0; across < 2 && puzzle->genre->edges; across++) {
        for (int32_t row = 0; row < puzzle->rows + !across; row++) {
            for (int32_t column = 0; column < puzzle->columns + across; column++)
                add_side(model, gr_at(puzzle, row - !across, column - across),
                         gr_at(puzzle, row, column));
        }
    }
    model->mark_atoms = model->solver->atoms;
}

Model *model_new(Workspace *workspace, const gr_puzzle *puzzle, void (*rules)(gr_model *model),
                 ClueUse clue_use)
{
    Model *model = ALLOCATE(workspace, Model, 1);
    const int32_t expected_atoms = puzzle->marks + puzzle->cells * puzzle->highest + 16;
    *model = (Model){.shared = {.size = sizeof model->shared, .host = &host, .puzzle = puzzle},
                     .puzzle = puzzle,
                     .workspace = workspace,
                     .solver = solver_new(workspace, expected_atoms),
                     .clue_use = clue_use};
    add_marks(model);
    rules(&model->shared);
    model_begin_rules(model, ALWAYS);
    return model;
}

static bool run_checks(void *context)
{
    Model *model = context;
    model->objections.count = 0;
    model->checking = true;
    for (int32_t i = 0; i < model->checks.count; i++) {
        model->given = model->checks.items[i].given;
        model->condition = model->checks.items[i].condition;
        model->checks.items[i].function(&model->shared);
    }
    model->checking = false;
    if (model->objections.count == 0)
        return true;
    search_restart(model->search);
    Literal *literals = model->objections.items;
    for (int32_t start = 0, i = 0; i < model->objections.count; i++) {
        if (literals[i] < 0) {
            solver_add_clause(model->solver, literals + start, i - start);
            start = i + 1;
        }
    }
    return false;
}

Search *model_search(Model *model)
{
    if (!model->search) {
        model->search = search_new(model->solver);
        model->search->approve = run_checks;
        model->search->context = model;
    }
    return model->search;
}

Search *model_search_after_trials(Model *model)
{
    Search *search = model_search(model);
    search_probe(search, model->mark_atoms);
    search_order_by_trials(search, model->mark_atoms);
    if (!model->solver->unsolvable && model->solver->trail_count < model->solver->atoms)
        runs_encode(model);
    return search;
}

void model_prefer(const Model *model, const int32_t *answer)
{
    for (int32_t mark = 0; mark < model->puzzle->marks; mark++)
        search_prefer(model->search, model_is(model, mark, answer[mark]));
}

void model_read(const Model *model, int32_t *answer)
{
    for (int32_t mark = 0; mark < model->puzzle->marks; mark++)
        answer[mark] = model_value(model, mark);
}
