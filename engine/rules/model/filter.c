/* A rule that is a plain function from the variables' possible values to fewer of them.
 *
 * The function need not say why it removed a value. To explain that, this file forgets what is
 * known of one variable after another, and asks the function whether the value is still removed.
 */
#include "rules.h"

typedef struct Filter {
    Rule rule;
    Literal guard;
    gr_filter_fn narrow;
    const int32_t *numbers;
    struct Domains *domains;
    int32_t count;
    Variable variables[];
} Filter;

/* Two sets of values for each variable of the longest filter. */
typedef struct Domains {
    uint64_t *known, *narrowed;
    int32_t capacity;
} Domains;

/* Otherwise a detail is a variable's place times 64, plus the value that it lost. */
enum {
    BROKEN = -1
};

static uint64_t bit(int32_t value)
{
    return UINT64_C(1) << value;
}

static uint64_t values_now(const Solver *solver, Variable variable)
{
    const int8_t *values = solver->values + variable.first;
    const int32_t span = variable.highest - variable.lowest;
    if (span == 1)
        return (uint64_t)((values[0] <= 0) | (values[0] >= 0) << 1) << variable.lowest;
    uint64_t set = 0;
    for (int32_t i = span; i >= 0; i--)
        set = set << 1 | (values[2 * i] >= 0);
    return set << variable.lowest;
}

static uint64_t values_before(const Solver *solver, Variable variable, int32_t position)
{
    uint64_t set = 0;
    for (int32_t value = variable.lowest; value <= variable.highest; value++)
        set |= was_true(solver, negate(variable_is(variable, value)), position) ? 0 : bit(value);
    return set;
}

/* Narrows a copy of the known values. False if the rule cannot hold. */
static bool run(const Filter *filter)
{
    const Domains *domains = filter->domains;
    memcpy(domains->narrowed, domains->known, (size_t)filter->count * sizeof(uint64_t));
    if (!filter->narrow(domains->narrowed, filter->count, filter->numbers))
        return false;
    bool sound = true;
    for (int32_t i = 0; i < filter->count; i++)
        sound &= (domains->narrowed[i] & domains->known[i]) != 0;
    return sound;
}

static bool propagate(Solver *solver, Rule *rule)
{
    const Filter *filter = (Filter *)rule;
    const Domains *domains = filter->domains;
    if (is_false(solver, filter->guard))
        return true;
    for (int32_t i = 0; i < filter->count; i++) {
        domains->known[i] = values_now(solver, filter->variables[i]);
        if (!domains->known[i])
            return true; /* The variable's own clause reports this. */
    }
    if (!run(filter))
        return rule_imply(solver, rule, negate(filter->guard), BROKEN);
    for (int32_t i = 0; i < filter->count && is_true(solver, filter->guard); i++) {
        for (uint64_t lost = domains->known[i] & ~domains->narrowed[i]; lost; lost &= lost - 1) {
            const int32_t value = __builtin_ctzll(lost);
            if (!rule_imply(solver, rule, negate(variable_is(filter->variables[i], value)),
                            i * 64 + value))
                return false;
        }
    }
    return true;
}

/* Changes what is known of a variable, if what is being explained still follows then. */
static bool try_knowing(const Filter *filter, int32_t detail, int32_t i, uint64_t values)
{
    const Domains *domains = filter->domains;
    const uint64_t before = domains->known[i];
    domains->known[i] = values;
    if (!run(filter) || (detail != BROKEN && !(domains->narrowed[detail / 64] & bit(detail % 64))))
        return true;
    domains->known[i] = before;
    return false;
}

static void cite(Solver *solver, Variable variable, uint64_t values, uint64_t at_first,
                 int32_t position)
{
    const Literal only = variable_is(variable, __builtin_ctzll(values));
    if (!(values & (values - 1)) && was_true(solver, only, position)) {
        solver_because(solver, only);
        return;
    }
    for (uint64_t lost = at_first & ~values; lost; lost &= lost - 1)
        solver_because(solver, negate(variable_is(variable, __builtin_ctzll(lost))));
}

static void explain(Solver *solver, Rule *rule, int32_t detail, int32_t position)
{
    const Filter *filter = (Filter *)rule;
    uint64_t *known = filter->domains->known;
    const int32_t loser = detail == BROKEN ? -1 : detail / 64;
    const int32_t first_decision = solver->levels.items[0].trail;
    for (int32_t i = 0; i < filter->count; i++)
        known[i] = values_before(solver, filter->variables[i], position);
    if (loser >= 0)
        solver_because(solver, filter->guard);
    const bool supposed = loser >= 0 && try_knowing(filter, detail, loser, bit(detail % 64));
    for (int32_t i = 0; i < filter->count; i++) {
        const uint64_t at_first = values_before(solver, filter->variables[i], first_decision);
        if (!(supposed && i == loser) && known[i] != at_first &&
            !try_knowing(filter, detail, i, at_first))
            cite(solver, filter->variables[i], known[i], at_first, position);
    }
}

/* A filter takes its variables to be independent, so one that is listed again is replaced by a copy
 * that is tied to it. */
static Variable independent_variable(Model *model, gr_list variables, int32_t place)
{
    const Variable variable = model->variables.items[variables.items[place]];
    bool repeated = false;
    for (int32_t i = 0; i < place; i++)
        repeated |= variables.items[i] == variables.items[place];
    if (!repeated)
        return variable;
    const int32_t copy = gr_variable(&model->shared, variable.lowest, variable.highest);
    for (int32_t value = variable.lowest; value <= variable.highest; value++) {
        const Literal original = variable_is(variable, value),
                      copied = model_is(model, copy, value);
        ADD_CLAUSE(model->solver, negate(original), copied);
        ADD_CLAUSE(model->solver, original, negate(copied));
    }
    return model->variables.items[copy];
}

Rule *filter_add(Model *model, gr_list variables, gr_filter_fn narrow, const int32_t *numbers,
                 bool idempotent)
{
    static const RuleKind kinds[] = {
        {.propagate = propagate, .explain = explain, .slow = true},
        {.propagate = propagate, .explain = explain, .slow = true, .idempotent = true},
    };
    if (!model->domains)
        model->domains = ALLOCATE_ZEROS(model->workspace, Domains, 1);
    if (model->domains->capacity <= variables.count) {
        const int32_t capacity = 2 * variables.count + 1;
        *model->domains = (Domains){ALLOCATE(model->workspace, uint64_t, capacity),
                                    ALLOCATE(model->workspace, uint64_t, capacity), capacity};
    }
    Solver *solver = model->solver;
    Filter *filter = solver_add_rule(solver, &kinds[idempotent],
                                     sizeof *filter + (size_t)variables.count * sizeof(Variable));
    filter->guard = model_guard(model);
    filter->narrow = narrow;
    filter->numbers = numbers;
    filter->domains = model->domains;
    filter->count = variables.count;
    solver_watch(solver, filter->guard, &filter->rule);
    for (int32_t i = 0; i < variables.count; i++) {
        const Variable variable = filter->variables[i] = independent_variable(model, variables, i);
        for (int32_t value = variable.lowest; value <= variable.highest; value++)
            solver_watch(solver, negate(variable_is(variable, value)), &filter->rule);
    }
    return &filter->rule;
}

void rule_filter(gr_model *shared, gr_list variables, gr_filter_fn narrow, gr_list numbers)
{
    Model *model = model_for_rule(shared);
    model_check_variables(model, variables);
    filter_add(model, variables, narrow, model_copy_list(model, numbers).items, false);
}
