/* The candidates of a sudoku of any size and variant, and the deductions that narrow them.
 *
 * Every rule but a cage's sum is a *group*: a set of candidates of which exactly one is true. A
 * cell's digits are a group, and so are a digit's places in a unit. A group is a bit mask of its
 * members that are still open. Each removal goes on a trail, so that it can be undone.
 * Digits count from 0 here.
 */
#ifndef SUDOKU_GENERAL_BOARD_H
#define SUDOKU_GENERAL_BOARD_H

#include "../grid/rules.h"

enum {
    BOARD_MAX_GROUPS = RULES_MAX_CELLS + RULES_MAX_UNITS * RULES_MAX_SIDE,
    BOARD_MAX_CANDIDATES = RULES_MAX_CELLS * RULES_MAX_SIDE,
    BOARD_MAX_SUMS = RULES_MAX_CELLS + RULES_MAX_UNITS,
};

struct candidate {
    uint16_t cell, digit;
};

/* Cells whose digits differ and add up to `total`: a cage, or what whole cages leave of a unit. */
struct sum {
    int total, size;
    bool is_pending;
    uint16_t cells[RULES_MAX_SIDE];
};

struct board_cell {
    int unit_count, sum_count;
    struct {
        uint16_t unit;
        uint16_t first_group; /* the unit's group for digit 0 */
        uint32_t bit;         /* this cell, as a member of the unit's groups */
    } units[RULES_UNITS_PER_CELL];
    uint16_t sums[1 + RULES_UNITS_PER_CELL];
};

struct board {
    int side, cell_count, unit_count, group_count, sum_count;
    int trail_length, pending_group_count, pending_sum_count;

    /* The cells' groups come first, then `side` groups for each unit. */
    uint32_t open[BOARD_MAX_GROUPS];
    uint8_t size[BOARD_MAX_GROUPS];
    uint32_t failures[BOARD_MAX_GROUPS]; /* how often each group ran out, plus 1 */
    bool is_pending[BOARD_MAX_GROUPS];
    uint16_t pending_groups[BOARD_MAX_GROUPS];
    uint16_t pending_sums[BOARD_MAX_SUMS];
    struct candidate trail[BOARD_MAX_CANDIDATES];

    struct board_cell cells[RULES_MAX_CELLS];
    uint16_t unit_cells[RULES_MAX_UNITS][RULES_MAX_SIDE];
    uint32_t overlap[RULES_MAX_UNITS][RULES_MAX_UNITS]; /* the first unit's places in the second */
    struct sum sums[BOARD_MAX_SUMS];
};

/* Starts with every candidate open, and with no sums: sums.h adds those. */
void board_reset(struct board *board, const struct rules *rules);

/* These three return false on a contradiction, after which the board must be undone or reset. */
bool board_remove(struct board *board, int cell, uint32_t digits);
bool board_place(struct board *board, struct candidate candidate);
bool board_deduce(struct board *board); /* from the groups alone */

/* Goes back to when `trail_length` had this value. */
void board_undo(struct board *board, int trail_length);

/* A sum is pending from when one of its cells loses a candidate until it is taken for a look. */
static inline void board_mark_sum(struct board *board, int sum)
{
    if (!board->sums[sum].is_pending) {
        board->sums[sum].is_pending = true;
        board->pending_sums[board->pending_sum_count++] = (uint16_t)sum;
    }
}

static inline struct sum *board_next_sum(struct board *board)
{
    struct sum *sum = &board->sums[board->pending_sums[--board->pending_sum_count]];
    sum->is_pending = false;
    return sum;
}

static inline struct candidate board_member(const struct board *board, int group, int member)
{
    if (group < board->cell_count)
        return (struct candidate){(uint16_t)group, (uint16_t)member};
    const int index = group - board->cell_count;
    return (struct candidate){board->unit_cells[index / board->side][member],
                              (uint16_t)(index % board->side)};
}

#endif
