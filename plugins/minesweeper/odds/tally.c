#include "tally.h"

#include "arithmetic.h"
#include "survey.h"

/* A double holds 2^-1022 to 2^1023. The margin is for factors such as the interior's size. */
enum {
    DOUBLE_BITS = 960
};

/* Finds how many mines the clues' cells may hold. False if the total allows no number. */
static bool bound_mines(struct tally *tally)
{
    const struct frontier *frontier = tally->web.frontier;
    int32_t fewest = 0;
    int32_t most = 0;
    for (int32_t index = 0; index < tally->graph.region_count; index++) {
        const struct region *region = &tally->graph.regions[index];
        const struct layer *last = &region->layers[region->last];
        int32_t low = INT32_MAX;
        int32_t high = 0;
        for (int32_t state = 0; state < last->state_count; state++) {
            low = last->states[state].fewest < low ? last->states[state].fewest : low;
            high = last->states[state].most > high ? last->states[state].most : high;
        }
        fewest += low;
        most += high;
    }
    const int32_t overflow = frontier->mines - frontier->interior;
    tally->fewest = fewest > overflow ? fewest : overflow;
    tally->most = most < frontier->mines ? most : frontier->mines;
    tally->reference_mines = frontier->mines - tally->fewest;
    return tally->fewest <= tally->most;
}

/* The clues' cells have at most 2^cells layouts. Two of the interior's binomials differ by at most
 * 2^interior, and by at most a factor of `interior` for each mine between them. */
static bool fits_a_double(const struct tally *tally)
{
    const struct frontier *frontier = tally->web.frontier;
    const int bits_a_mine = 32 - __builtin_clz((uint32_t)frontier->interior | 1);
    const int64_t spread = (int64_t)(tally->most - tally->fewest) * bits_a_mine;
    return frontier->cell_count + (spread < frontier->interior ? spread : frontier->interior) <=
           DOUBLE_BITS;
}

bool tally_begin(struct tally *tally, struct scratch *scratch, const struct frontier *frontier)
{
    tally->scratch = scratch;
    web_weave(&tally->web, scratch, frontier);
    if (!graph_build(&tally->graph, scratch, &tally->web) || !bound_mines(tally))
        return false;
    tally->group_chances = scratch_take(scratch, tally->web.group_count, sizeof(double));
    tally->arithmetic = fits_a_double(tally) ? &arithmetic_double : &arithmetic_vast;
    tally->arithmetic->begin(tally);
    return true;
}

bool tally_weigh(struct tally *tally, int answer)
{
    tally->ending = tally->graph.endings[answer];
    if (tally->ending < 0)
        return false;
    tally->arithmetic->weigh(tally);
    return tally->weight.digits != 0;
}

void tally_chances(struct tally *tally)
{
    tally->arithmetic->chances(tally);
}

bool tally_solve(struct tally *tally, struct scratch *scratch, const struct frontier *frontier)
{
    if (!tally_begin(tally, scratch, frontier) || !tally_weigh(tally, 0))
        return false;
    tally_chances(tally);
    return true;
}

void tally_spread(const struct tally *tally, const struct survey *survey, double *chances)
{
    const double by_known[KNOWN_MINE + 1] = {
        [KNOWN_CLEAR] = 0, [KNOWN_NOT] = tally->interior_chance, [KNOWN_MINE] = 1};
    double *next = chances;
    for (int32_t row = 0; row < survey->rows; row++) {
        const uint8_t *known = survey->known + survey_spot(survey, row, 0);
#pragma GCC unroll 8
        for (int32_t column = 0; column < survey->columns; column++)
            *next++ = by_known[known[column]];
    }
    for (int32_t cell = 0; cell < survey->frontier.cell_count; cell++)
        chances[survey_index(survey, survey->spot_of[cell])] = tally_chance(tally, cell);
}
