/* A position becomes a frontier of sums (survey), whose cells are grouped (web) and ordered
 * (route) into a layered graph (graph), on which the layouts are counted (tally). */
#include "odds.h"

#include "survey.h"
#include "tally.h"

#include <stdlib.h>

struct odds {
    struct scratch scratch;
    const struct position *position;
    double *chances;
};

struct odds *odds_new(struct odds_cancel cancel)
{
    struct odds *odds = calloc(1, sizeof *odds);
    if (odds)
        odds->scratch.cancel = cancel;
    return odds;
}

void odds_free(struct odds *odds)
{
    if (odds)
        scratch_destroy(&odds->scratch);
    free(odds);
}

static enum odds_status solve(void *context)
{
    struct odds *odds = context;
    struct survey survey;
    struct tally tally;
    if (!survey_begin(&survey, &odds->scratch, odds->position))
        return ODDS_IMPOSSIBLE;
    survey_frontier(&survey, &odds->scratch);
    if (!tally_solve(&tally, &odds->scratch, &survey.frontier))
        return ODDS_IMPOSSIBLE;
    tally_spread(&tally, &survey, odds->chances);
    return ODDS_OK;
}

enum odds_status odds_solve(struct odds *odds, const struct position *position, double *chances)
{
    odds->position = position;
    odds->chances = chances;
    return scratch_run(&odds->scratch, solve, odds);
}

const char *odds_status_text(enum odds_status status)
{
    switch (status) {
    case ODDS_OK:
        break;
    case ODDS_IMPOSSIBLE:
        return "no layout of mines fits this position";
    case ODDS_TOO_MUCH_WORK:
        return "this position is too tangled to count exactly within the limit of work "
               "(2^32 steps, and 24 numbers in play at once)";
    case ODDS_TOO_LARGE:
        return "this position is too tangled to count exactly within the limit of memory (1 GiB)";
    case ODDS_NO_MEMORY:
        return "out of memory";
    case ODDS_CANCELLED:
        return "cancelled";
    }
    return "no error";
}
