/* Adds atoms, clauses and rules to a solver. */
#include "solver.h"

static void reserve_atoms(Solver *solver, int32_t capacity)
{
    Workspace *workspace = solver->workspace;
    const size_t used = (size_t)solver->atoms, size = (size_t)capacity;
#define ENLARGE(array, each)                                                                       \
    (array) = workspace_enlarge(workspace, array, (each) * sizeof *(array)*used,                   \
                                (each) * sizeof *(array)*size)
    ENLARGE(solver->values, 2);
    ENLARGE(solver->watches, 2);
    ENLARGE(solver->assignments, 1);
    ENLARGE(solver->trail, 1);
#undef ENLARGE
    solver->atom_capacity = capacity;
}

Solver *solver_new(Workspace *workspace, int32_t expected_atoms)
{
    Solver *solver = ALLOCATE_ZEROS(workspace, Solver, 1);
    solver->workspace = workspace;
    solver->sight = FULL_SIGHT;
    reserve_atoms(solver, expected_atoms);
    solver_suppose(solver, solver_new_atoms(solver, 1));
    return solver;
}

Literal solver_new_atoms(Solver *solver, int32_t count)
{
    const Literal first = 2 * solver->atoms;
    if (solver->atoms + count > solver->atom_capacity)
        reserve_atoms(solver, 2 * (solver->atoms + count));
    for (Literal literal = first; literal < first + 2 * count; literal++) {
        solver->values[literal] = 0;
        solver->watches[literal] = (Watches){0};
    }
    solver->atoms += count;
    return first;
}

Source solver_attach(Solver *solver, const Literal *literals, int32_t count, int32_t glue)
{
    const int32_t index = solver->clauses.count;
    const SourceKind kind = count == 2 ? BY_PAIR : BY_CLAUSE;
    if (kind == BY_CLAUSE) {
        Numbers *store = &solver->clauses;
        store->count += (int32_t)(sizeof(Clause) / sizeof(int32_t)) + count;
        while (store->count > store->capacity)
            store->items =
                vector_grow(solver->workspace, store->items, &store->capacity, sizeof(int32_t));
        Clause *clause = solver_clause(solver, index);
        *clause = (Clause){.count = count, .glue = glue};
        for (int32_t i = 0; i < count; i++) /* They may overlap, but only move down. */
            clause->literals[i] = literals[i];
        literals = clause->literals;
    }
    solver_add_watch(solver, negate(literals[0]), source_new(kind, index, literals[1]));
    solver_add_watch(solver, negate(literals[1]), source_new(kind, index, literals[0]));
    return source_new(kind, index, literals[1]);
}

void solver_add_clause(Solver *solver, Literal *literals, int32_t count)
{
    /* Each literal that is kept is false for the moment. That drops its repeats, and makes its
     * negation satisfy the clause. */
    int32_t kept = 0, i = 0;
    for (; i < count && !is_true(solver, literals[i]); i++) {
        const Literal literal = literals[i];
        if (is_open(solver, literal)) {
            solver->values[literal] = -1;
            solver->values[negate(literal)] = 1;
            literals[i] = literals[kept];
            literals[kept++] = literal;
        }
    }
    for (int32_t k = 0; k < kept; k++)
        solver->values[literals[k]] = solver->values[negate(literals[k])] = 0;
    if (i < count)
        return;
    if (kept == 0)
        solver->unsolvable = true;
    else if (kept == 1)
        solver_suppose(solver, literals[0]);
    else
        solver_attach(solver, literals, kept, 0);
}

void solver_add_at_most_one(Solver *solver, const Literal *literals, int32_t count)
{
    const int32_t index = solver->lists.count;
    VECTOR_PUSH(solver->workspace, solver->lists, count);
    for (int32_t i = 0; i < count; i++) {
        VECTOR_PUSH(solver->workspace, solver->lists, literals[i]);
        solver_add_watch(solver, literals[i], source_new(BY_AT_MOST_ONE, index, i));
    }
}

void *solver_add_rule(Solver *solver, const RuleKind *kind, size_t size)
{
    Rule *rule = memset(workspace_allocate(solver->workspace, size), 0, size);
    rule->kind = kind;
    rule->index = solver->rules.count;
    VECTOR_PUSH(solver->workspace, solver->rules, rule);
    if (kind->propagate)
        solver_wake(solver, rule);
    return rule;
}
