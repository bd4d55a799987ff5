/* Learns clauses from conflicts, and forgets those that have not helped. */
#ifndef ENGINE_RULES_SOLVER_LEARN_H
#define ENGINE_RULES_SOLVER_LEARN_H

#include "order.h"

typedef struct Learner {
    Order order;
    int32_t conflicts;
    int32_t learnt_count; /* clauses that could be forgotten */
    Numbers clause;       /* the one being learnt */
    Numbers marks;        /* by atom */
    Numbers marked;       /* the atoms whose marks must be cleared */
    Numbers level_seen;   /* by level: the latest conflict whose clause reached it */
} Learner;

/* Takes in the atoms that the solver has gained. */
void learner_update(Learner *learner, Solver *solver);
/* Backtracks, and remembers the values that are undone. */
void learner_backtrack(Learner *learner, Solver *solver, int32_t level);
/* After a conflict: learns a clause, backtracks until it implies a literal, and implies that.
 * Returns over how many levels the clause was spread. */
int32_t learner_learn(Learner *learner, Solver *solver);
/* Lists the decisions from which a true literal follows. */
void learner_find_decisions(Learner *learner, Solver *solver, Literal literal, Numbers *decisions);
/* At level 0, after propagation: drops half of the learnt clauses, and all that are satisfied. */
void learner_forget(Learner *learner, Solver *solver);

#endif
