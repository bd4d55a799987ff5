#include "formula.h"

#include "counting.h"
#include "service.h"

#include "engine/loader/module.h"

/* CaDiCaL doubles its tables as they grow, and counts their entries in an int. */
#define MOST_VARIABLES (1 << 28)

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
    g_free(formula);
}

/* Reports the cause, unless the formula had failed before. */
static void formula_fail(gr_formula *formula, const char *cause)
{
    if (!formula->failed)
        gr_report(formula->task, GR_FAILURE, NULL, "%s", cause);
    formula->failed = true;
}

bool formula_accepts(gr_formula *formula, const int32_t *literals, uint64_t count)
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

void formula_add(gr_formula *formula, const int32_t *literals, size_t count)
{
    formula->failed = formula->failed || gr_cancelled(formula->task);
    if (!formula->failed && !formula->table->add_clause(formula->solver, literals, count))
        formula_fail(formula, OUT_OF_MEMORY);
}

int32_t formula_variables(gr_formula *formula, uint64_t count)
{
    const int32_t first = formula->variables + 1;
    if (count <= (uint64_t)(MOST_VARIABLES - formula->variables))
        formula->variables += (int32_t)count;
    else
        formula_fail(formula, "the formula needs over 2^28 variables, the SAT solver's limit");
    return first;
}

void formula_clause(gr_formula *formula, const int32_t *literals, uint64_t count)
{
    if (formula_accepts(formula, literals, count))
        formula_add(formula, literals, count);
}

static gr_status formula_solve(gr_formula *formula)
{
    if (formula->failed)
        return GR_ERROR;
    SolverResult result = SOLVER_OUT_OF_MEMORY;
    bool *solution = g_try_renew(bool, formula->solution, (size_t)formula->variables + 1);
    if (solution) {
        formula->solution = solution;
        result = formula->table->solve(formula->solver, solution, formula->variables);
    }
    if (result == SOLVER_OUT_OF_MEMORY)
        formula_fail(formula, OUT_OF_MEMORY);
    if (result != SOLVER_SATISFIED)
        return result == SOLVER_UNSATISFIABLE ? GR_UNSOLVABLE : GR_ERROR;
    formula->solved = formula->variables;
    return GR_OK;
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
    return formula_solve(formula);
}

const gr_sat host_sat = {
    .size = sizeof host_sat,
    .create = formula_create,
    .destroy = formula_destroy,
    .variables = formula_variables,
    .clause = formula_clause,
    .exactly_one = counting_exactly_one,
    .at_most = counting_at_most,
    .solve = formula_solve,
    .value = formula_value,
    .another = formula_another,
};
