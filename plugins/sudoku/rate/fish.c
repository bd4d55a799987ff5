/* Fish: in n parallel lines a digit is confined to n crossing lines, and so uses those up. */
#include "choose.h"
#include "pattern.h"

static bool list_fish_of_digit(const struct board *board, int size, int first_base, int digit,
                               pattern_visitor *visit, void *context)
{
    uint16_t places[9];
    int open_lines = 0;
    for (int line = 0; line < 9; line++) {
        places[line] = board->places[first_base + line][digit];
        open_lines += places[line] != 0;
    }
    /* With fewer, the remaining lines make a smaller fish that removes the same candidates. */
    if (open_lines < 2 * size)
        return false;

    struct choices choices;
    choose_tight(places, size, size, &choices);
    int first_cover = first_base == FIRST_ROW ? FIRST_COLUMN : FIRST_ROW;
    for (const struct choice *fish = choices.list; fish < choices.list + choices.count; fish++) {
        unsigned bases = (unsigned)fish->members << first_base;
        unsigned covers = (unsigned)fish->spread << first_cover;
        cell_set base_cells = cells_in_houses(bases);
        cell_set cover_cells = cells_in_houses(covers);
        cell_set targets = board->cells_with[digit] & cover_cells & ~base_cells;
        if (!targets)
            continue;
        struct pattern pattern = {
            .kind = PATTERN_COVER,
            .bases = bases,
            .covers = covers,
            .subject = {board->cells_with[digit] & base_cells, 1U << digit},
            .absent = {base_cells & ~cover_cells, 1U << digit},
            .ruled_out = {targets, 1U << digit},
        };
        if (visit(&pattern, context))
            return true;
    }
    return false;
}

bool rate_list_fish(const struct board *board, int size, pattern_visitor *visit, void *context)
{
    for (int first_base = FIRST_COLUMN; first_base <= FIRST_ROW; first_base += 9)
        for (int digit = 0; digit < 9; digit++)
            if (list_fish_of_digit(board, size, first_base, digit, visit, context))
                return true;
    return false;
}

bool rate_find_fish(struct solver *solver, int size)
{
    static const char names[][10] = {"X-wing", "swordfish", "jellyfish"};
    static const int tenths[] = {32, 38, 52};
    struct pattern pattern;
    if (!rate_first_pattern(&solver->board, rate_list_fish, size, &pattern))
        return false;
    rate_deduce_pattern(solver, &pattern, tenths[size - 2], names[size - 2]);
    return true;
}
