/* Finds a model's solutions. Two are the same if their marks are. */
#ifndef ENGINE_RULES_REASON_SOLVE_H
#define ENGINE_RULES_REASON_SOLVE_H

#include "engine/rules/model/model.h"

#include <gridrun/ext/reason.h>

/* Counts up to `limit` solutions under the search's assumptions. `take` may be NULL. */
uint64_t solve_all(Model *model, uint64_t limit, gr_solution_fn take, void *context);
/* A gr_solution_fn that keeps the first two. Its context is a TwoSolutions. */
void solve_keep_two(void *context, const int32_t *answer);

typedef struct TwoSolutions {
    int32_t *answers[2];
    int32_t marks, count;
} TwoSolutions;

#endif
