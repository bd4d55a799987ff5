/* Leaves out the clues that a puzzle can do without. */
#ifndef ENGINE_RULES_REASON_THIN_H
#define ENGINE_RULES_REASON_THIN_H

#include "engine/rules/model/model.h"

/* The puzzle can be solved at this level. Its clues go, in random order and each with its twin,
 * as long as that is seen to stay so. Returns the work that this took, in trials. */
int64_t thin_clues(Workspace *workspace, gr_puzzle *puzzle, int32_t level, gr_random *random);
/* Takes out the clues in cells whose twins have none. */
void thin_to_symmetry(gr_puzzle *puzzle);

#endif
