/* Copies of a puzzle, for generating. */
#ifndef ENGINE_RULES_REASON_PUZZLE_H
#define ENGINE_RULES_REASON_PUZZLE_H

#include "engine/rules/solver/workspace.h"

#include <gridrun/ext/rules.h>

gr_puzzle *puzzle_clone(Workspace *workspace, const gr_puzzle *puzzle);
/* Copies the clues and the answer between puzzles of one size. */
void puzzle_copy(gr_puzzle *to, const gr_puzzle *from);

#endif
