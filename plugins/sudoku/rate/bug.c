/* The bivalue universal grave (BUG): a board on which every empty cell has two candidates, and
 * every candidate two places in each house, has no solution or several. So when a few extra
 * candidates are all that keep a board from being one, at least one of them is true. */
#include "choose.h"
#include "technique.h"

struct bug {
    cell_set extra[9]; /* by digit */
    cell_set cells;    /* those with an extra candidate */
    unsigned digits;   /* the extra digits */
};

/* An extra candidate shows as a third place in a house, in a cell with a third candidate. Where a
 * house has several suspects, they are all taken only if a single digit is ever in excess. */
static bool guess_extras(const struct board *board, struct bug *bug)
{
    cell_set wide = board_cells_with_any(board, ALL_NINE) & ~rate_board_cells_of_size(board, 2);
    cell_set all_suspects = 0;
    unsigned in_excess = 0;
    for (int house = 0; house < HOUSE_COUNT; house++)
        for (int digit = 0; digit < 9; digit++) {
            if (count_of(board->places[house][digit]) <= 2)
                continue;
            cell_set suspects = board->cells_with[digit] & rate_house_cells[house] & wide;
            /* Removing every suspect must bring the digit down to two places. */
            if (count_cells(board->cells_with[digit] & rate_house_cells[house] & ~wide) > 2)
                return false;
            if (has_one_cell(suspects))
                bug->extra[digit] |= suspects;
            all_suspects |= suspects;
            in_excess |= 1U << digit;
        }
    if (count_of(in_excess) == 1)
        bug->extra[first_bit(in_excess)] = all_suspects;
    for (int digit = 0; digit < 9; digit++) {
        bug->cells |= bug->extra[digit];
        bug->digits |= (unsigned)(bug->extra[digit] != 0) << digit;
    }
    return wide && bug->cells == wide;
}

static bool is_bug_without_extras(const struct board *board, const struct bug *bug)
{
    struct board bare = *board;
    for (int digit = 0; digit < 9; digit++)
        for (cell_set cells = bug->extra[digit]; cells;)
            board_erase(&bare, take_cell(&cells), digit);
    for (int house = 0; house < HOUSE_COUNT; house++)
        for (int digit = 0; digit < 9; digit++)
            if (bare.places[house][digit] && count_of(bare.places[house][digit]) != 2)
                return false;
    return rate_board_cells_of_size(&bare, 2) == board_cells_with_any(board, ALL_NINE);
}

static void deduce_from_bug(struct solver *solver, const struct bug *bug, int tenths)
{
    deduce_removal(solver, tenths, "BUG");
    if (!solver->words)
        return;
    const char *separator = "Without";
    for (unsigned digits = bug->digits; digits; separator = " and") {
        int digit = take_bit(&digits);
        rate_say(solver->words, "%s %s in %s", separator, DIGIT(digit), CELLS(bug->extra[digit]));
    }
    rate_say(
        solver->words,
        ", every empty cell would have two candidates and every candidate two places in each "
        "row, column and box, which never gives exactly one solution. %s%s must therefore be %s",
        has_one_cell(bug->cells) ? "" : "One of ", CELLS(bug->cells), ANY_DIGIT(bug->digits));
}

/* Type 2: all the extras are one digit. */
static bool try_common_digit(struct solver *solver, const struct bug *bug)
{
    cell_set targets = common_peers(bug->cells) & board_cells_with_any(&solver->board, bug->digits);
    if (count_of(bug->digits) != 1 || !targets)
        return false;
    deduce_from_bug(solver, bug, 57);
    also_remove(solver, targets, bug->digits);
    return true;
}

/* Type 4: two cells of a house, one to take an extra and the other a digit that only they have. */
static bool try_held_digit(struct solver *solver, const struct bug *bug)
{
    if (count_cells(bug->cells) != 2 || !common_houses(bug->cells))
        return false;
    cell_set cells = bug->cells;
    unsigned held = solver->board.digits[take_cell(&cells)] & ~bug->digits;
    held &= solver->board.digits[first_cell(cells)];
    if (count_of(held) != 1)
        return false;
    deduce_from_bug(solver, bug, 57);
    for (unsigned others = ALL_NINE & ~held; others;) {
        int digit = take_bit(&others);
        also_remove(solver, bug->cells & ~bug->extra[digit], 1U << digit);
    }
    if (solver->words)
        rate_say(solver->words,
                 ", using one of those extra candidates, and the other must be %s, which has no "
                 "other place in %s",
                 DIGITS(held), HOUSE(first_bit(common_houses(bug->cells))));
    return true;
}

/* Type 3: the cells act as one that holds the extras, and that one is part of a naked set. */
static bool try_naked_set(struct solver *solver, const struct bug *bug, int house, int size)
{
    uint16_t digits[9];
    rate_board_house_digits(&solver->board, house, digits);
    struct choice_request request = {
        .masks = digits,
        .eligible = solver->board.empty[house] & ~places_of(house, bug->cells),
        .seed = bug->digits,
        .size = size - 1,
        .spread_size = size,
    };
    struct choices sets;
    rate_choose(&request, &sets);
    for (const struct choice *set = sets.list; set < sets.list + sets.count; set++) {
        cell_set targets = cells_at(house, request.eligible & ~set->members) &
                           board_cells_with_any(&solver->board, set->spread);
        if (!targets)
            continue;
        deduce_from_bug(solver, bug, 56 + size);
        also_remove(solver, targets, set->spread);
        if (solver->words)
            rate_say(solver->words, ". With %s, that cell uses up %s in %s",
                     CELLS(cells_at(house, set->members)), DIGITS(set->spread), HOUSE(house));
        return true;
    }
    return false;
}

bool rate_find_bug(struct solver *solver, int variant)
{
    (void)variant;
    struct bug bug = {0};
    if (!guess_extras(&solver->board, &bug) || !is_bug_without_extras(&solver->board, &bug))
        return false;
    if (has_one_cell(bug.cells)) {
        deduce_from_bug(solver, &bug, 56);
        also_remove(solver, bug.cells, ALL_NINE & ~bug.digits);
        return true;
    }
    if (try_common_digit(solver, &bug) || try_held_digit(solver, &bug))
        return true;
    for (int size = 2; size <= 6 && count_of(bug.digits) > 1; size++)
        for (unsigned houses = common_houses(bug.cells); houses;)
            if (try_naked_set(solver, &bug, take_bit(&houses), size))
                return true;
    return false;
}
