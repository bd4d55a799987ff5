/* The exercise as a contest problem: the slots of gr_contest. */
#ifndef BUILDINGS_CONTEST_CONTEST_H
#define BUILDINGS_CONTEST_CONTEST_H

#include <gridrun/ext/contest.h>

/* The statement's bounds. */
enum {
    CONTEST_MAX_SIDE = 100,
    CONTEST_MAX_HEIGHT = 2000,
};

typedef struct TestGrid {
    int rows, columns;
    int16_t heights[CONTEST_MAX_SIDE][CONTEST_MAX_SIDE];
} TestGrid;

/* Writes a grid in the statement's format. */
void test_grid_write(gr_task *task, const TestGrid *grid);

void contest_validate(gr_task *task);
gr_status contest_write_test(gr_task *task, gr_random *random, uint64_t cases, uint32_t scale);
const char *contest_accept(gr_task *task, gr_text answer);
int32_t contest_has_other_answers(gr_task *task);
gr_status contest_shrink(gr_task *task, uint64_t attempt);

#endif
