/* Aligned exclusion: try every way to fill two or three cells. A way is excluded if it repeats a
 * digit in a house, or takes every candidate from a witness, a cell that sees them all. A candidate
 * that occurs in no remaining way is false. */
#include "technique.h"

enum {
    MOST_ALIGNED = 3
};

struct alignment {
    const struct board *board;
    int size;
    int cells[MOST_ALIGNED];
    cell_set witnesses;
    int witness_count;
    uint16_t witness_digits[20];
    unsigned possible[MOST_ALIGNED]; /* by cell: its digits in the ways that remain */
};

/* The digits that one cell may not take, once the others have taken `used`. */
static unsigned barred_digits(const struct alignment *alignment, unsigned used)
{
    unsigned barred = 0;
    for (int index = 0; index < alignment->witness_count; index++) {
        unsigned left = alignment->witness_digits[index] & ~used;
        if (!left)
            return ALL_NINE;
        barred |= count_of(left) == 1 ? left : 0;
    }
    return barred;
}

/* All the digits if two of the cells may hold the same one, and else none. */
static unsigned may_repeat(const struct alignment *alignment, int one, int other)
{
    unsigned shared =
        rate_address[alignment->cells[one]].houses & rate_address[alignment->cells[other]].houses;
    return shared ? 0 : ALL_NINE;
}

/* Fills the first two cells, once a third has taken the digit `taken`, which is a bit or 0. Returns
 * whether there is a way. */
static bool fill_pair(struct alignment *alignment, unsigned taken)
{
    const uint16_t *digits = alignment->board->digits;
    unsigned firsts = digits[alignment->cells[0]] & (~taken | may_repeat(alignment, 0, 2));
    unsigned seconds = digits[alignment->cells[1]] & (~taken | may_repeat(alignment, 1, 2));
    unsigned repeatable = may_repeat(alignment, 0, 1);
    bool has_way = false;
    while (firsts) {
        unsigned first = 1U << take_bit(&firsts);
        unsigned partners =
            seconds & (~first | repeatable) & ~barred_digits(alignment, first | taken);
        alignment->possible[0] |= partners ? first : 0;
        alignment->possible[1] |= partners;
        has_way |= partners != 0;
    }
    return has_way;
}

static void fill(struct alignment *alignment)
{
    if (alignment->size == 2) {
        fill_pair(alignment, 0);
        return;
    }
    for (unsigned thirds = alignment->board->digits[alignment->cells[2]]; thirds;) {
        unsigned third = 1U << take_bit(&thirds);
        alignment->possible[2] |= fill_pair(alignment, third) ? third : 0;
    }
}

static void say_alignment(const struct solver *solver, const struct alignment *alignment)
{
    cell_set cells = 0;
    for (int index = 0; index < alignment->size; index++)
        cells |= cell_bit(alignment->cells[index]);
    rate_say(solver->words, "%s must leave a candidate in each cell that sees %s", CELLS(cells),
             alignment->size == 2 ? "both" : "all three");
    const char *separator = ":";
    for (cell_set witnesses = alignment->witnesses; witnesses; separator = ",") {
        int witness = take_cell(&witnesses);
        rate_say(solver->words, "%s %s (%s)", separator, CELL(witness),
                 ANY_DIGIT(solver->board.digits[witness]));
    }
    rate_say(solver->words, ". In every way of filling them that does so");
    for (int index = 0; index < alignment->size; index++)
        if (alignment->possible[index] != solver->board.digits[alignment->cells[index]])
            rate_say(solver->words, ", %s is %s", CELL(alignment->cells[index]),
                     ANY_DIGIT(alignment->possible[index]));
}

static bool try_alignment(struct solver *solver, int size, const int cells[MOST_ALIGNED],
                          cell_set witnesses)
{
    if (!has_several_cells(witnesses))
        return false;
    const struct board *board = &solver->board;
    unsigned all_digits = 0;
    for (int index = 0; index < size; index++)
        all_digits |= board->digits[cells[index]];
    struct alignment alignment = {.board = board,
                                  .size = size,
                                  .cells = {cells[0], cells[1], cells[2]},
                                  .witnesses = witnesses};
    while (witnesses) {
        /* A witness with a digit that none of the cells has can never be left empty. */
        uint16_t digits = board->digits[take_cell(&witnesses)];
        alignment.witness_digits[alignment.witness_count] = digits;
        alignment.witness_count += !(digits & ~all_digits);
    }
    if (!alignment.witness_count)
        return false;
    fill(&alignment);

    bool is_useful = false;
    for (int index = 0; index < size; index++)
        is_useful |= alignment.possible[index] != board->digits[cells[index]];
    if (!is_useful)
        return false;
    if (size == 2)
        deduce_removal(solver, 62, "aligned pair exclusion");
    else
        deduce_removal(solver, 75, "aligned triple exclusion");
    for (int index = 0; index < size; index++)
        also_remove(solver, cell_bit(cells[index]), ALL_NINE & ~alignment.possible[index]);
    if (solver->words)
        say_alignment(solver, &alignment);
    return true;
}

/* The third cell has at most three candidates, and sees one of the first two. */
static bool try_third_cells(struct solver *solver, int first, int second, cell_set narrow)
{
    cell_set witnesses = narrow & rate_peers[first] & rate_peers[second];
    cell_set thirds =
        narrow & (rate_peers[first] | rate_peers[second]) & ~cell_bit(first) & ~cell_bit(second);
    /* The same three cells have been tried already if one of these two could be the third. */
    if (has_cell(narrow, second))
        thirds &= ~((cell_bit(second) - 1) &
                    (has_cell(rate_peers[second], first) ? ~(cell_set)0 : rate_peers[second]));
    while (thirds) {
        int third = take_cell(&thirds);
        if (try_alignment(solver, 3, (int[]){first, second, third}, witnesses & rate_peers[third]))
            return true;
    }
    return false;
}

bool rate_find_aligned_exclusion(struct solver *solver, int size)
{
    const struct board *board = &solver->board;
    cell_set narrow = rate_board_cells_of_size(board, 2) | rate_board_cells_of_size(board, size);
    cell_set earlier = 0;
    for (cell_set seconds = board_cells_with_any(board, ALL_NINE); seconds;) {
        int second = take_cell(&seconds);
        cell_set watching = narrow & rate_peers[second];
        if (!has_several_cells(watching))
            continue;
        for (cell_set firsts = earlier; firsts;) {
            int first = take_cell(&firsts);
            cell_set witnesses = watching & rate_peers[first];
            if (!has_several_cells(witnesses))
                continue;
            if (size == 2 ? try_alignment(solver, 2, (int[]){first, second, 0}, witnesses)
                          : try_third_cells(solver, first, second, narrow))
                return true;
        }
        earlier |= cell_bit(second);
    }
    return false;
}
