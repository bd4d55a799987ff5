/* The rules of sudoku, applied to every lane at once.
 *
 * A pass goes box by box, so what one box finds, the next already uses. In a box:
 *  1. A digit may stay in a row only if the band's other two boxes can have it in the other two
 *     rows, one each; and likewise for columns.
 *  2. A digit with one place left takes that cell from the other digits.
 *  3. A cell with one digit left takes that digit from the other cells.
 * Singles in rows and columns, and locked candidates, follow from these three. One pass of a
 * few starts each box with a fourth rule, which costs too much to apply every time:
 *  4. Three digits that are confined to one line of the box take it from the other digits.
 */
#ifndef SUDOKU_SEARCH_SLICED_PROPAGATE_H
#define SUDOKU_SEARCH_SLICED_PROPAGATE_H

#include "planes.h"

typedef struct lane_boards {
    candidates candidates;
    box_shadow shadows[9][9]; /* [box][digit], of the candidates */
    vector alive;             /* the lane holds a node in which no contradiction was found */
    vector open; /* the last pass met a cell with several digits; if not, it is solved */
} lane_boards;

/* Which of a box's three lines are left by two boxes that have the digit in these lines. */
INLINE void lines_left(const vector first[3], const vector second[3], vector left[3])
{
    const vector held[3] = {hold(first[0]), hold(first[1]), hold(first[2])};
    UNROLLED
    for (int line = 0; line < 3; line++) {
        const int next = (line + 1) % 3, last = (line + 2) % 3;
        left[line] = or_both(held[next] & second[last], held[last], second[next]);
    }
}

/* The lanes in which one of nine planes is set and its exception is not. */
INLINE vector any_unless(const vector planes[9], const vector exceptions[9])
{
    vector any = planes[0] & ~exceptions[0];
    UNROLLED
    for (int i = 1; i < 9; i++)
        any = or_unless(any, planes[i], exceptions[i]);
    return any;
}

/* The lanes in which a digit is found in the other two of a box's three lines. */
INLINE vector is_elsewhere(const vector lines[3], int line)
{
    return lines[(line + 1) % 3] | lines[(line + 2) % 3];
}

INLINE vector exactly_six_of(const vector planes[9])
{
    vector count[4];
    count_nine(planes, count);
    return count[2] & count[1] & ~count[0];
}

/* The lines of a box to which three digits are confined, so that six are found elsewhere. */
INLINE void find_full_lines(const box_shadow shadows[9], box_shadow *full)
{
    ROLLED
    for (int line = 0; line < 3; line++) {
        vector elsewhere[9];
        UNROLLED
        for (int digit = 0; digit < 9; digit++)
            elsewhere[digit] = hold(is_elsewhere(shadows[digit].rows, line));
        full->rows[line] = exactly_six_of(elsewhere);
        UNROLLED
        for (int digit = 0; digit < 9; digit++)
            elsewhere[digit] = hold(is_elsewhere(shadows[digit].columns, line));
        full->columns[line] = exactly_six_of(elsewhere);
    }
}

/* A digit loses a full line unless it is one of the three that fill it. */
INLINE void avoid_full_lines(const vector own[3], const vector full[3], vector left[3])
{
    UNROLLED
    for (int line = 0; line < 3; line++)
        left[line] = unless_both(left[line], full[line], is_elsewhere(own, line));
}

/* Rule 1, and rule 4 if the full lines are given. Also says which digits still have several places.
 */
INLINE void apply_lines(lane_boards *boards, int box, const box_shadow *full, vector unplaced[9])
{
    const box_shadow *beside = boards->shadows[box_beside(box, 1)];
    const box_shadow *far_beside = boards->shadows[box_beside(box, 2)];
    const box_shadow *below = boards->shadows[box_below(box, 1)];
    const box_shadow *far_below = boards->shadows[box_below(box, 2)];
    ROLLED
    for (int digit = 0; digit < 9; digit++) {
        vector *cells = boards->candidates.at[box][digit];
        vector rows[3], columns[3], kept[9];
        lines_left(beside[digit].rows, far_beside[digit].rows, rows);
        lines_left(below[digit].columns, far_below[digit].columns, columns);
        if (full) {
            avoid_full_lines(boards->shadows[box][digit].rows, full->rows, rows);
            avoid_full_lines(boards->shadows[box][digit].columns, full->columns, columns);
        }
        UNROLLED
        for (int cell = 0; cell < 9; cell++)
            cells[cell] = kept[cell] = all_of(cells[cell], rows[cell / 3], columns[cell % 3]);
        const box_shadow shadow = shadow_of(kept);
        unplaced[digit] = covers_several(&shadow);
    }
}

/* Rule 2. Also says which cells stay open. Returns the lanes in which every cell has a digit, and
 * no two digits want the same cell. */
INLINE vector apply_last_places(vector box[9][9], const vector unplaced[9], vector open[9])
{
    vector sound = splat(UINT32_MAX);
    ROLLED
    for (int cell = 0; cell < 9; cell++) {
        vector digits[9], any;
        hold_cell(box, cell, digits);
        const vector taken = any_unless(digits, unplaced);
        UNROLLED
        for (int digit = 0; digit < 9; digit++)
            box[digit][cell] = digits[digit] = unless_both(digits[digit], taken, unplaced[digit]);
        open[cell] = several_of(digits, &any);
        sound = unless_both(sound & any, taken, open[cell]);
    }
    return sound;
}

/* Rule 3, after which the box's shadows are renewed. Returns the lanes in which every digit has a
 * place, and none fills two cells. */
INLINE vector apply_last_digits(vector box[9][9], const vector open[9], box_shadow shadows[9])
{
    vector sound = splat(UINT32_MAX);
    ROLLED
    for (int digit = 0; digit < 9; digit++) {
        vector *cells = box[digit], kept[9];
        hold_nine(cells, kept);
        const vector placed = any_unless(kept, open);
        UNROLLED
        for (int cell = 0; cell < 9; cell++)
            cells[cell] = kept[cell] = unless_both(kept[cell], open[cell], placed);
        const box_shadow shadow = shadow_of(kept);
        shadows[digit] = shadow;
        sound &= covers_any(&shadow);
        sound = unless_both(sound, placed, covers_several(&shadow));
    }
    return sound;
}

/* A lane that comes out alive and not open holds a solution: each box has every digit once, and the
 * last box of each band and stack was checked against the other two as they finally stand. */
static void run_pass(lane_boards *boards, int pass, bool uses_full_lines)
{
    /* Each box shares a band or a stack with the one before, so a deduction spreads furthest in one
     * pass. Passes go along the bands and down the stacks in turn. */
    static const int orders[2][9] = {{0, 3, 6, 7, 1, 4, 5, 8, 2}, {0, 1, 2, 5, 3, 4, 7, 8, 6}};
    vector alive = boards->alive, any_open = {0};
    for (int step = 0; step < 9; step++) {
        const int box = orders[pass % 2][step];
        vector unplaced[9], open[9];
        if (uses_full_lines) {
            box_shadow full;
            find_full_lines(boards->shadows[box], &full);
            apply_lines(boards, box, &full, unplaced);
        } else {
            apply_lines(boards, box, NULL, unplaced);
        }
        alive &= apply_last_places(boards->candidates.at[box], unplaced, open);
        alive &= apply_last_digits(boards->candidates.at[box], open, boards->shadows[box]);
        UNROLLED
        for (int cell = 0; cell < 9; cell++)
            any_open |= open[cell];
    }
    boards->alive = alive;
    boards->open = any_open;
}

/* How long to go on. Some lane nearly always has more to find, so there is no waiting for a fixed
 * point: what a node has not found yet, its children will. */
typedef struct pass_effort {
    int passes;          /* at least, unless hardly a lane is undecided */
    int least_gain;      /* a pass that decides this many lanes is followed by another */
    int full_lines_pass; /* the one that applies rule 4, from 1; or 0 */
} pass_effort;

static void propagate(lane_boards *boards, pass_effort effort)
{
    int undecided = count_lanes(boards->alive);
    for (int pass = 1;; pass++) {
        run_pass(boards, pass, pass == effort.full_lines_pass);
        const int before = undecided;
        undecided = count_lanes(boards->alive & boards->open);
        if (undecided == 0 || (pass >= effort.passes && before - undecided < effort.least_gain))
            return;
    }
}

#endif
