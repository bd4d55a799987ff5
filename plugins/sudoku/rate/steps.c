#include "technique.h"

#include <string.h>

/* Sudoku Explainer's order, as SukakuExplainer has it by default. */
static const struct technique {
    int least_tenths; /* of this technique and all later ones */
    technique_finder *find;
    int variant;
} techniques[] = {
    {10, rate_find_hidden_single, 1},
    {17, rate_find_direct_intersection, 1},
    {20, rate_find_direct_hidden_set, 2},
    {23, rate_find_naked_single, 1},
    {25, rate_find_direct_hidden_set, 3},
    {26, rate_find_intersection, 1},
    {30, rate_find_naked_set, 2},
    {32, rate_find_fish, 2},
    {34, rate_find_hidden_set, 2},
    {36, rate_find_naked_set, 3},
    {38, rate_find_fish, 3},
    {40, rate_find_hidden_set, 3},
    {40, rate_find_strong_links, 2},
    {42, rate_find_small_wing, 2},
    {44, rate_find_small_wing, 3},
    {45, rate_find_unique_loop, 0},
    {50, rate_find_naked_set, 4},
    {52, rate_find_fish, 4},
    {54, rate_find_hidden_set, 4},
    {54, rate_find_strong_links, 3},
    {55, rate_find_large_wing, 4},
    {56, rate_find_bug, 0},
    {58, rate_find_strong_links, 4},
    {62, rate_find_large_wing, 5},
    {62, rate_find_aligned_exclusion, 2},
    {65, rate_find_large_wing, 6},
    {65, rate_find_chain, 0},
    {75, rate_find_large_wing, 7},
    {75, rate_find_aligned_exclusion, 3},
    {75, rate_find_forcing_net, NET_NISHIO},
    {80, rate_find_forcing_net, NET_STATIC},
    {85, rate_find_forcing_net, NET_DYNAMIC},
    {90, rate_find_forcing_net, NET_DYNAMIC_PLUS},
};

void rate_solver_start(struct solver *solver, const uint8_t puzzle[CELL_COUNT],
                       const uint32_t *candidates, const uint8_t solution[CELL_COUNT])
{
    rate_board_start(&solver->board, puzzle, candidates);
    solver->unsearched_houses[0] = solver->unsearched_houses[1] = ALL_HOUSES;
    memset(solver->solution, 0, sizeof solver->solution);
    for (int cell = 0; cell < CELL_COUNT; cell++)
        solver->solution[solution[cell] - 1] |= cell_bit(cell);
}

bool rate_find_step(struct solver *solver, int ceiling)
{
    const struct technique *end = techniques + sizeof techniques / sizeof *techniques;
    for (const struct technique *technique = techniques;
         technique < end && technique->least_tenths <= ceiling; technique++)
        if (technique->find(solver, technique->variant))
            return true;
    return false;
}

void rate_take_step(struct solver *solver)
{
    const struct deduction *found = &solver->found;
    solver->board.changed_houses = 0;
    if (found->is_placement)
        rate_board_place(&solver->board, found->cell, found->digit);
    else
        for (int digit = 0; digit < 9; digit++)
            for (cell_set cells = found->removed[digit]; cells;)
                rate_board_remove(&solver->board, take_cell(&cells), digit);
    solver->unsearched_houses[0] |= solver->board.changed_houses;
    solver->unsearched_houses[1] |= solver->board.changed_houses;
}
