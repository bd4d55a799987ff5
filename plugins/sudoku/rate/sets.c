/* Naked and hidden sets: within a house, n cells with n digits between them, or n digits with n
 * places. Each kind has the other as its complement, so only the smaller of the two is sought. */
#include "choose.h"
#include "pattern.h"

bool rate_list_naked_sets(const struct board *board, int size, pattern_visitor *visit,
                          void *context)
{
    for (int house = 0; house < HOUSE_COUNT; house++) {
        if (count_of(board->empty[house]) < 2 * size)
            continue;
        uint16_t digits[9];
        struct choices sets;
        rate_board_house_digits(board, house, digits);
        choose_tight(digits, size, size, &sets);
        for (const struct choice *set = sets.list; set < sets.list + sets.count; set++) {
            cell_set cells = cells_at(house, set->members);
            cell_set targets =
                rate_house_cells[house] & ~cells & board_cells_with_any(board, set->spread);
            if (!targets)
                continue;
            struct pattern pattern = {
                .kind = PATTERN_NAKED_SET,
                .bases = 1U << house,
                .subject = {cells, set->spread},
                .absent = {cells, ALL_NINE & ~set->spread},
                .ruled_out = {targets, set->spread},
            };
            if (visit(&pattern, context))
                return true;
        }
    }
    return false;
}

static bool list_hidden_sets_of_house(const struct board *board, int size, int house,
                                      pattern_visitor *visit, void *context)
{
    struct choices sets;
    choose_tight(board->places[house], size, size, &sets);
    for (const struct choice *set = sets.list; set < sets.list + sets.count; set++) {
        unsigned others = 0;
        for (unsigned places = set->spread; places;)
            others |= board->digits[rate_cell_at[house][take_bit(&places)]] & ~set->members;
        if (!others)
            continue;
        cell_set cells = cells_at(house, set->spread);
        struct pattern pattern = {
            .kind = PATTERN_HIDDEN_SET,
            .bases = 1U << house,
            .subject = {cells, set->members},
            .absent = {rate_house_cells[house] & ~cells, set->members},
            .ruled_out = {cells, others},
        };
        if (visit(&pattern, context))
            return true;
    }
    return false;
}

bool rate_list_hidden_sets(const struct board *board, int size, pattern_visitor *visit,
                           void *context)
{
    for (int house = 0; house < HOUSE_COUNT; house++)
        if (count_of(board->empty[house]) > 2 * size &&
            list_hidden_sets_of_house(board, size, house, visit, context))
            return true;
    return false;
}

bool rate_find_naked_set(struct solver *solver, int size)
{
    static const char names[][13] = {"naked pair", "naked triple", "naked quad"};
    static const int tenths[] = {30, 36, 50};
    struct pattern pattern;
    if (!rate_first_pattern(&solver->board, rate_list_naked_sets, size, &pattern))
        return false;
    rate_deduce_pattern(solver, &pattern, tenths[size - 2], names[size - 2]);
    return true;
}

bool rate_find_hidden_set(struct solver *solver, int size)
{
    static const char names[][14] = {"hidden pair", "hidden triple", "hidden quad"};
    static const int tenths[] = {34, 40, 54};
    struct pattern pattern;
    if (!rate_first_pattern(&solver->board, rate_list_hidden_sets, size, &pattern))
        return false;
    rate_deduce_pattern(solver, &pattern, tenths[size - 2], names[size - 2]);
    return true;
}

/* Looks for a digit that the set pushes into its last place in the house. */
static bool place_displaced_digit(const struct pattern *pattern, void *context)
{
    struct solver *solver = context;
    for (unsigned others = pattern->ruled_out.digits; others;) {
        int digit = take_bit(&others);
        cell_set left = solver->board.cells_with[digit] & pattern->absent.cells;
        if (!has_one_cell(left))
            continue;
        if (count_of(pattern->subject.digits) == 2)
            deduce_placement(solver, 20, "direct hidden pair", first_cell(left), digit);
        else
            deduce_placement(solver, 25, "direct hidden triple", first_cell(left), digit);
        if (solver->words) {
            rate_say_pattern(solver->words, pattern);
            rate_say(solver->words, ", which leaves %s as the only place for %s in %s", CELLS(left),
                     DIGIT(digit), HOUSES(pattern->bases));
        }
        return true;
    }
    return false;
}

bool rate_find_direct_hidden_set(struct solver *solver, int size)
{
    const struct board *board = &solver->board;
    for (unsigned *houses = &solver->unsearched_houses[size - 2]; *houses; take_bit(houses)) {
        int house = first_bit(*houses);
        if (count_of(board->empty[house]) > size &&
            list_hidden_sets_of_house(board, size, house, place_displaced_digit, solver))
            return true;
    }
    return false;
}
