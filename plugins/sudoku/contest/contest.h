/* The contest problem, SPOJ PTIT128H: t grids (1 to 100) with five empty cells each, and at most
 * one solution. These are the slots of gridrun/ext/contest.h. */
#ifndef SUDOKU_CONTEST_CONTEST_H
#define SUDOKU_CONTEST_CONTEST_H

#include "../general/general.h"

#include <gridrun/ext/contest.h>

enum {
    CONTEST_MOST_CASES = 100,
    CONTEST_EMPTY_CELLS = 5
};

void contest_validate(gr_task *task);
gr_status contest_write_test(gr_task *task, gr_random *random, uint64_t cases, uint32_t scale);
const char *contest_accept(gr_task *task, gr_text answer);
gr_status contest_shrink(gr_task *task, uint64_t attempt);
int32_t contest_has_other_answers(gr_task *task);

/* For the validator and the writer of tests alike. */
bool contest_is_ambiguous(struct general *search, const uint8_t *grid);

#endif
