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

typedef struct Deduction {
    Model *model;
    /* What is false in the solution, as only that can be refuted. The trials that have succeeded
     * move to the front, which makes it cheap to solve a like puzzle again. */
    Numbers trials;
    int32_t useful;       /* how many those are */
    int32_t *harmless_in; /* by literal: the latest pass in which a trial found it harmless */
    int32_t pass;
    int64_t trials_made;
    /* Asked after each refuted trial whether to stop. May be NULL. */
    bool (*is_enough)(void *context);
    void *context;
} Deduction;

/* The model must not have been propagated, and `answer` must be one of its solutions. */
Deduction deduction_new(Model *model, const int32_t *answer);
/* Adds to the solver's latest level all that follows at this level of difficulty; expert is taken
 * for hard. */
void deduce(Deduction *deduction, int32_t level);
/* Only what follows by one pass over the trials that have been useful before. */
void deduce_again(Deduction *deduction, int32_t level);
/* Only what follows with no trial. False if that breaks a rule. */
bool deduce_without_trials(Deduction *deduction, int32_t level);
/* Does every mark have its value? */
bool deduction_is_complete(const Deduction *deduction);

#endif
