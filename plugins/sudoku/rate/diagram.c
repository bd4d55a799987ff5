/* What a picture of a step shows. Most of it comes from the step's sentence, so the two agree. */
#include "technique.h"

static cell_set named_cells(const struct words *words)
{
    cell_set cells = 0;
    for (const char *at = words->text; at + 3 < words->text + words->length; at++)
        if (at[0] == 'r' && at[2] == 'c' && at[1] >= '1' && at[1] <= '9')
            cells |= cell_bit((at[1] - '1') * 9 + at[3] - '1');
    return cells;
}

/* Adds a filled cell that keeps a digit out of `cell`, unless `blockers` has one already. There is
 * none if an earlier step removed the candidate. */
static cell_set add_blocker(const struct solver *solver, cell_set blockers, int cell, int digit)
{
    const cell_set filled = ~board_cells_with_any(&solver->board, ALL_NINE);
    const cell_set peers = solver->solution[digit] & filled & rate_peers[cell];
    return peers && !(peers & blockers) ? blockers | cell_bit(first_cell(peers)) : blockers;
}

/* A single's sentence does not list the filled cells that leave it no choice, but a player wants to
 * see them. */
static cell_set find_blockers(const struct solver *solver)
{
    const struct deduction *found = &solver->found;
    cell_set blockers = 0;
    if (!found->is_placement)
        return 0;
    cell_set empty = cells_in_houses(solver->words->houses);
    for (empty &= board_cells_with_any(&solver->board, ALL_NINE); empty;)
        blockers = add_blocker(solver, blockers, take_cell(&empty), found->digit);
    if (!solver->words->houses && count_of(solver->board.digits[found->cell]) == 1)
        for (int digit = 0; digit < 9; digit++)
            blockers = add_blocker(solver, blockers, found->cell, digit);
    return blockers;
}

void rate_make_diagram(const struct solver *solver, struct sudoku_diagram *diagram)
{
    const struct words *words = solver->words;
    const cell_set reasons = named_cells(words) | find_blockers(solver);
    const cell_set shaded = cells_in_houses(words->houses);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        struct sudoku_diagram_cell *shown = &diagram->cells[cell];
        *shown = (struct sudoku_diagram_cell){.candidates = solver->board.digits[cell],
                                              .is_reason = has_cell(reasons, cell),
                                              .is_in_house = has_cell(shaded, cell)};
        for (int digit = 0; digit < 9; digit++) {
            const uint16_t bit = (uint16_t)(shown->candidates & 1U << digit);
            if (!solver->found.is_placement && has_cell(solver->found.removed[digit], cell))
                shown->removed |= bit;
            else if (has_cell(words->marked[digit], cell))
                shown->marked |= bit;
        }
    }
}
