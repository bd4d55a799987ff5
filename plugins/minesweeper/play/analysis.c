#include "analysis.h"

#include "../odds/lanes.h"

bool analysis_count(Analysis *analysis)
{
    grid_frontier(&analysis->grid, analysis->arena);
    return counting_solve(&analysis->counting, analysis->arena, &analysis->grid.frontier);
}

void analysis_map(Analysis *analysis)
{
    const Grid *grid = &analysis->grid;
    analysis->unknown_around = arena_take(analysis->arena, grid->spot_count, 1);
    analysis->interior_around = arena_take(analysis->arena, grid->spot_count, 1);
    uint8_t *interior = arena_take(analysis->arena, grid->spot_count, 1);
    memcpy(interior, grid->known, (size_t)grid->spot_count);
    for (int32_t cell = 0; cell < grid->frontier.cell_count; cell++)
        interior[grid->spot_of[cell]] = KNOWN_CLEAR;
    for (int32_t spot = grid->first_spot; spot < grid->end_spot; spot += LANES) {
        lanes_store(analysis->unknown_around + spot,
                    lanes_sum_around(grid->known + spot, grid->stride) & 15);
        lanes_store(analysis->interior_around + spot,
                    lanes_sum_around(interior + spot, grid->stride) & 15);
    }
}

/* top! / bottom!, in as many steps as the two are apart. */
static Wide factorial_ratio(int32_t top, int32_t bottom)
{
    const int32_t high = top > bottom ? top : bottom;
    Wide product = wide_of(1);
    for (int32_t factor = top + bottom - high + 1; factor <= high; factor++)
        product = wide_times(product, (Wide){factor, 0});
    return top >= bottom ? product : wide_over(wide_of(1), product);
}

/* The layouts that were weighed last, divided by the ways to put `mines` into `cells`. */
static Wide layouts_over(const Counting *counting, int32_t cells, int32_t mines)
{
    const int32_t own_cells = counting->grouping.frontier->interior;
    const int32_t own_mines = counting->reference_mines;
    Wide layouts = wide_times(counting->weight, factorial_ratio(own_cells, cells));
    layouts = wide_times(layouts, factorial_ratio(mines, own_mines));
    return wide_times(layouts, factorial_ratio(cells - mines, own_cells - own_mines));
}

double analysis_layouts(const Analysis *analysis)
{
    return wide_clamped(layouts_over(&analysis->counting, analysis->grid.frontier.interior, 0));
}

int analysis_neighbours(const Analysis *analysis, int32_t spot, int32_t *neighbours)
{
    int count = 0;
    for (int side = 0; side < NEIGHBOURS; side++) {
        neighbours[count] = spot + analysis->grid.around[side];
        count += analysis_is_unknown(analysis, neighbours[count]);
    }
    return count;
}

/* Copies the analysis's frontier, after room for a question if `asks`. */
static void copy_frontier(const Analysis *analysis, bool asks, Hypothesis *hypothesis)
{
    const Frontier *original = &analysis->grid.frontier;
    Frontier *copy = &hypothesis->frontier;
    hypothesis->analysis = analysis;
    *copy = *original;
    copy->asks = asks;
    copy->clue_count += asks;
    copy->clues = arena_take(analysis->arena, copy->clue_count, sizeof(Clue));
    memcpy(copy->clues + asks, original->clues, (size_t)original->clue_count * sizeof(Clue));
}

/* Takes a cell out of the frontier. False if that breaks a clue. */
static bool assume(Hypothesis *hypothesis, Assumption assumption)
{
    const Grouping *grouping = &hypothesis->analysis->counting.grouping;
    Frontier *frontier = &hypothesis->frontier;
    const int32_t cell = hypothesis->analysis->grid.cell_at[assumption.spot];
    frontier->mines -= assumption.mine;
    if (cell < 0) {
        frontier->interior--;
        return true;
    }
    const Group *group = &grouping->groups[grouping->group_of[cell]];
    for (int link = 0; link < group->clue_count; link++) {
        Clue *clue = &frontier->clues[group->clues[link] + frontier->asks];
        int member = 0;
        while (clue->cells[member] != cell)
            member++;
        clue->cells[member] = clue->cells[--clue->size];
        clue->need = (int16_t)(clue->need - assumption.mine);
        if (clue->need < 0 || clue->need > clue->size)
            return false;
    }
    return true;
}

static bool begin_counting(Hypothesis *hypothesis)
{
    Frontier *frontier = &hypothesis->frontier;
    for (int32_t index = frontier->clue_count - 1; index >= 0; index--)
        if (frontier->clues[index].size == 0)
            frontier->clues[index] = frontier->clues[--frontier->clue_count];
    return counting_begin(&hypothesis->counting, hypothesis->analysis->arena, frontier);
}

bool analysis_suppose(const Analysis *analysis, const Assumption *assumptions, int count,
                      Hypothesis *hypothesis)
{
    copy_frontier(analysis, false, hypothesis);
    for (int index = 0; index < count; index++)
        if (!assume(hypothesis, assumptions[index]))
            return false;
    return begin_counting(hypothesis);
}

bool analysis_ask(const Analysis *analysis, int32_t spot, Hypothesis *hypothesis)
{
    copy_frontier(analysis, true, hypothesis);
    Frontier *frontier = &hypothesis->frontier;
    Clue *question = &frontier->clues[0];
    int32_t neighbours[NEIGHBOURS];
    question->size = question->need = (int16_t)analysis_neighbours(analysis, spot, neighbours);
    for (int member = 0, added = 0; member < question->size; member++) {
        question->cells[member] = analysis->grid.cell_at[neighbours[member]];
        if (question->cells[member] < 0) {
            hypothesis->new_spots[added++] = neighbours[member];
            question->cells[member] = frontier->cell_count++;
            frontier->interior--;
        }
    }
    return assume(hypothesis, (Assumption){spot, false}) && begin_counting(hypothesis);
}

double hypothesis_weigh(Hypothesis *hypothesis, int answer)
{
    const Analysis *analysis = hypothesis->analysis;
    if (!counting_weigh(&hypothesis->counting, answer))
        return 0;
    const Wide layouts = layouts_over(&hypothesis->counting, analysis->grid.frontier.interior,
                                      analysis->counting.reference_mines);
    return wide_ratio(layouts, analysis->counting.weight);
}

int32_t hypothesis_cell(const Hypothesis *hypothesis, int32_t spot)
{
    const Grid *grid = &hypothesis->analysis->grid;
    if (grid->cell_at[spot] >= 0)
        return grid->cell_at[spot];
    for (int32_t cell = grid->frontier.cell_count; cell < hypothesis->frontier.cell_count; cell++)
        if (hypothesis_spot(hypothesis, cell) == spot)
            return cell;
    return -1;
}
