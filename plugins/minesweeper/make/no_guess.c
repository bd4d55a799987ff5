/* A random field is swept by logic. Wherever the sweep gets stuck, a few mines are moved so that
 * it can go on. That may spoil an earlier deduction, so the mended field is swept again from the
 * start, and only a field that needed no mending is handed out. The idea is that of Simon Tatham's
 * Mines. */
#include "no_guess.h"

#include <stdlib.h>

enum {
    SWEEPS_PER_DEAL = 64,
    DEALS_BEFORE_PLAIN_STARTS = 8,
    FIRST_PATIENCE = 16,

    /* The limit of work, in cells visited: this much, and so much more for each cell. */
    BASE_WORK = 1 << 26,
    WORK_PER_CELL = 1 << 9,
};

struct maker {
    struct sweep *sweep;
    gr_random *random;
    int32_t start;
    int32_t safe_reach; /* no mine comes this near the start: 1 for an opening, else 0 */
    int64_t patience;   /* how many cells to pass over in search of an unseen one */
    int64_t work_left;
};

static bool is_within(const struct sweep *sweep, int32_t index, int32_t centre, int32_t reach)
{
    return abs(index / sweep->stride - centre / sweep->stride) <= reach &&
           abs(index % sweep->stride - centre % sweep->stride) <= reach;
}

static int32_t random_index(const struct maker *maker)
{
    return (int32_t)gr_random_below(maker->random, (uint32_t)maker->sweep->size);
}

static int32_t next_index(struct maker *maker, int32_t index)
{
    maker->work_left--;
    return index + 1 == maker->sweep->size ? 0 : index + 1;
}

/* Some cell in `state` that has a covered neighbour, or -1. */
static int32_t find_frontier(struct maker *maker, enum sweep_state state)
{
    const struct sweep_cell *cells = maker->sweep->cells;
    const int32_t first = random_index(maker);
    int32_t index = first;

    do {
        if (cells[index].state == state && cells[index].covered)
            return index;
        index = next_index(maker, index);
    } while (index != first);
    return -1;
}

static bool can_trade(const struct maker *maker, int32_t index, bool mine, int32_t stuck)
{
    const struct sweep *sweep = maker->sweep;

    return sweep->cells[index].state != SWEEP_OUTSIDE && sweep->cells[index].mine == mine &&
           !is_within(sweep, index, maker->start, maker->safe_reach) &&
           !is_within(sweep, index, stuck, 1);
}

/* Whether no number so far depends on the cell. */
static bool is_unseen(const struct sweep *sweep, int32_t index)
{
    for (int k = 0; k < SWEEP_NEIGHBOURS; k++)
        if (sweep->cells[index + sweep->steps[k]].state == SWEEP_OPEN)
            return false;
    return sweep->cells[index].state == SWEEP_COVERED;
}

/* A cell away from `stuck` that is a mine, or is safe; an unseen one if that comes easily. -1 if
 * there seems to be none. */
static int32_t find_partner(struct maker *maker, bool mine, int32_t stuck)
{
    const int32_t most_tries = 8 * maker->sweep->size;
    int candidates = 0;

    for (int32_t tries = 0; tries < most_tries; tries++, maker->work_left--) {
        const int32_t index = random_index(maker);

        if (can_trade(maker, index, mine, stuck) &&
            (++candidates > maker->patience || is_unseen(maker->sweep, index)))
            return index;
    }
    return -1;
}

/* Turns a mine into a safe cell or the reverse, and makes up for it elsewhere. */
static bool trade(struct maker *maker, int32_t index, int32_t stuck)
{
    const int32_t partner = find_partner(maker, !maker->sweep->cells[index].mine, stuck);

    if (partner < 0)
        return false;
    sweep_toggle(maker->sweep, index);
    sweep_toggle(maker->sweep, partner);
    return true;
}

/* Makes the covered neighbours of a number all safe or all mines, whichever moves fewer. */
static bool settle_number(struct maker *maker, int32_t number)
{
    const struct sweep *sweep = maker->sweep;
    const struct sweep_cell *cell = &sweep->cells[number];
    const int safe = __builtin_popcount(cell->covered) - cell->hidden;
    const bool fill =
        safe == cell->hidden ? gr_random_next(maker->random) & 1 : safe < cell->hidden;

    for (int k = 0; k < SWEEP_NEIGHBOURS; k++) {
        const int32_t index = number + sweep->steps[k];

        if ((cell->covered >> k & 1) && sweep->cells[index].mine != fill &&
            !trade(maker, index, number))
            return false;
    }
    return true;
}

/* Lets a stuck sweep go on. If no number touches the covered cells, a wall of mines is breached. */
static bool mend(struct maker *maker)
{
    const int32_t number = find_frontier(maker, SWEEP_OPEN);

    if (number >= 0)
        return settle_number(maker, number);

    const int32_t wall = find_frontier(maker, SWEEP_FLAGGED);

    return wall >= 0 && trade(maker, wall, wall);
}

static bool mend_until_sound(struct maker *maker, char *text)
{
    struct sweep *sweep = maker->sweep;

    for (int sweeps = 0; sweeps < SWEEPS_PER_DEAL && maker->work_left > 0; sweeps++) {
        maker->work_left -= (int64_t)SWEEP_NEIGHBOURS * sweep->size;
        sweep_load(sweep, text);
        sweep_reveal(sweep, maker->start);
        if (sweep_deduce(sweep))
            return true;
        do {
            if (maker->work_left <= 0 || !mend(maker))
                return false;
        } while (!sweep_deduce(sweep));
        sweep_store(sweep, text);
    }
    return false;
}

bool no_guess_deal(const struct board *board, bool opening, gr_random *random, struct sweep *sweep,
                   char *text)
{
    const bool opening_fits = board->mines <= board_most_mines(board, true);
    struct maker maker = {
        .sweep = sweep,
        .random = random,
        .start = sweep_index(sweep, board->start_row, board->start_column),
        .patience = FIRST_PATIENCE,
        .work_left = BASE_WORK + (int64_t)WORK_PER_CELL * sweep->size,
    };

    for (int deals = 0; maker.work_left > 0; deals++) {
        /* Some small or crowded boards can only be finished from a start that shows a number. */
        const bool plain_start = deals >= DEALS_BEFORE_PLAIN_STARTS && deals % 2 == 1;

        maker.safe_reach = opening || (opening_fits && !plain_start);
        board_deal(board, maker.safe_reach, random, text);
        if (mend_until_sound(&maker, text))
            return true;
        /* On a crowded board, a mine that is moved among the numbers does more harm than good. */
        maker.patience = sweep->size / 2;
    }
    return false;
}
