/* What the SAT service asks of a solver. The module sat.so exports one such table. */
#ifndef ENGINE_SAT_SOLVER_H
#define ENGINE_SAT_SOLVER_H

#include <gridrun/plugin.h>
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Solver Solver;

typedef enum SolverResult {
    SOLVER_SATISFIED,
    SOLVER_UNSATISFIABLE,
    SOLVER_CANCELLED,
    SOLVER_OUT_OF_MEMORY
} SolverResult;

typedef struct Assumption {
    int32_t literal;
    bool in_core; /* set when there is no solution: did the proof need it? */
} Assumption;

/* The caller has checked every literal. Once memory has run out, it may call only `free`. */
typedef struct SolverTable {
    /* A solver that gives up when `task` is cancelled. NULL if memory ran out. */
    Solver *(*create)(const gr_task *task);
    void (*free)(Solver *solver);
    /* False if memory ran out. */
    bool (*add_clause)(Solver *solver, const int32_t *literals, size_t count);
    /* Only a solution changes `values`: those of the variables from 1 to `variables`. */
    SolverResult (*solve)(Solver *solver, Assumption *assumptions, size_t count, bool *values,
                          int32_t variables);
} SolverTable;

GR_EXPORT extern const SolverTable gridrun_solver;

#ifdef __cplusplus
}
#endif

#endif
