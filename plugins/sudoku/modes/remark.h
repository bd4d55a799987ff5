/* Why a puzzle has no solution or several, or what a player has got wrong, in words. */
#ifndef SUDOKU_MODES_REMARK_H
#define SUDOKU_MODES_REMARK_H

#include "scratch.h"

struct remark {
    const Work *work;
    size_t length;
    char text[16 * RULES_MAX_CELLS + 256]; /* enough to name every given */
};

/* Sets `is_blamed` for the current case, which has no solution: the givens that clash, or else a
 * few that cannot all stand. None is blamed if the fault lies in the pencil marks. */
void remark_find_blame(Scratch *scratch, const Work *work);

/* Says why the current case has no steps: it has a mistake, no solution or several, or is complete.
 * Returns false if none of these is so. It sets the findings' `mistakes` if it names any. */
bool remark_on_puzzle(Scratch *scratch, const Work *work, struct remark *remark);

#endif
