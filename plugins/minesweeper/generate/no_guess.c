/* A random field is swept by logic. Wherever the sweep gets stuck, a few mines are moved so that
 * it can go on. That may spoil an earlier deduction, so the repaired field is swept again from the
 * start, and only a field that needed no repair is handed out. The idea is that of Simon Tatham's
 * Mines.
 *
 * On a large and dense board that does not come to an end, and one_pass.c takes over. It comes
 * second because it leaves more clumps of mines, and because a seed must keep its board. */
#include "no_guess.h"

#include "one_pass.h"

#include <stdlib.h>

enum {
    SWEEPS_PER_DEAL = 64,
    DEALS_BEFORE_PLAIN_STARTS = 8,
    FIRST_MOST_SKIPPED = 16,
    MOST_PASSES = 64,

    /* The limit of work, in cells visited: this much, and so much more for each cell. */
    BASE_VISITS = 1 << 26,
    VISITS_PER_CELL = 1 << 9,
};

typedef struct Generator {
    Sweep *sweep;
    gr_random *random;
    int32_t start;
    int32_t safe_reach;   /* no mine comes this near the start: 1 for an opening, else 0 */
    int64_t most_skipped; /* how many cells to pass over in search of an unseen one */
    int64_t visits_left;
} Generator;

static bool may_go_on(const Generator *generator)
{
    return generator->visits_left > 0 && !sweep_is_cancelled(generator->sweep);
}

static bool is_within(const Sweep *sweep, int32_t index, int32_t centre, int32_t reach)
{
    return abs(index / sweep->stride - centre / sweep->stride) <= reach &&
           abs(index % sweep->stride - centre % sweep->stride) <= reach;
}

static int32_t random_index(const Generator *generator)
{
    return (int32_t)gr_random_below(generator->random, (uint32_t)generator->sweep->size);
}

static int32_t next_index(Generator *generator, int32_t index)
{
    generator->visits_left--;
    return index + 1 == generator->sweep->size ? 0 : index + 1;
}

/* Some cell in `status` that has a covered neighbour, or -1. */
static int32_t find_frontier(Generator *generator, SweepStatus status)
{
    const SweepCell *cells = generator->sweep->cells;
    const int32_t first = random_index(generator);
    int32_t index = first;

    do {
        if (cells[index].status == status && cells[index].covered)
            return index;
        index = next_index(generator, index);
    } while (index != first);
    return -1;
}

static bool can_swap(const Generator *generator, int32_t index, bool mine, int32_t stuck)
{
    const Sweep *sweep = generator->sweep;

    return sweep->cells[index].status != SWEEP_OUTSIDE && sweep->cells[index].mine == mine &&
           !is_within(sweep, index, generator->start, generator->safe_reach) &&
           !is_within(sweep, index, stuck, 1);
}

/* Whether no number so far depends on the cell. */
static bool is_unseen(const Sweep *sweep, int32_t index)
{
    for (int k = 0; k < SWEEP_NEIGHBOURS; k++)
        if (sweep->cells[index + sweep->around[k]].status == SWEEP_OPEN)
            return false;
    return sweep->cells[index].status == SWEEP_COVERED;
}

/* A cell away from `stuck` that is a mine, or is safe; an unseen one if that comes easily. -1 if
 * there seems to be none. */
static int32_t find_partner(Generator *generator, bool mine, int32_t stuck)
{
    const int32_t most_tries = 8 * generator->sweep->size;
    int candidates = 0;

    for (int32_t tries = 0; tries < most_tries; tries++, generator->visits_left--) {
        const int32_t index = random_index(generator);

        if (can_swap(generator, index, mine, stuck) &&
            (++candidates > generator->most_skipped || is_unseen(generator->sweep, index)))
            return index;
    }
    return -1;
}

/* Turns a mine into a safe cell or the reverse, and makes up for it elsewhere. */
static bool swap(Generator *generator, int32_t index, int32_t stuck)
{
    const int32_t partner = find_partner(generator, !generator->sweep->cells[index].mine, stuck);

    if (partner < 0)
        return false;
    sweep_toggle(generator->sweep, index);
    sweep_toggle(generator->sweep, partner);
    return true;
}

/* Makes the covered neighbours of a number all safe or all mines, whichever moves fewer. */
static bool settle_number(Generator *generator, int32_t number)
{
    const Sweep *sweep = generator->sweep;
    const SweepCell *cell = &sweep->cells[number];
    const int safe = __builtin_popcount(cell->covered) - cell->hidden;
    const bool fill =
        safe == cell->hidden ? gr_random_next(generator->random) & 1 : safe < cell->hidden;

    for (int k = 0; k < SWEEP_NEIGHBOURS; k++) {
        const int32_t index = number + sweep->around[k];

        if ((cell->covered >> k & 1) && sweep->cells[index].mine != fill &&
            !swap(generator, index, number))
            return false;
    }
    return true;
}

/* Lets a stuck sweep go on. If no number touches the covered cells, mines enclose them, and one of
 * those mines is moved. */
static bool repair(Generator *generator)
{
    const int32_t number = find_frontier(generator, SWEEP_OPEN);

    if (number >= 0)
        return settle_number(generator, number);

    const int32_t wall = find_frontier(generator, SWEEP_FLAGGED);

    return wall >= 0 && swap(generator, wall, wall);
}

static bool repair_until_solvable(Generator *generator, char *text)
{
    Sweep *sweep = generator->sweep;

    for (int sweeps = 0; sweeps < SWEEPS_PER_DEAL && may_go_on(generator); sweeps++) {
        generator->visits_left -= (int64_t)SWEEP_NEIGHBOURS * sweep->size;
        if (sweep_finishes(sweep, text, generator->start))
            return true;
        do {
            if (!may_go_on(generator) || !repair(generator))
                return false;
        } while (!sweep_deduce(sweep));
        sweep_store(sweep, text);
    }
    return false;
}

static bool deal_in_passes(const Board *board, bool opening, gr_random *random, Sweep *sweep,
                           char *text)
{
    const int32_t start = sweep_index(sweep, board->start_row, board->start_column);
    bool repaired = false;

    for (int passes = 0; passes < MOST_PASSES && !sweep_is_cancelled(sweep); passes++) {
        if (!repaired)
            board_deal(board, opening, random, text);
        sweep_load(sweep, text);
        repaired = repair_in_one_pass(sweep, start, random);
        sweep_store(sweep, text);
        if (repaired && sweep_finishes(sweep, text, start))
            return true;
    }
    return false;
}

bool no_guess_deal(const Board *board, bool opening, gr_random *random, Sweep *sweep, char *text)
{
    const bool opening_fits = board->mines <= board_most_mines(board, true);
    Generator generator = {
        .sweep = sweep,
        .random = random,
        .start = sweep_index(sweep, board->start_row, board->start_column),
        .most_skipped = FIRST_MOST_SKIPPED,
        .visits_left = BASE_VISITS + (int64_t)VISITS_PER_CELL * sweep->size,
    };

    for (int deals = 0; may_go_on(&generator); deals++) {
        /* Some small or crowded boards can only be finished from a start that shows a number. */
        const bool plain_start = deals >= DEALS_BEFORE_PLAIN_STARTS && deals % 2 == 1;

        generator.safe_reach = opening || (opening_fits && !plain_start);
        board_deal(board, generator.safe_reach, random, text);
        if (repair_until_solvable(&generator, text))
            return true;
        /* On a crowded board, a mine that is moved among the numbers does more harm than good. */
        generator.most_skipped = sweep->size / 2;
    }
    return deal_in_passes(board, opening || opening_fits, random, sweep, text);
}
