/* Random answers, from which a generated puzzle starts. */
#ifndef ENGINE_RULES_REASON_DRAFT_H
#define ENGINE_RULES_REASON_DRAFT_H

#include "engine/rules/model/model.h"

/* Gives the marks random values, with which the answer is a solution of the model. The marks that
 * are listed are drawn anew, and the others stay. False if there is no such solution.
 *
 * It asks the search only whether a value is possible, so a seed's answer does not depend on how
 * the search goes about that. */
bool draft_marks(Model *model, int32_t *answer, gr_list marks, gr_random *random);

void shuffle(gr_list list, gr_random *random);

#endif
