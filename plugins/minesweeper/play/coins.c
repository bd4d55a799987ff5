/* Three shapes are tried: dominoes, 2 x 2 squares, and chains of cells that clues link in pairs.
 * The idea, and that of a coin's influence on the cells that make it, is David Hill's. */
#include "coins.h"

#include <stdlib.h>

enum {
    MOST_MEMBERS = 16,
    MOST_GUARDS = 4
};

static const double least_chance = 0.004; /* of a coin that is worth a count */
static const double tolerance = 1e-9;

/* One side of a coin: its members, then the unknown cells that must be mines to hide it. */
typedef struct Coin {
    Assumption cells[MOST_MEMBERS + MOST_GUARDS];
    int members, count;
} Coin;

typedef struct Finder {
    const Analysis *analysis;
    Coins *coins;
    int8_t *contrast; /* for each spot, by how much its number differs between the sides; all 0 */
    int64_t step_limit;
} Finder;

/* Notes a spot whose number would tell a coin's sides apart. False if it is open, or one guard too
 * many. */
static inline bool add_guard(const Grid *grid, Coin *coin, int32_t spot)
{
    if (grid->known[spot] != KNOWN_NOT)
        return grid->known[spot] == KNOWN_MINE || grid->shown[spot] == SHOWN_BORDER;
    if (coin->count == coin->members + MOST_GUARDS)
        return false;
    coin->cells[coin->count++] = (Assumption){spot, true};
    return true;
}

/* Finds the guards of a coin of any shape. False if it cannot be hidden. */
static bool find_guards(const Finder *finder, Coin *coin)
{
    const Grid *grid = &finder->analysis->grid;
    int8_t *contrast = finder->contrast;
    for (int member = 0; member < coin->members; member++)
        for (int side = 0; side < NEIGHBOURS; side++)
            contrast[coin->cells[member].spot + grid->around[side]] +=
                coin->cells[member].mine ? 1 : -1;
    for (int member = 0; member < coin->members; member++)
        contrast[coin->cells[member].spot] = 0;

    bool hidden = true;
    coin->count = coin->members;
    for (int member = 0; member < coin->members; member++) {
        for (int side = 0; side < NEIGHBOURS; side++) {
            const int32_t spot = coin->cells[member].spot + grid->around[side];
            hidden = hidden && (contrast[spot] == 0 || add_guard(grid, coin, spot));
            contrast[spot] = 0;
        }
    }
    return hidden;
}

/* A side's chance, if its members were as closely linked as can be and its guards independent. */
static double rough_chance(const Analysis *analysis, const Coin *coin)
{
    double chance = 0.5;
    for (int index = 0; index < coin->count; index++) {
        const double mine = analysis_chance(analysis, coin->cells[index].spot);
        if (index >= coin->members) {
            chance *= mine;
        } else {
            const double rarer = mine < 0.5 ? mine : 1 - mine;
            chance = rarer < chance ? rarer : chance;
        }
    }
    return chance;
}

/* Opening a cell early is provably best if the coin is certain, or if it is one of two cells that
 * nothing can ever tell apart and that are never both mines: one of them has to be opened blind. */
static void note_free_cells(const Finder *finder, const Coin *coin, double chance)
{
    const bool is_proof =
        coin->count == coin->members && (coin->members == 2 || chance > 0.5 - tolerance);
    for (int member = 0; member < coin->members; member++) {
        const int32_t spot = coin->cells[member].spot;
        if (chance < analysis_chance(finder->analysis, spot) * (1 - tolerance))
            continue;
        finder->coins->free[spot] = true;
        if (is_proof && finder->coins->forced < 0)
            finder->coins->forced = spot;
    }
}

/* The coin loses the share `loss` of all layouts later on. A cell gains by as much of that loss as
 * falls on layouts in which opening it loses anyway, and by all of it if opening it is the flip. */
static void add_influence(const Finder *finder, const Coin *coin, double loss,
                          const Hypothesis *side)
{
    const Analysis *analysis = finder->analysis;
    double *influence = finder->coins->influence;
    for (int index = 0; index < coin->count; index++)
        influence[coin->cells[index].spot] /= 1 - loss;
    for (int32_t cell = 0; cell < side->frontier.cell_count; cell++) {
        const double safety = 1 - counting_chance(&analysis->counting, cell);
        if (side->counting.grouping.group_of[cell] < 0 || safety == 0)
            continue;
        const double safety_with_coin = 1 - counting_chance(&side->counting, cell);
        influence[analysis->grid.spot_of[cell]] *=
            (1 - loss * safety_with_coin / safety) / (1 - loss);
    }
}

static void try_coin(const Finder *finder, const Coin *coin)
{
    const Analysis *analysis = finder->analysis;
    if (finder->coins->forced >= 0 || analysis->arena->steps >= finder->step_limit ||
        rough_chance(analysis, coin) < least_chance)
        return;
    const ArenaMark mark = analysis->arena->top;
    Hypothesis side;
    const double chance = analysis_suppose(analysis, coin->cells, coin->count, &side)
                              ? hypothesis_weigh(&side, 0)
                              : 0;
    if (chance > 0) {
        counting_chances(&side.counting);
        note_free_cells(finder, coin, chance);
        add_influence(finder, coin, chance, &side);
    }
    analysis->arena->top = mark;
}

/* A domino is guarded by the three cells across each of its ends. */
static void try_domino(const Finder *finder, int32_t spot, int32_t along, int32_t across)
{
    const Grid *grid = &finder->analysis->grid;
    Coin coin;
    coin.cells[0] = (Assumption){spot, true};
    coin.cells[1] = (Assumption){spot + along, false};
    coin.members = coin.count = 2;
    for (int32_t aside = -across; aside <= across; aside += across)
        if (!add_guard(grid, &coin, spot - along + aside) ||
            !add_guard(grid, &coin, spot + 2 * along + aside))
            return;
    try_coin(finder, &coin);
}

/* A square is guarded by the four cells off its corners. */
static void try_square(const Finder *finder, int32_t spot)
{
    const Grid *grid = &finder->analysis->grid;
    const int32_t down = grid->stride;
    Coin coin;
    coin.cells[0] = (Assumption){spot, true};
    coin.cells[1] = (Assumption){spot + 1, false};
    coin.cells[2] = (Assumption){spot + down, false};
    coin.cells[3] = (Assumption){spot + down + 1, true};
    coin.members = coin.count = 4;
    if (add_guard(grid, &coin, spot - down - 1) && add_guard(grid, &coin, spot - down + 2) &&
        add_guard(grid, &coin, spot + 2 * down - 1) && add_guard(grid, &coin, spot + 2 * down + 2))
        try_coin(finder, &coin);
}

static void try_blocks(const Finder *finder)
{
    const Analysis *analysis = finder->analysis;
    const int32_t down = analysis->grid.stride;
    for (int32_t spot = analysis->grid.first_spot; spot < analysis->grid.end_spot; spot++) {
        if (!analysis_is_unknown(analysis, spot) || analysis->interior_around[spot] == NEIGHBOURS)
            continue;
        if (analysis_is_unknown(analysis, spot + 1))
            try_domino(finder, spot, 1, down);
        if (!analysis_is_unknown(analysis, spot + down))
            continue;
        try_domino(finder, spot, down, 1);
        if (analysis_is_unknown(analysis, spot + 1) &&
            analysis_is_unknown(analysis, spot + down + 1))
            try_square(finder, spot);
    }
}

/* Gathers the cells that clues of one mine in two cells link to `first`. */
static void follow_chain(const Analysis *analysis, int32_t first, bool *seen, Coin *coin)
{
    const Grouping *grouping = &analysis->counting.grouping;
    coin->cells[0] = (Assumption){analysis->grid.spot_of[first], true};
    coin->members = 1;
    seen[first] = true;
    for (int member = 0; member < coin->members; member++) {
        const int32_t cell = analysis->grid.cell_at[coin->cells[member].spot];
        const Group *group = &grouping->groups[grouping->group_of[cell]];
        for (int link = 0; link < group->clue_count && coin->members < MOST_MEMBERS; link++) {
            const Clue *clue = &grouping->frontier->clues[group->clues[link]];
            if (clue->size != 2)
                continue;
            const int32_t other = clue->cells[clue->cells[0] == cell];
            if (!seen[other])
                coin->cells[coin->members++] =
                    (Assumption){analysis->grid.spot_of[other], !coin->cells[member].mine};
            seen[other] = true;
        }
    }
}

static void try_chains(const Finder *finder)
{
    const Analysis *analysis = finder->analysis;
    const int32_t cells = analysis->grid.frontier.cell_count;
    bool *seen = arena_take_filled(analysis->arena, cells, sizeof *seen, false);
    for (int32_t cell = 0; cell < cells; cell++) {
        if (seen[cell])
            continue;
        Coin coin;
        follow_chain(analysis, cell, seen, &coin);
        int mines = 0;
        for (int member = 0; member < coin.members; member++)
            mines += coin.cells[member].mine;
        if (2 * mines != coin.members)
            continue;
        const int32_t step = abs(coin.cells[1].spot - coin.cells[0].spot);
        const bool is_domino = coin.members == 2 && (step == 1 || step == analysis->grid.stride);
        if (!is_domino && find_guards(finder, &coin))
            try_coin(finder, &coin);
    }
}

void coins_find(Coins *coins, const Analysis *analysis, int64_t step_limit)
{
    Arena *arena = analysis->arena;
    const int32_t spots = analysis->grid.spot_count;
    coins->forced = -1;
    coins->free = arena_take_filled(arena, spots, sizeof *coins->free, false);
    coins->influence = arena_take(arena, spots, sizeof *coins->influence);
    for (int32_t spot = 0; spot < spots; spot++)
        coins->influence[spot] = 1;

    const Finder finder = {analysis, coins, arena_take_filled(arena, spots, 1, 0), step_limit};
    try_chains(&finder);
    try_blocks(&finder);
}
