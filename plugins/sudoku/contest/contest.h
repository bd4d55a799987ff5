/* The contest problem, SPOJ PTIT128H: t grids (1 to 100) with five empty cells each, and at most
 * one solution. These are the slots of gridrun/ext/contest.h. */
#ifndef SUDOKU_CONTEST_CONTEST_H
#define SUDOKU_CONTEST_CONTEST_H

#include <gridrun/ext/contest.h>

enum {
    CONTEST_MOST_CASES = 100
};

void contest_validate(gr_task *task);
gr_status contest_write_test(gr_task *task, gr_random *random, uint64_t cases, uint32_t scale);
const char *contest_accept(gr_task *task, gr_text answer);
gr_status contest_shrink(gr_task *task, uint64_t attempt);

#endif
