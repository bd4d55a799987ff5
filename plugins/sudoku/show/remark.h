/* Why a puzzle has no solution or several, in words. */
#ifndef SUDOKU_SHOW_REMARK_H
#define SUDOKU_SHOW_REMARK_H

#include "../modes/scratch.h"

struct remark {
    const Work *work;
    size_t length;
    char text[16 * RULES_MAX_CELLS + 256]; /* enough to name every given */
};

/* Sets `is_blamed` for the current case, which has no solution: the givens that clash, or else a
 * few that cannot all stand. */
void remark_find_blame(Scratch *scratch, const Work *work);

/* Says why the current case has no steps: it has no solution, has several, or is complete. Returns
 * false if none of these is so. */
bool remark_on_puzzle(Scratch *scratch, const Work *work, const uint8_t *puzzle,
                      struct remark *remark);

#endif
