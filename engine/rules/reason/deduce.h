/* Solves as a person does: by the rules one at a time, and by trials. A trial supposes one mark,
 * and refutes it if its consequences break a rule. The levels of ext/reason.h are defined by this.
 */
#ifndef ENGINE_RULES_REASON_DEDUCE_H
#define ENGINE_RULES_REASON_DEDUCE_H

#include "engine/rules/model/model.h"

#include <gridrun/ext/reason.h>

enum {
    NO_TRIALS = 0 /* a level below easy */
};

/* A literal that is false in the solution, as only such can be refuted. */
typedef struct Trial {
    Literal literal;
    int32_t mark;
} Trial;

typedef struct Deduction {
    Model *model;
    Trial *trials; /* first those that have been refuted before, in that order */
    int32_t trial_count, useful_count;
    /* By mark: may it have trials other than those? With NULL, all may. That makes it cheap to
     * solve a puzzle again after a change in one place. */
    const bool *may_try;
    int32_t moment;       /* it goes up whenever more becomes known */
    int32_t *harmless_at; /* by literal: the latest moment at which a trial found it harmless */
    int64_t trials_made;
    /* Asked after each refuted trial whether to stop. May be NULL. */
    bool (*is_enough)(void *context);
    void *context;
} Deduction;

/* The model must not have been propagated, and `answer` must be one of its solutions. */
Deduction deduction_new(Model *model, const int32_t *answer);
/* Adds to the solver's latest level all that follows at this level of difficulty. At expert a
 * trial may have any length, but holds no other. */
void deduce(Deduction *deduction, int32_t level);
/* Only what follows with no trial. False if that breaks a rule. */
bool deduce_without_trials(Deduction *deduction, int32_t level);
/* Does every mark have its value? */
bool deduction_is_complete(const Deduction *deduction);

#endif
