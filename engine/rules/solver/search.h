/* Searches for a solution in which some assumed literals hold. */
#ifndef ENGINE_RULES_SOLVER_SEARCH_H
#define ENGINE_RULES_SOLVER_SEARCH_H

#include "learn.h"

typedef struct Search {
    Solver *solver;
    Learner learner;
    /* Assumption k is decided at level k + 1. A search keeps the levels of the search before it, so
     * change these only by search_assume and search_retract. */
    Numbers assumptions;
    Literal refuted; /* the assumption that the latest search found false, or ALWAYS */

    /* Sees each solution, and returns false after adding clauses against it. May be NULL. */
    bool (*approve)(void *context);
    void *context;

    int32_t most_learnt;
    int32_t since_restart;
    double recent_glue, usual_glue;
} Search;

typedef enum Outcome {
    SOLVED, /* every atom has its value, until the next call */
    REFUTED,
    GAVE_UP
} Outcome;

enum {
    NO_BUDGET = -1
};

/* From here on the solver learns clauses, so its propagation no longer shows the rules alone. */
Search *search_new(Solver *solver);
void search_assume(Search *search, Literal literal);
/* Keeps the first `count` assumptions, and undoes all that does not follow from them. */
void search_retract(Search *search, int32_t count);
/* Decides the assumptions and propagates. False if that refutes them. */
bool search_propagate(Search *search);
/* Gives up after `budget` conflicts. */
Outcome search_solve(Search *search, int64_t budget);
/* After REFUTED: lists assumptions that cannot all hold. */
void search_find_core(Search *search, Numbers *core);
/* Undoes every level but keeps the assumptions, so that atoms and clauses can be added. */
void search_restart(Search *search);
/* Makes this the value that its atom is given when it is next decided. */
void search_prefer(Search *search, Literal literal);
/* With no assumptions: tries each atom below `atoms` both ways, and learns from what fails. */
void search_probe(Search *search, int32_t atoms);
/* Likewise, but it learns nothing: it has the search begin with the atoms that imply the most. */
void search_order_by_trials(Search *search, int32_t atoms);

#endif
