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
struct coin {
    struct assumption cells[MOST_MEMBERS + MOST_GUARDS];
    int members, count;
};

struct finder {
    const struct scene *scene;
    struct coins *coins;
    int8_t *contrast; /* for each spot, by how much its number differs between the sides; all 0 */
    int64_t work_limit;
};

/* Notes a spot whose number would tell a coin's sides apart. False if it is open, or one guard too
 * many. */
static inline bool add_guard(const struct survey *survey, struct coin *coin, int32_t spot)
{
    if (survey->known[spot] != KNOWN_NOT)
        return survey->known[spot] == KNOWN_MINE || survey->shown[spot] == SHOWN_BORDER;
    if (coin->count == coin->members + MOST_GUARDS)
        return false;
    coin->cells[coin->count++] = (struct assumption){spot, true};
    return true;
}

/* Finds the guards of a coin of any shape. False if it cannot be hidden. */
static bool find_guards(const struct finder *finder, struct coin *coin)
{
    const struct survey *survey = &finder->scene->survey;
    int8_t *contrast = finder->contrast;
    for (int member = 0; member < coin->members; member++)
        for (int side = 0; side < NEIGHBOURS; side++)
            contrast[coin->cells[member].spot + survey->around[side]] +=
                coin->cells[member].mine ? 1 : -1;
    for (int member = 0; member < coin->members; member++)
        contrast[coin->cells[member].spot] = 0;

    bool hidden = true;
    coin->count = coin->members;
    for (int member = 0; member < coin->members; member++) {
        for (int side = 0; side < NEIGHBOURS; side++) {
            const int32_t spot = coin->cells[member].spot + survey->around[side];
            hidden = hidden && (contrast[spot] == 0 || add_guard(survey, coin, spot));
            contrast[spot] = 0;
        }
    }
    return hidden;
}

/* A side's chance, if its members were as closely linked as can be and its guards independent. */
static double rough_chance(const struct scene *scene, const struct coin *coin)
{
    double chance = 0.5;
    for (int index = 0; index < coin->count; index++) {
        const double mine = scene_chance(scene, coin->cells[index].spot);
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
static void note_free_cells(const struct finder *finder, const struct coin *coin, double chance)
{
    const bool is_proof =
        coin->count == coin->members && (coin->members == 2 || chance > 0.5 - tolerance);
    for (int member = 0; member < coin->members; member++) {
        const int32_t spot = coin->cells[member].spot;
        if (chance < scene_chance(finder->scene, spot) * (1 - tolerance))
            continue;
        finder->coins->free[spot] = true;
        if (is_proof && finder->coins->forced < 0)
            finder->coins->forced = spot;
    }
}

/* The coin loses the share `loss` of all layouts later on. A cell gains by as much of that loss as
 * falls on layouts in which opening it loses anyway, and by all of it if opening it is the flip. */
static void relieve(const struct finder *finder, const struct coin *coin, double loss,
                    const struct supposition *side)
{
    const struct scene *scene = finder->scene;
    double *relief = finder->coins->relief;
    for (int index = 0; index < coin->count; index++)
        relief[coin->cells[index].spot] /= 1 - loss;
    for (int32_t cell = 0; cell < side->frontier.cell_count; cell++) {
        const double safety = 1 - tally_chance(&scene->tally, cell);
        if (side->tally.web.group_of[cell] < 0 || safety == 0)
            continue;
        const double safety_with_coin = 1 - tally_chance(&side->tally, cell);
        relief[scene->survey.spot_of[cell]] *= (1 - loss * safety_with_coin / safety) / (1 - loss);
    }
}

static void try_coin(const struct finder *finder, const struct coin *coin)
{
    const struct scene *scene = finder->scene;
    if (finder->coins->forced >= 0 || scene->scratch->work >= finder->work_limit ||
        rough_chance(scene, coin) < least_chance)
        return;
    const struct scratch_mark mark = scene->scratch->top;
    struct supposition side;
    const double chance =
        scene_suppose(scene, coin->cells, coin->count, &side) ? supposition_weigh(&side, 0) : 0;
    if (chance > 0) {
        tally_chances(&side.tally);
        note_free_cells(finder, coin, chance);
        relieve(finder, coin, chance, &side);
    }
    scene->scratch->top = mark;
}

/* A domino is guarded by the three cells across each of its ends. */
static void try_domino(const struct finder *finder, int32_t spot, int32_t along, int32_t across)
{
    const struct survey *survey = &finder->scene->survey;
    struct coin coin;
    coin.cells[0] = (struct assumption){spot, true};
    coin.cells[1] = (struct assumption){spot + along, false};
    coin.members = coin.count = 2;
    for (int32_t aside = -across; aside <= across; aside += across)
        if (!add_guard(survey, &coin, spot - along + aside) ||
            !add_guard(survey, &coin, spot + 2 * along + aside))
            return;
    try_coin(finder, &coin);
}

/* A square is guarded by the four cells off its corners. */
static void try_square(const struct finder *finder, int32_t spot)
{
    const struct survey *survey = &finder->scene->survey;
    const int32_t down = survey->stride;
    struct coin coin;
    coin.cells[0] = (struct assumption){spot, true};
    coin.cells[1] = (struct assumption){spot + 1, false};
    coin.cells[2] = (struct assumption){spot + down, false};
    coin.cells[3] = (struct assumption){spot + down + 1, true};
    coin.members = coin.count = 4;
    if (add_guard(survey, &coin, spot - down - 1) && add_guard(survey, &coin, spot - down + 2) &&
        add_guard(survey, &coin, spot + 2 * down - 1) &&
        add_guard(survey, &coin, spot + 2 * down + 2))
        try_coin(finder, &coin);
}

static void try_blocks(const struct finder *finder)
{
    const struct scene *scene = finder->scene;
    const int32_t down = scene->survey.stride;
    for (int32_t spot = scene->survey.first_spot; spot < scene->survey.end_spot; spot++) {
        if (!scene_is_unknown(scene, spot) || scene->interior_around[spot] == NEIGHBOURS)
            continue;
        if (scene_is_unknown(scene, spot + 1))
            try_domino(finder, spot, 1, down);
        if (!scene_is_unknown(scene, spot + down))
            continue;
        try_domino(finder, spot, down, 1);
        if (scene_is_unknown(scene, spot + 1) && scene_is_unknown(scene, spot + down + 1))
            try_square(finder, spot);
    }
}

/* Gathers the cells that clues of one mine in two cells link to `first`. */
static void follow_chain(const struct scene *scene, int32_t first, bool *seen, struct coin *coin)
{
    const struct web *web = &scene->tally.web;
    coin->cells[0] = (struct assumption){scene->survey.spot_of[first], true};
    coin->members = 1;
    seen[first] = true;
    for (int member = 0; member < coin->members; member++) {
        const int32_t cell = scene->survey.cell_at[coin->cells[member].spot];
        const struct group *group = &web->groups[web->group_of[cell]];
        for (int link = 0; link < group->clue_count && coin->members < MOST_MEMBERS; link++) {
            const struct clue *clue = &web->frontier->clues[group->clues[link]];
            if (clue->size != 2)
                continue;
            const int32_t other = clue->cells[clue->cells[0] == cell];
            if (!seen[other])
                coin->cells[coin->members++] =
                    (struct assumption){scene->survey.spot_of[other], !coin->cells[member].mine};
            seen[other] = true;
        }
    }
}

static void try_chains(const struct finder *finder)
{
    const struct scene *scene = finder->scene;
    const int32_t cells = scene->survey.frontier.cell_count;
    bool *seen = scratch_take_filled(scene->scratch, cells, sizeof *seen, false);
    for (int32_t cell = 0; cell < cells; cell++) {
        if (seen[cell])
            continue;
        struct coin coin;
        follow_chain(scene, cell, seen, &coin);
        int mines = 0;
        for (int member = 0; member < coin.members; member++)
            mines += coin.cells[member].mine;
        if (2 * mines != coin.members)
            continue;
        const int32_t step = abs(coin.cells[1].spot - coin.cells[0].spot);
        const bool is_domino = coin.members == 2 && (step == 1 || step == scene->survey.stride);
        if (!is_domino && find_guards(finder, &coin))
            try_coin(finder, &coin);
    }
}

void coins_find(struct coins *coins, const struct scene *scene, int64_t work_limit)
{
    struct scratch *scratch = scene->scratch;
    const int32_t spots = scene->survey.spot_count;
    coins->forced = -1;
    coins->free = scratch_take_filled(scratch, spots, sizeof *coins->free, false);
    coins->relief = scratch_take(scratch, spots, sizeof *coins->relief);
    for (int32_t spot = 0; spot < spots; spot++)
        coins->relief[spot] = 1;

    const struct finder finder = {scene, coins, scratch_take_filled(scratch, spots, 1, 0),
                                  work_limit};
    try_chains(&finder);
    try_blocks(&finder);
}
