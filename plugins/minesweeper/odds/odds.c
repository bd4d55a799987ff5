/* A position becomes a frontier of sums (grid.c). Its cells are put into groups (grouping.c), and
 * the groups into an order (ordering.c). That gives a layered graph (graph.c), on which the layouts
 * are counted (counting.c). */
#include "odds.h"

#include "counting.h"
#include "grid.h"

#include <stdlib.h>

struct Odds {
    Arena arena;
    const Position *position;
    double *chances;
};

Odds *odds_new(OddsCancel cancel)
{
    Odds *odds = calloc(1, sizeof *odds);
    if (odds)
        odds->arena.cancel = cancel;
    return odds;
}

void odds_free(Odds *odds)
{
    if (odds)
        arena_destroy(&odds->arena);
    free(odds);
}

static OddsStatus solve(void *context)
{
    Odds *odds = context;
    Grid grid;
    Counting counting;
    if (!grid_settle(&grid, &odds->arena, odds->position))
        return ODDS_IMPOSSIBLE;
    grid_frontier(&grid, &odds->arena);
    if (!counting_solve(&counting, &odds->arena, &grid.frontier))
        return ODDS_IMPOSSIBLE;
    counting_spread(&counting, &grid, odds->chances);
    return ODDS_OK;
}

OddsStatus odds_solve(Odds *odds, const Position *position, double *chances)
{
    odds->position = position;
    odds->chances = chances;
    const OddsStatus status = arena_call(&odds->arena, solve, odds);
    arena_release(&odds->arena);
    return status;
}

const char *odds_status_text(OddsStatus status)
{
    switch (status) {
    case ODDS_OK:
        break;
    case ODDS_IMPOSSIBLE:
        return "no layout of mines fits this position";
    case ODDS_TOO_MANY_STEPS:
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
