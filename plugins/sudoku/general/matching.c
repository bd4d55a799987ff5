/* Regin's filter. A unit pairs its cells with its digits, and a digit pairs rows with columns. Find
 * one such pairing; another pair is possible only if it lies on a cycle that alternates between
 * open pairs and the pairing's own. */
#include "matching.h"

#include "sums.h"

enum {
    NO_OWNER = -1
};

struct matching {
    int side;
    uint32_t options[RULES_MAX_SIDE]; /* for each group, the members that it could take */
    int owner[RULES_MAX_SIDE];        /* for each member, the group that has it */
};

/* Finds the group a member, and moves others along to free one. */
static bool augment(struct matching *matching, int group, uint32_t *tried)
{
    for (uint32_t left; (left = matching->options[group] & ~*tried);) {
        const int member = __builtin_ctz(left);
        *tried |= UINT32_C(1) << member;
        if (matching->owner[member] == NO_OWNER ||
            augment(matching, matching->owner[member], tried)) {
            matching->owner[member] = group;
            return true;
        }
    }
    return false;
}

/* Keeps only the options that are part of some full pairing; false if there is no such pairing. */
static bool filter(struct matching *matching)
{
    const int side = matching->side;
    for (int member = 0; member < side; member++)
        matching->owner[member] = NO_OWNER;
    for (int group = 0; group < side; group++)
        if (!augment(matching, group, &(uint32_t){0}))
            return false;

    /* A member leads to those that its owner could move to. */
    uint32_t leads_to[RULES_MAX_SIDE];
    for (int member = 0; member < side; member++)
        leads_to[member] = matching->options[matching->owner[member]];
    for (int via = 0; via < side; via++)
        for (int member = 0; member < side; member++)
            leads_to[member] |= leads_to[via] & -(leads_to[member] >> via & 1);
    for (int member = 0; member < side; member++) {
        uint32_t leading_back = 0;
        for (int other = 0; other < side; other++)
            leading_back |= (leads_to[other] >> member & 1) << other;
        matching->options[matching->owner[member]] &= leading_back;
    }
    return true;
}

/* Narrows `side` groups that must each take another member. */
static bool narrow_groups(struct board *board, const uint16_t *groups)
{
    struct matching matching = {.side = board->side};
    for (int i = 0; i < board->side; i++)
        matching.options[i] = board->open[groups[i]];
    if (!filter(&matching))
        return false;
    for (int i = 0; i < board->side; i++)
        for (uint32_t lost = board->open[groups[i]] & ~matching.options[i]; lost;
             lost &= lost - 1) {
            const struct candidate member = board_member(board, groups[i], __builtin_ctz(lost));
            if (!board_remove(board, member.cell, UINT32_C(1) << member.digit))
                return false;
        }
    return sums_deduce(board);
}

bool matching_narrow(struct board *board)
{
    for (int before = -1; before != board->trail_length;) {
        before = board->trail_length;
        for (int unit = 0; unit < board->unit_count; unit++)
            if (!narrow_groups(board, board->unit_cells[unit]))
                return false;
        for (int digit = 0; digit < board->side; digit++) {
            uint16_t rows[RULES_MAX_SIDE] = {0};
            for (int row = 0; row < board->side; row++)
                rows[row] = (uint16_t)(board->cell_count + row * board->side + digit);
            if (!narrow_groups(board, rows))
                return false;
        }
    }
    return true;
}
