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
    int32_t *harmless_in; /* by literal: the latest pass in which a trial found it harmless */
    int32_t pass;
    /* Asked after each refuted trial whether to stop. May be NULL. */
    bool (*is_enough)(void *context);
    void *context;
} Deduction;

/* The model must have no search, and `answer` should be one of its solutions. */
Deduction deduction_new(Model *model, const int32_t *answer);
/* Adds to the solver's latest level all that follows at this level of difficulty; expert is taken
 * for hard. False if that breaks a rule, as it can only if the answer was no solution. */
bool deduce(Deduction *deduction, int32_t level);
/* Does every mark have its value? */
bool deduction_is_complete(const Deduction *deduction);

#endif
