/* How many of some literals hold. The simplest cases become clauses. */
#include "rules.h"

typedef struct Count {
    Rule rule;
    Literal guard;
    int32_t most[2]; /* how many may be true, and how many false */
    int32_t count;
    Literal literals[];
} Count;

/* A detail's low bit says whether it was the false literals that were at their limit. */
enum {
    BROKEN = 2
};

static bool propagate(Solver *solver, Rule *rule)
{
    const Count *count = (Count *)rule;
    if (is_false(solver, count->guard))
        return true;
    int32_t found[2] = {0, 0};
    for (int32_t i = 0; i < count->count; i++) {
        found[0] += is_true(solver, count->literals[i]);
        found[1] += is_false(solver, count->literals[i]);
    }
    for (int32_t side = 0; side < 2; side++) {
        if (found[side] > count->most[side])
            return rule_imply(solver, rule, negate(count->guard), BROKEN | side);
    }
    const int32_t side = found[0] < count->most[0];
    if (found[side] < count->most[side] || found[0] + found[1] == count->count ||
        !is_true(solver, count->guard))
        return true;
    for (int32_t i = 0; i < count->count; i++) {
        if (is_open(solver, count->literals[i]))
            rule_imply(solver, rule, count->literals[i] ^ !side, side);
    }
    return true;
}

static void explain(Solver *solver, Rule *rule, int32_t detail, int32_t position)
{
    const Count *count = (Count *)rule;
    const int32_t side = detail & 1;
    if (!(detail & BROKEN))
        solver_because(solver, count->guard);
    for (int32_t i = 0; i < count->count; i++) {
        if (was_true(solver, count->literals[i] ^ side, position))
            solver_because(solver, count->literals[i] ^ side);
    }
}

static void add_rule(Model *model, const Literal *literals, int32_t length, const int32_t most[2])
{
    static const RuleKind kind = {.propagate = propagate, .explain = explain};
    Solver *solver = model->solver;
    Count *count = solver_add_rule(solver, &kind, sizeof *count + (size_t)length * sizeof(Literal));
    count->guard = model_guard(model);
    count->count = length;
    memcpy(count->most, most, sizeof count->most);
    memcpy(count->literals, literals, (size_t)length * sizeof(Literal));
    solver_watch(solver, count->guard, &count->rule);
    for (int32_t side = 0; side < 2; side++) {
        for (int32_t i = 0; i < length && most[side] < length; i++)
            solver_watch(solver, literals[i] ^ side, &count->rule);
    }
}

static void negate_all(Literal *literals, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        literals[i] = negate(literals[i]);
}

/* States that at most so many of the literals hold, if the solver has a plainer way than a rule. */
static bool add_plainly(Model *model, Literal *literals, int32_t count, int32_t most)
{
    if (most == 0) {
        for (int32_t i = 0; i < count; i++)
            model_add_clause(model, (Literal[3]){negate(literals[i])}, 1);
    } else if (most == count - 1) {
        Literal *clause = ALLOCATE(model->workspace, Literal, count + 2);
        for (int32_t i = 0; i < count; i++)
            clause[i] = negate(literals[i]);
        model_add_clause(model, clause, count);
    } else if (most == 1 && count > 2 && model->given == ALWAYS && model->condition == ALWAYS) {
        solver_add_at_most_one(model->solver, literals, count);
    } else {
        return most >= count;
    }
    return true;
}

static void add_count(Model *model, Literal *literals, int32_t length, int64_t least, int64_t most)
{
    int32_t count = 0;
    for (int32_t i = 0; i < length; i++) {
        const bool holds = is_true(model->solver, literals[i]);
        least -= holds;
        most -= holds;
        if (is_open(model->solver, literals[i]))
            literals[count++] = literals[i];
    }
    least = MAX(least, 0);
    most = MIN(most, count);
    if (least > most) {
        model_add_clause(model, (Literal[2]){0}, 0);
        return;
    }
    int32_t limits[2] = {(int32_t)most, count - (int32_t)least};
    for (int32_t side = 0; side < 2; side++) {
        if (add_plainly(model, literals, count, limits[side]))
            limits[side] = count;
        negate_all(literals, count);
    }
    if (limits[0] < count || limits[1] < count)
        add_rule(model, literals, count, limits);
}

void rule_count(gr_model *shared, gr_list literals, int32_t least, int32_t most)
{
    Model *model = model_for_rule(shared);
    add_count(model, model_take_literals(model, literals), literals.count, least, most);
}

void rule_exactly_one(Solver *solver, Literal *literals, int32_t count)
{
    solver_add_at_most_one(solver, literals, count);
    solver_add_clause(solver, literals, count);
}

void rule_all_different(gr_model *shared, gr_list variables)
{
    Model *model = model_for_rule(shared);
    model_check_variables(model, variables);
    int32_t lowest = MOST_VALUE, highest = 0;
    for (int32_t i = 0; i < variables.count; i++) {
        lowest = MIN(lowest, model->variables.items[variables.items[i]].lowest);
        highest = MAX(highest, model->variables.items[variables.items[i]].highest);
    }
    /* With no value to spare, each must be used. */
    const int32_t least = variables.count > highest - lowest;
    Literal *literals = ALLOCATE(model->workspace, Literal, variables.count);
    for (int32_t value = lowest; value <= highest; value++) {
        for (int32_t i = 0; i < variables.count; i++)
            literals[i] = model_is(model, variables.items[i], value);
        add_count(model, literals, variables.count, least, 1);
    }
}
