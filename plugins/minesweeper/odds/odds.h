/* Each covered cell's exact chance of a mine, all layouts that fit a position being equally likely.
 */
#ifndef MINESWEEPER_ODDS_ODDS_H
#define MINESWEEPER_ODDS_ODDS_H

#include "position.h"

#include <stdbool.h>

typedef enum OddsStatus {
    ODDS_OK,
    ODDS_IMPOSSIBLE,     /* no layout fits: an answer, not an error */
    ODDS_TOO_MANY_STEPS, /* past ODDS_STEP_LIMIT */
    ODDS_TOO_LARGE,      /* past ODDS_MEMORY_LIMIT */
    ODDS_NO_MEMORY,      /* the system refused memory */
    ODDS_CANCELLED,
} OddsStatus;

/* For one position. Both are counted, not timed, so every machine refuses the same positions.
 * The limit of memory also holds for all threads together, which may have to wait for it. */
#define ODDS_STEP_LIMIT (INT64_C(1) << 32)   /* steps of about one multiplication */
#define ODDS_MEMORY_LIMIT (INT64_C(1) << 30) /* bytes */

/* This is asked now and then, on the calling thread. If it returns true, the solver gives up. */
typedef struct OddsCancel {
    bool (*requested)(void *context); /* may be NULL */
    void *context;
} OddsCancel;

/* Working memory, for one thread at a time. Keep it: later positions then allocate nothing. */
typedef struct Odds Odds;

/* NULL if out of memory. */
Odds *odds_new(OddsCancel cancel);
void odds_free(Odds *odds);

/* Fills `chances`, one for each cell, if the result is ODDS_OK. An open cell gets 0 and a flag 1.
 * A covered cell gets exactly 0 or 1 only if that is certain: however nearly sure any other is,
 * its chance lies strictly between. */
OddsStatus odds_solve(Odds *odds, const Position *position, double *chances);

/* The cause of a status other than ODDS_OK, as a message for the user. */
const char *odds_status_text(OddsStatus status);

#endif
