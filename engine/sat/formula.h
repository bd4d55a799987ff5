/* A plugin's formula. After its first failure, which is reported, nothing is added to it. */
#ifndef ENGINE_SAT_FORMULA_H
#define ENGINE_SAT_FORMULA_H

#include "solver.h"

#include <gridrun/ext/sat.h>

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

/* False if the formula has failed, or a literal is not one of its own, which is then reported. */
bool formula_accepts(gr_formula *formula, const int32_t *literals, uint64_t count);
/* Adds a clause of literals that are known to be good, unless the task has been cancelled. */
void formula_add(gr_formula *formula, const int32_t *literals, size_t count);

/* As in ext/sat.h. */
int32_t formula_variables(gr_formula *formula, uint64_t count);
void formula_clause(gr_formula *formula, const int32_t *literals, uint64_t count);

#endif
