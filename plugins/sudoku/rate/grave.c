/* The bivalue universal grave (BUG): a board on which every empty cell has two candidates, and
 * every candidate two places in each house, has no solution or several. So when a few extra
 * candidates are all that keep a board from being one, at least one of them is true. */
#include "choose.h"
#include "technique.h"

struct grave {
    cell_set extra[9]; /* by digit */
    cell_set cells;    /* those with an extra candidate */
    unsigned digits;   /* the extra digits */
};

/* An extra candidate shows as a third place in a house, in a cell with a third candidate. Where a
 * house has several suspects, they are all taken only if a single digit is ever in excess. */
static bool guess_extras(const struct board *board, struct grave *grave)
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
                grave->extra[digit] |= suspects;
            all_suspects |= suspects;
            in_excess |= 1U << digit;
        }
    if (count_of(in_excess) == 1)
        grave->extra[first_bit(in_excess)] = all_suspects;
    for (int digit = 0; digit < 9; digit++) {
        grave->cells |= grave->extra[digit];
        grave->digits |= (unsigned)(grave->extra[digit] != 0) << digit;
    }
    return wide && grave->cells == wide;
}

static bool is_grave_without_extras(const struct board *board, const struct grave *grave)
{
    struct board bare = *board;
    for (int digit = 0; digit < 9; digit++)
        for (cell_set cells = grave->extra[digit]; cells;)
            board_erase(&bare, take_cell(&cells), digit);
    for (int house = 0; house < HOUSE_COUNT; house++)
        for (int digit = 0; digit < 9; digit++)
            if (bare.places[house][digit] && count_of(bare.places[house][digit]) != 2)
                return false;
    return rate_board_cells_of_size(&bare, 2) == board_cells_with_any(board, ALL_NINE);
}

static void deduce_from_grave(struct work *work, const struct grave *grave, int tenths)
{
    deduce_removal(work, tenths, "BUG");
    if (!work->words)
        return;
    const char *separator = "Without";
    for (unsigned digits = grave->digits; digits; separator = " and") {
        int digit = take_bit(&digits);
        rate_say(work->words, "%s %s in %s", separator, DIGIT(digit), CELLS(grave->extra[digit]));
    }
    rate_say(
        work->words,
        ", every empty cell would have two candidates and every candidate two places in each "
        "row, column and box, which never gives exactly one solution. %s%s must therefore be %s",
        has_one_cell(grave->cells) ? "" : "One of ", CELLS(grave->cells), ANY_DIGIT(grave->digits));
}

/* Type 2: all the extras are one digit. */
static bool try_common_digit(struct work *work, const struct grave *grave)
{
    cell_set victims =
        common_peers(grave->cells) & board_cells_with_any(&work->board, grave->digits);
    if (count_of(grave->digits) != 1 || !victims)
        return false;
    deduce_from_grave(work, grave, 57);
    also_remove(work, victims, grave->digits);
    return true;
}

/* Type 4: two cells of a house, one to take an extra and the other a digit that only they have. */
static bool try_held_digit(struct work *work, const struct grave *grave)
{
    if (count_cells(grave->cells) != 2 || !common_houses(grave->cells))
        return false;
    cell_set cells = grave->cells;
    unsigned held = work->board.digits[take_cell(&cells)] & ~grave->digits;
    held &= work->board.digits[first_cell(cells)];
    if (count_of(held) != 1)
        return false;
    deduce_from_grave(work, grave, 57);
    for (unsigned others = ALL_NINE & ~held; others;) {
        int digit = take_bit(&others);
        also_remove(work, grave->cells & ~grave->extra[digit], 1U << digit);
    }
    if (work->words)
        rate_say(work->words,
                 ", using one of those extra candidates, and the other must be %s, which has no "
                 "other place in %s",
                 DIGITS(held), HOUSE(first_bit(common_houses(grave->cells))));
    return true;
}

/* Type 3: the cells act as one that holds the extras, and that one is part of a naked set. */
static bool try_naked_set(struct work *work, const struct grave *grave, int house, int size)
{
    uint16_t digits[9];
    rate_board_house_digits(&work->board, house, digits);
    struct choice_request request = {
        .masks = digits,
        .eligible = work->board.empty[house] & ~places_of(house, grave->cells),
        .seed = grave->digits,
        .size = size - 1,
        .spread_size = size,
    };
    struct choices sets;
    rate_choose(&request, &sets);
    for (const struct choice *set = sets.list; set < sets.list + sets.count; set++) {
        cell_set victims = cells_at(house, request.eligible & ~set->members) &
                           board_cells_with_any(&work->board, set->spread);
        if (!victims)
            continue;
        deduce_from_grave(work, grave, 56 + size);
        also_remove(work, victims, set->spread);
        if (work->words)
            rate_say(work->words, ". With %s, that cell uses up %s in %s",
                     CELLS(cells_at(house, set->members)), DIGITS(set->spread), HOUSE(house));
        return true;
    }
    return false;
}

bool rate_find_grave(struct work *work, int variant)
{
    (void)variant;
    struct grave grave = {0};
    if (!guess_extras(&work->board, &grave) || !is_grave_without_extras(&work->board, &grave))
        return false;
    if (has_one_cell(grave.cells)) {
        deduce_from_grave(work, &grave, 56);
        also_remove(work, grave.cells, ALL_NINE & ~grave.digits);
        return true;
    }
    if (try_common_digit(work, &grave) || try_held_digit(work, &grave))
        return true;
    for (int size = 2; size <= 6 && count_of(grave.digits) > 1; size++)
        for (unsigned houses = common_houses(grave.cells); houses;)
            if (try_naked_set(work, &grave, take_bit(&houses), size))
                return true;
    return false;
}
