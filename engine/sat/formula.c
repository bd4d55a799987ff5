/* A plugin's formula. After its first failure, which is reported, nothing is added to it. */
#include "service.h"
#include "solver.h"

#include "engine/loader/module.h"

/* CaDiCaL doubles its tables as they grow, and counts their entries in an int. */
#define MOST_VARIABLES (1 << 28)

struct gr_formula {
    gr_task *task;
    const SolverTable *table;
    Solver *solver;
    bool failed;

    int32_t variables; /* how many were made */
    bool *solution;    /* the latest, by variable */
    int32_t solved;    /* how many variables it covers; -1 before the first */

    Assumption *assumptions; /* of the latest solve */
    size_t assumption_count;
    bool has_core; /* the latest solve found no solution */
};

static const SolverTable *load_solver(gr_task *task)
{
    static const SolverTable *_Atomic loaded;
    if (!loaded) {
        g_autoptr(GError) error = NULL;
        const SolverTable *table = module_symbol("sat", "gridrun_solver", &error);
        if (table)
            loaded = table;
        else
            gr_report(task, GR_FAILURE, NULL, "%s", error->message);
        return table;
    }
    return loaded;
}

static gr_formula *formula_create(gr_task *task)
{
    const SolverTable *table = load_solver(task);
    if (!table)
        return NULL;
    gr_formula *formula = g_try_new(gr_formula, 1);
    Solver *solver = formula ? table->create(task) : NULL;
    if (!solver) {
        g_free(formula);
        gr_report(task, GR_FAILURE, NULL, OUT_OF_MEMORY);
        return NULL;
    }
    *formula = (gr_formula){.task = task, .table = table, .solver = solver, .solved = -1};
    return formula;
}

static void formula_destroy(gr_formula *formula)
{
    if (!formula)
        return;
    formula->table->free(formula->solver);
    g_free(formula->solution);
    g_free(formula->assumptions);
    g_free(formula);
}

/* Reports the cause, unless the formula had failed before. */
static void formula_fail(gr_formula *formula, const char *cause)
{
    if (!formula->failed)
        gr_report(formula->task, GR_FAILURE, NULL, "%s", cause);
    formula->failed = true;
}

/* False if the formula has failed, or a literal is not one of its own, which is then reported. */
static bool formula_accepts(gr_formula *formula, const int32_t *literals, uint64_t count)
{
    for (uint64_t i = 0; i < count && !formula->failed; i++) {
        if (literals[i] && literals[i] >= -formula->variables && literals[i] <= formula->variables)
            continue;
        char cause[128];
        g_snprintf(cause, sizeof cause,
                   "the plugin gave the SAT solver the literal %d, but its variables are 1 to %d",
                   literals[i], formula->variables);
        formula_fail(formula, cause);
    }
    return !formula->failed;
}

/* Adds a clause of literals that are known to be good, unless the task has been cancelled. */
static void formula_add(gr_formula *formula, const int32_t *literals, size_t count)
{
    formula->failed = formula->failed || gr_cancelled(formula->task);
    if (!formula->failed && !formula->table->add_clause(formula->solver, literals, count))
        formula_fail(formula, OUT_OF_MEMORY);
}

static int32_t formula_variables(gr_formula *formula, uint64_t count)
{
    const int32_t first = formula->variables + 1;
    if (count <= (uint64_t)(MOST_VARIABLES - formula->variables))
        formula->variables += (int32_t)count;
    else
        formula_fail(formula, "the formula needs over 2^28 variables, the SAT solver's limit");
    return first;
}

static void formula_clause(gr_formula *formula, const int32_t *literals, uint64_t count)
{
    if (formula_accepts(formula, literals, count))
        formula_add(formula, literals, count);
}

/* Up to here, a clause for each pair propagates faster than a counter does. */
enum {
    MOST_FOR_PAIRS = 32
};

#define ADD(formula, ...)                                                                          \
    formula_add(formula, (const int32_t[]){__VA_ARGS__},                                           \
                sizeof((const int32_t[]){__VA_ARGS__}) / sizeof(int32_t))

static void forbid_pairs(gr_formula *formula, const int32_t *literals, uint64_t count)
{
    for (uint64_t later = 1; later < count; later++) {
        for (uint64_t earlier = 0; earlier < later; earlier++)
            ADD(formula, -literals[earlier], -literals[later]);
    }
}

/* Sinz's sequential counter, without the states that cannot be reached or can no longer break the
 * limit. That leaves a table of `most` rows and `count - most` columns. The variable at (row,
 * column) is forced true once `row + 1` of the literals up to number `row + column` are. */
static void add_counter(gr_formula *formula, const int32_t *literals, uint64_t count, uint64_t most)
{
    const uint64_t columns = count - most;
    uint64_t states = 0;
    if (!g_uint64_checked_mul(&states, most, columns))
        states = UINT64_MAX;
    int32_t state = formula_variables(formula, states);

    for (uint64_t row = 0; row < most; row++) {
        for (uint64_t column = 0; column < columns && !formula->failed; column++, state++) {
            const int32_t literal = literals[row + column];
            if (column > 0)
                ADD(formula, -(state - 1), state);
            if (row > 0)
                ADD(formula, -literal, -(state - (int32_t)columns), state);
            else
                ADD(formula, -literal, state);
            if (row == most - 1)
                ADD(formula, -state, -literals[most + column]);
        }
    }
}

static void formula_at_most(gr_formula *formula, const int32_t *literals, uint64_t count,
                            uint64_t most)
{
    if (!formula_accepts(formula, literals, count) || most >= count)
        return;
    if (most == 0) {
        for (uint64_t i = 0; i < count; i++)
            ADD(formula, -literals[i]);
    } else if (most == 1 && count <= MOST_FOR_PAIRS) {
        forbid_pairs(formula, literals, count);
    } else {
        add_counter(formula, literals, count, most);
    }
}

static void formula_exactly_one(gr_formula *formula, const int32_t *literals, uint64_t count)
{
    formula_clause(formula, literals, count);
    formula_at_most(formula, literals, count, 1);
}

static gr_status status_of(gr_formula *formula, SolverResult result)
{
    if (result == SOLVER_OUT_OF_MEMORY)
        formula_fail(formula, OUT_OF_MEMORY);
    if (result == SOLVER_SATISFIED)
        return GR_OK;
    return result == SOLVER_UNSATISFIABLE ? GR_UNSOLVABLE : GR_ERROR;
}

/* Solves under the formula's present assumptions. */
static gr_status search(gr_formula *formula)
{
    formula->has_core = false;
    if (formula->failed)
        return GR_ERROR;
    bool *solution = g_try_renew(bool, formula->solution, (size_t)formula->variables + 1);
    if (!solution)
        return status_of(formula, SOLVER_OUT_OF_MEMORY);
    formula->solution = solution;
    const SolverResult result =
        formula->table->solve(formula->solver, formula->assumptions, formula->assumption_count,
                              solution, formula->variables);
    if (result == SOLVER_SATISFIED)
        formula->solved = formula->variables;
    formula->has_core = result == SOLVER_UNSATISFIABLE;
    return status_of(formula, result);
}

static gr_status formula_solve_assuming(gr_formula *formula, const int32_t *literals,
                                        uint64_t count)
{
    g_free(formula->assumptions);
    formula->assumptions = g_try_new(Assumption, count);
    if (count && !formula->assumptions)
        formula_fail(formula, OUT_OF_MEMORY);
    formula->assumption_count = formula_accepts(formula, literals, count) ? count : 0;
    for (size_t i = 0; i < formula->assumption_count; i++)
        formula->assumptions[i] = (Assumption){.literal = literals[i]};
    return search(formula);
}

static gr_status formula_solve(gr_formula *formula)
{
    return formula_solve_assuming(formula, NULL, 0);
}

static uint64_t formula_core(const gr_formula *formula, int32_t *literals)
{
    uint64_t count = 0;
    for (size_t i = 0; formula->has_core && i < formula->assumption_count; i++) {
        if (formula->assumptions[i].in_core)
            literals[count++] = formula->assumptions[i].literal;
    }
    return count;
}

/* The result is defined by which sets of assumptions have a solution, and not by the cores that the
 * solver happens to find. Those only spare a search: an assumption outside a core can be dropped.
 */
static gr_status formula_minimise_core(gr_formula *formula)
{
    if (!formula->has_core)
        formula_fail(formula, "the plugin asked the SAT solver to minimise a core, but the latest "
                              "solve did not return GR_UNSOLVABLE");
    Assumption *all = formula->assumptions;
    const size_t count = formula->assumption_count;
    g_autofree Assumption *rest = g_try_new(Assumption, count + 1);
    if (!rest || formula->failed)
        return status_of(formula, SOLVER_OUT_OF_MEMORY);

    for (size_t tried = 0; tried < count; tried++) {
        if (!all[tried].in_core)
            continue;
        /* Of those before it, just the ones that could not be spared are still in the core. */
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            if (i > tried || (i < tried && all[i].in_core))
                rest[kept++] = all[i];
        }
        const gr_status status =
            status_of(formula, formula->table->solve(formula->solver, rest, kept, NULL, 0));
        if (status == GR_ERROR)
            return GR_ERROR;
        if (status == GR_UNSOLVABLE) {
            const size_t later = count - tried - 1;
            all[tried].in_core = false;
            memcpy(all + tried + 1, rest + kept - later, later * sizeof *all);
        }
    }
    return GR_UNSOLVABLE;
}

static int32_t formula_value(const gr_formula *formula, int32_t literal)
{
    if (literal && literal >= -formula->solved && literal <= formula->solved)
        return formula->solution[ABS(literal)] == (literal > 0);
    formula_fail((gr_formula *)formula,
                 "the plugin asked the SAT solver for a value that no solution has given");
    return false;
}

static gr_status formula_another(gr_formula *formula, int32_t first, uint64_t count)
{
    if (first < 1 || first > formula->solved + 1 || count > (uint64_t)(formula->solved + 1 - first))
        formula_fail(formula, "the plugin asked the SAT solver for another solution, but no "
                              "solution has given values to those variables");
    if (formula->failed)
        return GR_ERROR;

    g_autofree int32_t *changes = g_try_new(int32_t, count + 1);
    if (!changes) {
        formula_fail(formula, OUT_OF_MEMORY);
        return GR_ERROR;
    }
    for (int32_t i = 0; i < (int32_t)count; i++)
        changes[i] = formula->solution[first + i] ? -(first + i) : first + i;
    formula_add(formula, changes, count);
    return search(formula);
}

const gr_sat host_sat = {
    .size = sizeof host_sat,
    .create = formula_create,
    .destroy = formula_destroy,
    .variables = formula_variables,
    .clause = formula_clause,
    .exactly_one = formula_exactly_one,
    .at_most = formula_at_most,
    .solve = formula_solve,
    .value = formula_value,
    .another = formula_another,
    .solve_assuming = formula_solve_assuming,
    .core = formula_core,
    .minimise_core = formula_minimise_core,
};
