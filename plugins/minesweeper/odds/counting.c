#include "counting.h"

#include "arithmetic.h"
#include "grid.h"

/* A double holds 2^-1022 to 2^1023. The margin is for factors such as the interior's size. */
enum {
    DOUBLE_BITS = 960
};

/* Finds how many mines the clues' cells may hold. False if the total allows no number. */
static bool bound_mines(Counting *counting)
{
    const Frontier *frontier = counting->grouping.frontier;
    int32_t fewest = 0;
    int32_t most = 0;
    for (int32_t index = 0; index < counting->graph.region_count; index++) {
        const Region *region = &counting->graph.regions[index];
        const Layer *last = &region->layers[region->last];
        int32_t low = INT32_MAX;
        int32_t high = 0;
        for (int32_t node = 0; node < last->node_count; node++) {
            low = last->nodes[node].fewest < low ? last->nodes[node].fewest : low;
            high = last->nodes[node].most > high ? last->nodes[node].most : high;
        }
        fewest += low;
        most += high;
    }
    const int32_t overflow = frontier->mines - frontier->interior;
    counting->fewest = fewest > overflow ? fewest : overflow;
    counting->most = most < frontier->mines ? most : frontier->mines;
    counting->reference_mines = frontier->mines - counting->fewest;
    return counting->fewest <= counting->most;
}

/* The clues' cells have at most 2^cells layouts. Two of the interior's binomials differ by at most
 * 2^interior, and by at most a factor of `interior` for each mine between them. */
static bool fits_a_double(const Counting *counting)
{
    const Frontier *frontier = counting->grouping.frontier;
    const int bits_a_mine = 32 - __builtin_clz((uint32_t)frontier->interior | 1);
    const int64_t spread = (int64_t)(counting->most - counting->fewest) * bits_a_mine;
    return frontier->cell_count + (spread < frontier->interior ? spread : frontier->interior) <=
           DOUBLE_BITS;
}

bool counting_begin(Counting *counting, Arena *arena, const Frontier *frontier)
{
    counting->arena = arena;
    grouping_build(&counting->grouping, arena, frontier);
    if (!graph_build(&counting->graph, arena, &counting->grouping) || !bound_mines(counting))
        return false;
    counting->group_chances = arena_take(arena, counting->grouping.group_count, sizeof(double));
    counting->arithmetic = fits_a_double(counting) ? &arithmetic_double : &arithmetic_wide;
    counting->arithmetic->begin(counting);
    return true;
}

bool counting_weigh(Counting *counting, int answer)
{
    counting->ending = counting->graph.endings[answer];
    if (counting->ending < 0)
        return false;
    counting->arithmetic->weigh(counting);
    return counting->weight.digits != 0;
}

void counting_chances(Counting *counting)
{
    counting->arithmetic->chances(counting);
}

bool counting_solve(Counting *counting, Arena *arena, const Frontier *frontier)
{
    if (!counting_begin(counting, arena, frontier) || !counting_weigh(counting, 0))
        return false;
    counting_chances(counting);
    return true;
}

void counting_spread(const Counting *counting, const Grid *grid, double *chances)
{
    const double by_known[KNOWN_MINE + 1] = {
        [KNOWN_CLEAR] = 0, [KNOWN_NOT] = counting->interior_chance, [KNOWN_MINE] = 1};
    double *next = chances;
    for (int32_t row = 0; row < grid->rows; row++) {
        const uint8_t *known = grid->known + grid_spot(grid, row, 0);
#pragma GCC unroll 8
        for (int32_t column = 0; column < grid->columns; column++)
            *next++ = by_known[known[column]];
    }
    for (int32_t cell = 0; cell < grid->frontier.cell_count; cell++)
        chances[grid_index(grid, grid->spot_of[cell])] = counting_chance(counting, cell);
}
