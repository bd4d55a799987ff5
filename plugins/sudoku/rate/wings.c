/* Wings: a few cells, one of which must hold a certain digit.
 *
 * The small ones have a pivot that sees two pincers of two candidates. The large ones have a body,
 * n cells of one house with n + 1 digits between them, and a tip of two candidates. If the tip sees
 * every x in the body, then either the tip is its other digit z, or the body loses x and must use
 * all the rest, z among them. */
#include <stdlib.h>

#include "choose.h"
#include "technique.h"

static void say_small_wing(const struct solver *solver, int pivot, int first, int second, int digit)
{
    const uint16_t *digits = solver->board.digits;
    rate_say(solver->words, "%s is %s. If it is %s, then %s is %s; if it is %s, then %s is %s",
             CELL(pivot), ANY_DIGIT(digits[pivot]), DIGITS(digits[first] & ~(1U << digit)),
             CELL(first), DIGIT(digit), DIGITS(digits[second] & ~(1U << digit)), CELL(second),
             DIGIT(digit));
    cell_set wing = cell_bit(pivot) | cell_bit(first) | cell_bit(second);
    rate_say(solver->words, ". One of %s is therefore %s",
             CELLS(wing & solver->board.cells_with[digit]), DIGIT(digit));
}

static bool try_pincers(struct solver *solver, int pivot, int first, int second)
{
    const struct board *board = &solver->board;
    unsigned shared = board->digits[first] & board->digits[second];
    unsigned apart = board->digits[first] ^ board->digits[second];
    if (count_of(shared) != 1 || (board->digits[pivot] & ~shared) != apart)
        return false;
    int digit = first_bit(shared);
    bool is_in_pivot = (board->digits[pivot] & shared) != 0;
    cell_set targets = board->cells_with[digit] & rate_peers[first] & rate_peers[second];
    if (is_in_pivot)
        targets &= rate_peers[pivot];
    if (!targets)
        return false;

    deduce_removal(solver, is_in_pivot ? 44 : 42, is_in_pivot ? "XYZ-wing" : "XY-wing");
    also_remove(solver, targets, shared);
    if (solver->words)
        say_small_wing(solver, pivot, first, second, digit);
    return true;
}

bool rate_find_small_wing(struct solver *solver, int pivot_size)
{
    const struct board *board = &solver->board;
    cell_set pairs = rate_board_cells_of_size(board, 2);
    for (cell_set pivots = rate_board_cells_of_size(board, pivot_size); pivots;) {
        int pivot = take_cell(&pivots);
        cell_set pincers =
            pairs & rate_peers[pivot] & board_cells_with_any(board, board->digits[pivot]);
        while (has_several_cells(pincers)) {
            int first = take_cell(&pincers);
            for (cell_set seconds = pincers; seconds;)
                if (try_pincers(solver, pivot, first, take_cell(&seconds)))
                    return true;
        }
    }
    return false;
}

struct wing {
    cell_set body;
    int tip, link_digit, tenths;
    bool is_linked_twice; /* the tip sees all of both its digits, which locks every digit */
    int score;            /* higher is better, and 0 is no wing */
    cell_set removed[9];
};

static int large_wing_tenths(int size, int widest_cell)
{
    /* On this scale, a body whose widest cell has three candidates is the hardest to see. */
    int relief = abs(widest_cell - 3);
    switch (size) {
    case 4:
        return 56 - relief;
    case 5:
        return 64 - relief;
    case 6:
        return 66;
    default:
        return 75;
    }
}

/* Prefers the lower rating, then more removals, then the fuller pattern. */
static void score_wing(const struct board *board, struct wing *wing)
{
    int size = 1;
    int widest_cell = 0;
    int candidates = 0;
    int removals = 0;
    for (cell_set cells = wing->body; cells; size++) {
        int count = count_of(board->digits[take_cell(&cells)]);
        widest_cell = count > widest_cell ? count : widest_cell;
        candidates += count;
    }
    for (int digit = 0; digit < 9; digit++)
        removals += count_cells(wing->removed[digit]);
    wing->tenths = large_wing_tenths(size, widest_cell);
    wing->score = (100 - wing->tenths) << 20 | removals << 12 | wing->is_linked_twice << 11 |
                  widest_cell << 7 | candidates;
}

static bool sees_all_of_digit(const struct board *board, int tip, cell_set body, int digit)
{
    return !(body & board->cells_with[digit] & ~rate_peers[tip]);
}

static void try_tip(const struct board *board, cell_set body, unsigned body_digits, int tip,
                    struct wing *best)
{
    unsigned tip_digits = board->digits[tip];
    int low = take_bit(&tip_digits);
    int high = first_bit(tip_digits);
    bool links_low = sees_all_of_digit(board, tip, body, low);
    bool links_high = sees_all_of_digit(board, tip, body, high);
    if (!links_low && !links_high)
        return;

    struct wing wing = {.body = body,
                        .tip = tip,
                        .link_digit = links_low ? low : high,
                        .is_linked_twice = links_low && links_high};
    cell_set targets = 0;
    for (unsigned locked = wing.is_linked_twice ? body_digits : 1U << (links_low ? high : low);
         locked;) {
        int digit = take_bit(&locked);
        cell_set cells = board->cells_with[digit];
        wing.removed[digit] = cells & common_peers(cells & (body | cell_bit(tip)));
        targets |= wing.removed[digit];
    }
    if (!targets)
        return;
    score_wing(board, &wing);
    if (wing.score > best->score || (wing.score == best->score && wing.body != best->body &&
                                     has_cell(wing.body, first_cell(wing.body ^ best->body))))
        *best = wing;
}

/* A tip in the body's own house would make a naked set, which an easier technique finds. */
static void try_house(const struct board *board, cell_set pairs, int house, int size,
                      struct wing *best)
{
    uint16_t digits[9];
    struct choices bodies;
    rate_board_house_digits(board, house, digits);
    choose_tight(digits, size - 1, size, &bodies);
    for (const struct choice *body = bodies.list; body < bodies.list + bodies.count; body++) {
        cell_set tips = pairs & ~rate_house_cells[house] &
                        ~board_cells_with_any(board, ALL_NINE & ~body->spread);
        cell_set cells = tips ? cells_at(house, body->members) : 0;
        while (tips)
            try_tip(board, cells, body->spread, take_cell(&tips), best);
    }
}

static void say_large_wing(const struct solver *solver, const struct wing *wing)
{
    const struct board *board = &solver->board;
    unsigned tip_digits = board->digits[wing->tip];
    unsigned body_digits = board_digits_in(board, wing->body);
    int digit = first_bit(tip_digits & ~(1U << wing->link_digit));
    rate_say(solver->words,
             "%s see each other and hold only %s, so they use all of those digits but one. ",
             CELLS(wing->body), DIGITS(body_digits));
    if (wing->is_linked_twice) {
        rate_say(solver->words,
                 "%s is %s, and takes either one away from them. The %d cells therefore hold %s, "
                 "once each",
                 CELL(wing->tip), ANY_DIGIT(tip_digits), count_of(body_digits),
                 DIGITS(body_digits));
        return;
    }
    rate_say(
        solver->words,
        "%s is %s, and if it is %s it takes that digit away from them. One of %s is therefore %s",
        CELL(wing->tip), ANY_DIGIT(tip_digits), DIGIT(wing->link_digit),
        CELLS((wing->body & board->cells_with[digit]) | cell_bit(wing->tip)), DIGIT(digit));
}

bool rate_find_large_wing(struct solver *solver, int size)
{
    static const char names[][13] = {"WXYZ-wing", "VWXYZ-wing", "UVWXYZ-wing", "TUVWXYZ-wing"};
    const struct board *board = &solver->board;
    cell_set pairs = rate_board_cells_of_size(board, 2);
    struct wing best = {0};
    for (int house = 0; house < HOUSE_COUNT; house++)
        if (count_of(board->empty[house]) >= size)
            try_house(board, pairs, house, size, &best);
    if (!best.score)
        return false;

    deduce_removal(solver, best.tenths, names[size - 4]);
    for (int digit = 0; digit < 9; digit++)
        also_remove(solver, best.removed[digit], 1U << digit);
    if (solver->words)
        say_large_wing(solver, &best);
    return true;
}
