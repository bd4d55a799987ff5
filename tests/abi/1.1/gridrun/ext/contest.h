/* Commands for people who solve, set or teach a contest problem. A plugin offers this, with any of
 * the slots. Those that do not judge an answer are called alone, between start and finish, and may
 * use the readers.
 */
#ifndef GRIDRUN_EXT_CONTEST_H
#define GRIDRUN_EXT_CONTEST_H

#include "../plugin.h"
#include "../random.h"

#define GR_CONTEST_ID "gridrun.contest/1"

typedef struct gr_contest {
    uint64_t size;

    /* For --validate: reads the whole input and reports with gr_error each way in which it breaks
     * the statement's format and bounds. Here an error leaves `status` alone, so that reading can
     * go on. The host itself reports what no statement allows: any byte that it had to convert or
     * drop, a blank line, a tab, a leading, trailing or double space, and a missing last newline.
     * Its readers report a title, a separator other than one space, a sign and a leading zero. */
    void (*validate)(gr_task *task);

    /* For --generate N --judge, and --stress: writes with gr_write a valid test file of `cases`
     * cases, rich in those that break solutions. `scale` runs from 1, the smallest cases, to 100,
     * the statement's full bounds. It reports GR_BAD_USAGE if a file cannot hold so many. */
    gr_status (*write_test)(gr_task *task, gr_random *random, uint64_t cases, uint32_t scale);
    /* The most cases that a test file may hold; 0 for any number. */
    uint64_t most_cases;

    /* For --check and --stress, where a case can have several right answers: `answer` differs from
     * what print wrote for case `index`, and has as many lines, each trimmed and ended by `\n`.
     * Returns NULL if it is right too, else the first wrong character in it. It is called after
     * print, one case at a time. Without this slot only the printed answer is right. */
    const char *(*accept)(gr_task *task, gr_text answer);

    /* For --stress: reads a valid test file and writes its simplification number `attempt`, from 0:
     * a valid file with fewer cases, smaller ones or plainer values, the boldest first. It returns
     * GR_END when there are no more. Simplifying again and again must come to an end. */
    gr_status (*shrink)(gr_task *task, uint64_t attempt);

    /* Since 1.1. For --package, which leaves out a test that has several right answers: would
     * `accept` take any other answer to case `index` than the printed one? It is called as `accept`
     * is. If a plugin has `accept` without this slot, its package needs gridrun as the checker. */
    int32_t (*has_other_answers)(gr_task *task);
} gr_contest;

#endif
