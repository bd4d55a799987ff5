/* Singles: the one place for a digit in a house, and the one digit for a cell. */
#include "technique.h"

bool rate_find_hidden_single(struct solver *solver, int variant)
{
    (void)variant;
    const struct board *board = &solver->board;
    if (!board->single_houses)
        return false;

    bool is_last_cell = (board->single_houses & board->last_cell_houses) != 0;
    int house = first_bit(board->single_houses & (is_last_cell ? board->last_cell_houses : ~0U));
    int digit = first_bit(board->single_digits[house]);
    int cell = rate_cell_at[house][first_bit(board->places[house][digit])];
    if (is_last_cell)
        deduce_placement(solver, 10, "last value", cell, digit);
    else
        deduce_placement(solver, house < FIRST_COLUMN ? 12 : 15, "hidden single", cell, digit);

    if (!solver->words)
        return true;
    solver->words->houses = 1U << house;
    if (is_last_cell)
        rate_say(solver->words, "The last empty cell of %s is %s, and only %s is missing",
                 HOUSE(house), CELL(cell), DIGIT(digit));
    else
        rate_say(solver->words, "The only place for %s in %s is %s", DIGIT(digit), HOUSE(house),
                 CELL(cell));
    return true;
}

bool rate_find_naked_single(struct solver *solver, int variant)
{
    (void)variant;
    cell_set cells = rate_board_cells_of_size(&solver->board, 1);
    if (!cells)
        return false;

    int cell = first_cell(cells);
    int digit = first_bit(solver->board.digits[cell]);
    deduce_placement(solver, 23, "naked single", cell, digit);
    if (solver->words)
        rate_say(solver->words, "The only candidate left in %s is %s", CELL(cell), DIGIT(digit));
    return true;
}
