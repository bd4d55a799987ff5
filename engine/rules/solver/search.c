#include "search.h"

enum {
    FIRST_MOST_LEARNT = 4000,
    MORE_LEARNT = 200, /* after each forgetting */
    MOST_EXPLANATIONS = 1 << 20,
    LEAST_BETWEEN_RESTARTS = 2
};

Search *search_new(Solver *solver)
{
    Search *search = ALLOCATE_ZEROS(solver->workspace, Search, 1);
    search->solver = solver;
    search->most_learnt = FIRST_MOST_LEARNT;
    solver_set_sight(solver, FULL_SIGHT);
    solver_propagate(solver);
    solver->learning = solver->hasty = true;
    learner_update(&search->learner, solver);
    return search;
}

void search_assume(Search *search, Literal literal)
{
    search_retract(search, search->assumptions.count);
    VECTOR_PUSH(search->solver->workspace, search->assumptions, literal);
}

void search_retract(Search *search, int32_t count)
{
    search->assumptions.count = count;
    learner_backtrack(&search->learner, search->solver, count);
}

void search_restart(Search *search)
{
    learner_backtrack(&search->learner, search->solver, 0);
    search->solver->explanations.count = 0;
}

void search_prefer(Search *search, Literal literal)
{
    search->learner.order.choices.items[atom_of(literal)].literal = literal;
}

static void decide(Solver *solver, Literal literal)
{
    solver_begin_level(solver);
    solver_suppose(solver, literal);
}

/* Propagates, and learns from each conflict on the way. False if the solver is unsolvable. */
static bool settle(Search *search)
{
    Solver *solver = search->solver;
    while (!solver_propagate(solver) && !solver->unsolvable) {
        workspace_poll(solver->workspace);
        const int32_t glue = learner_learn(&search->learner, solver);
        search->since_restart++;
        search->recent_glue += (glue - search->recent_glue) / 32;
        search->usual_glue +=
            (glue - search->usual_glue) / CLAMP(search->learner.conflicts, 1, 4096);
    }
    return !solver->unsolvable;
}

bool search_propagate(Search *search)
{
    Solver *solver = search->solver;
    search->refuted = ALWAYS;
    learner_update(&search->learner, solver);
    while (settle(search)) {
        if (solver->levels.count >= search->assumptions.count)
            return true;
        const Literal assumption = search->assumptions.items[solver->levels.count];
        if (is_false(solver, assumption)) {
            search->refuted = assumption;
            break;
        }
        decide(solver, assumption);
    }
    return false;
}

/* Starts afresh when the latest clauses are worse than usual, or there is memory to give back. */
static void restart_if_due(Search *search)
{
    Solver *solver = search->solver;
    if (search->learner.learnt_count > search->most_learnt) {
        search_restart(search);
        learner_forget(&search->learner, solver);
        search->most_learnt += MORE_LEARNT;
    } else if (solver->explanations.count > MOST_EXPLANATIONS) {
        search_restart(search);
    } else if (search->since_restart >= LEAST_BETWEEN_RESTARTS &&
               search->recent_glue > 1.25 * search->usual_glue) {
        search_retract(search, search->assumptions.count);
        search->since_restart = 0;
    }
}

Outcome search_solve(Search *search, int64_t budget)
{
    Solver *solver = search->solver;
    const int32_t before = search->learner.conflicts;
    workspace_poll(solver->workspace);
    if (!search_propagate(search))
        return REFUTED;
    restart_if_due(search);
    for (int32_t conflicts = before; search_propagate(search);) {
        if (search->learner.conflicts != conflicts) {
            conflicts = search->learner.conflicts;
            if (budget != NO_BUDGET && conflicts - before > budget)
                return GAVE_UP;
            restart_if_due(search);
            continue;
        }
        const Literal next = order_next(&search->learner.order, solver);
        if (next != ALWAYS)
            decide(solver, next);
        else if (!search->approve || search->approve(search->context))
            return SOLVED;
    }
    return REFUTED;
}

void search_find_core(Search *search, Numbers *core)
{
    core->count = 0;
    if (search->refuted == ALWAYS)
        return;
    learner_find_decisions(&search->learner, search->solver, negate(search->refuted), core);
    VECTOR_PUSH(search->solver->workspace, *core, search->refuted);
}

void search_probe(Search *search, int32_t atoms)
{
    Solver *solver = search->solver;
    /* What a harmless trial implies is harmless too, until something new is known. */
    int32_t *harmless_at = ALLOCATE_ZEROS(solver->workspace, int32_t, 2 * solver->atoms);
    for (int32_t known = 0; known < solver->trail_count && !solver->unsolvable;) {
        known = solver->trail_count;
        for (Literal literal = 2; literal < 2 * atoms && !solver->unsolvable; literal++) {
            if (!is_open(solver, literal) || harmless_at[literal] >= known)
                continue;
            workspace_poll(solver->workspace);
            const int32_t start = solver->trail_count;
            decide(solver, literal);
            settle(search);
            for (int32_t i = start; solver->levels.count && i < solver->trail_count; i++)
                harmless_at[solver->trail[i]] = known;
            solver_backtrack(solver, 0);
            solver->explanations.count = 0;
        }
    }
}

void search_order_by_trials(Search *search, int32_t atoms)
{
    Solver *solver = search->solver;
    for (int32_t atom = 1; atom < atoms && !solver->unsolvable; atom++) {
        if (!is_open(solver, 2 * atom))
            continue;
        workspace_poll(solver->workspace);
        int32_t implied[2];
        for (int32_t sign = 0; sign < 2; sign++) {
            decide(solver, 2 * atom + sign);
            solver_propagate(solver);
            implied[sign] = solver->trail_count - solver->levels.items[0].trail;
            solver_backtrack(solver, 0);
        }
        solver->explanations.count = 0;
        search_prefer(search, 2 * atom + (implied[1] > implied[0]));
        order_bump(&search->learner.order, atom, 0.01 * implied[0] * implied[1]);
    }
}
