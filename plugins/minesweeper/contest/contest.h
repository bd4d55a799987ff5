/* The slots of gr_contest, which treat the hints of fields as a contest problem. */
#ifndef MINESWEEPER_CONTEST_CONTEST_H
#define MINESWEEPER_CONTEST_CONTEST_H

#include <gridrun/ext/contest.h>

/* The statement's bound on rows and on columns. */
enum {
    CONTEST_MOST_SIDE = 100
};

void contest_validate(gr_task *task);
gr_status contest_write_test(gr_task *task, gr_random *random, uint64_t cases, uint32_t scale);
gr_status contest_shrink(gr_task *task, uint64_t attempt);

#endif
