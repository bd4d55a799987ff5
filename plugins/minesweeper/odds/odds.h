/* Each covered cell's exact chance of a mine, all layouts that fit a position being equally likely.
 */
#ifndef MINESWEEPER_ODDS_ODDS_H
#define MINESWEEPER_ODDS_ODDS_H

#include "position.h"

#include <stdbool.h>

enum odds_status {
    ODDS_OK,
    ODDS_IMPOSSIBLE,    /* no layout fits: an answer, not an error */
    ODDS_TOO_MUCH_WORK, /* past ODDS_WORK_LIMIT */
    ODDS_TOO_LARGE,     /* past ODDS_MEMORY_LIMIT */
    ODDS_NO_MEMORY,     /* the system refused memory */
    ODDS_CANCELLED,
};

/* For one position. Both are counted, not timed, so every machine refuses the same positions. */
#define ODDS_WORK_LIMIT (INT64_C(1) << 32)   /* steps of about one multiplication */
#define ODDS_MEMORY_LIMIT (INT64_C(1) << 30) /* bytes */

/* Asked now and then during long work, on the calling thread. True gives up. */
struct odds_cancel {
    bool (*requested)(void *context); /* may be NULL */
    void *context;
};

/* Working memory, for one thread at a time. Keep it: later positions then allocate nothing. */
struct odds;

/* NULL if out of memory. */
struct odds *odds_new(struct odds_cancel cancel);
void odds_free(struct odds *odds);

/* Fills `chances`, one for each cell, if the result is ODDS_OK. An open cell gets 0 and a flag 1.
 * A covered cell gets exactly 0 or 1 only if that is certain: however nearly sure any other is,
 * its chance lies strictly between. */
enum odds_status odds_solve(struct odds *odds, const struct position *position, double *chances);

/* The cause of a status other than ODDS_OK, as a message for the user. */
const char *odds_status_text(enum odds_status status);

#endif
