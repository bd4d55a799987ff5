#include "board.h"

#include <string.h>

/* A line crosses a box in at most five cells, so a larger group is hardly ever inside another. */
enum {
    LARGEST_LOCKED_GROUP = 5
};

static void link_units(struct board *board, const struct rules *rules)
{
    int filled[RULES_MAX_UNITS] = {0};
    for (int unit = 0; unit < board->unit_count; unit++)
        memset(board->overlap[unit], 0, (size_t)board->unit_count * sizeof(uint32_t));
    for (int index = 0; index < board->cell_count; index++) {
        struct board_cell *cell = &board->cells[index];
        int units[RULES_UNITS_PER_CELL];
        cell->unit_count = rules_units_of(rules, index, units);
        cell->sum_count = 0;
        for (int i = 0; i < cell->unit_count; i++) {
            const int unit = units[i];
            cell->units[i].unit = (uint16_t)unit;
            cell->units[i].first_group = (uint16_t)(board->cell_count + unit * board->side);
            cell->units[i].bit = UINT32_C(1) << filled[unit];
            board->unit_cells[unit][filled[unit]++] = (uint16_t)index;
            for (int j = 0; j < cell->unit_count; j++)
                board->overlap[unit][units[j]] |= cell->units[i].bit;
        }
    }
}

void board_reset(struct board *board, const struct rules *rules)
{
    board->side = rules->side;
    board->cell_count = rules_cells(rules);
    board->unit_count = 3 * board->side + (rules->diagonal ? 2 : 0);
    board->group_count = board->cell_count + board->unit_count * board->side;
    board->trail_length = board->pending_group_count = 0;
    board->sum_count = board->pending_sum_count = 0;
    for (int group = 0; group < board->group_count; group++) {
        board->open[group] = (UINT32_C(1) << board->side) - 1;
        board->size[group] = rules->side;
        board->failures[group] = 1;
        board->is_pending[group] = false;
    }
    link_units(board, rules);
}

static inline bool shrink(struct board *board, int group, uint32_t member, int useful_size)
{
    board->open[group] ^= member;
    const int size = --board->size[group];
    if (size == 0) {
        board->failures[group]++;
        return false;
    }
    if (size <= useful_size && !board->is_pending[group]) {
        board->is_pending[group] = true;
        board->pending_groups[board->pending_group_count++] = (uint16_t)group;
    }
    return true;
}

static bool remove_candidate(struct board *board, int index, int digit)
{
    const struct board_cell *cell = &board->cells[index];
    board->trail[board->trail_length++] = (struct candidate){(uint16_t)index, (uint16_t)digit};
    bool is_consistent = shrink(board, index, UINT32_C(1) << digit, 1);
    for (int i = 0; i < cell->unit_count; i++)
        is_consistent &= shrink(board, cell->units[i].first_group + digit, cell->units[i].bit,
                                LARGEST_LOCKED_GROUP);
    for (int i = 0; i < cell->sum_count; i++)
        board_mark_sum(board, cell->sums[i]);
    return is_consistent;
}

bool board_remove(struct board *board, int cell, uint32_t digits)
{
    for (digits &= board->open[cell]; digits; digits &= digits - 1)
        if (!remove_candidate(board, cell, __builtin_ctz(digits)))
            return false;
    return true;
}

/* Removes a digit from those places of a unit that are not in `kept`. */
static bool confine(struct board *board, int unit, int digit, uint32_t kept)
{
    const int group = board->cell_count + unit * board->side + digit;
    for (uint32_t places = board->open[group] & ~kept; places; places &= places - 1)
        if (!remove_candidate(board, board->unit_cells[unit][__builtin_ctz(places)], digit))
            return false;
    return true;
}

bool board_place(struct board *board, struct candidate candidate)
{
    const struct board_cell *cell = &board->cells[candidate.cell];
    if (!board_remove(board, candidate.cell, ~(UINT32_C(1) << candidate.digit)))
        return false;
    for (int i = 0; i < cell->unit_count; i++)
        if (!confine(board, cell->units[i].unit, candidate.digit, cell->units[i].bit))
            return false;
    return true;
}

/* Singles, and locked candidates: if all of a digit's places in one unit lie in a second unit, the
 * digit has no other place in the second. */
static bool examine_group(struct board *board, int group)
{
    const uint32_t members = board->open[group];
    const struct candidate first = board_member(board, group, __builtin_ctz(members));
    if (board->size[group] == 1)
        return board_place(board, first);
    const int unit = (group - board->cell_count) / board->side;
    const struct board_cell *cell = &board->cells[first.cell];
    for (int i = 0; i < cell->unit_count; i++) {
        const int other = cell->units[i].unit;
        if (other != unit && !(members & ~board->overlap[unit][other]) &&
            !confine(board, other, first.digit, board->overlap[other][unit]))
            return false;
    }
    return true;
}

static int next_pending_group(struct board *board)
{
    const int group = board->pending_groups[--board->pending_group_count];
    board->is_pending[group] = false;
    return group;
}

bool board_deduce(struct board *board)
{
    while (board->pending_group_count)
        if (!examine_group(board, next_pending_group(board)))
            return false;
    return true;
}

void board_undo(struct board *board, int trail_length)
{
    while (board->pending_group_count)
        next_pending_group(board);
    while (board->pending_sum_count)
        board_next_sum(board);
    while (board->trail_length > trail_length) {
        const struct candidate removed = board->trail[--board->trail_length];
        const struct board_cell *cell = &board->cells[removed.cell];
        board->open[removed.cell] |= UINT32_C(1) << removed.digit;
        board->size[removed.cell]++;
        for (int i = 0; i < cell->unit_count; i++) {
            const int group = cell->units[i].first_group + removed.digit;
            board->open[group] |= cell->units[i].bit;
            board->size[group]++;
        }
    }
}
