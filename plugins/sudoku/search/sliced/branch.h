/* Choosing a constraint in each lane, and making the two children.
 *
 * A constraint is a cell that needs a digit, or a digit that needs a place in a box. Its options
 * are the candidates that would meet it. The first child takes the first option, and the second
 * child keeps the rest.
 */
#ifndef SUDOKU_SEARCH_SLICED_BRANCH_H
#define SUDOKU_SEARCH_SLICED_BRANCH_H

#include "propagate.h"

/* A box has a constraint for each of its cells, and then one for each digit. */
enum {
    BOX_CONSTRAINTS = 18
};

/* Every lane has exactly one box and one constraint. If no cell is open, that constraint has a
 * single option, so the first child is the node itself and the second dies. */
typedef struct branch_choice {
    vector box[9];
    vector constraint[BOX_CONSTRAINTS];
    vector options[9][9]; /* [digit][cell] */
} branch_choice;

/* What the choice needs to know of a box. A pair is a cell with two digits. */
typedef struct box_summary {
    vector urgency[9][2]; /* [cell]: 3 for a pair, 2 with three digits, 1 with more, else 0 */
    box_shadow pairs[9];  /* [digit]: where the pairs with this digit are */
    vector open_cell_count[4];
} box_summary;

/* What placing a digit in a box would do to the other cells. */
typedef struct digit_effects {
    box_shadow pairs_outside; /* in this line it would settle a pair of another box */
    vector pairs_inside;      /* it is in several pairs of this box */
    vector is_spread; /* it is confined to no row or column, so it would clear both of its lines */
} digit_effects;

/* Scores are binary numbers, a plane for each bit, lowest first. A constraint's score is its
 * urgency followed by its reach. The reach adds up, over both options, 1 for each unit in which the
 * option would settle a pair and 2 if its digit is spread. */
enum {
    REACH_BITS = 4,
    SCORE_BITS = REACH_BITS + 2,
    BOX_SCORE_BITS = SCORE_BITS + 2
};

/* A number from 0 to 2. */
typedef struct small_count {
    vector one, two;
} small_count;

INLINE vector exactly_two_of(const vector planes[9])
{
    vector count[4];
    count_nine(planes, count);
    return count[1] & ~(count[0] | count[2]);
}

/* Raises `best` to `score` where that is greater, and returns those lanes. */
INLINE vector raise_to(vector *best, const vector *score, int bits)
{
    vector greater = {0};
    UNROLLED
    for (int bit = 0; bit < bits; bit++)
        greater = borrow(score[bit], best[bit], greater);
    UNROLLED
    for (int bit = 0; bit < bits; bit++)
        best[bit] = pick(greater, score[bit], best[bit]);
    return greater;
}

/* Takes the lanes in which each of some choices was the best so far, and keeps for each those in
 * which no later one was better. */
INLINE void keep_winners(vector *leaders, int count)
{
    vector settled = {0};
    UNROLLED
    for (int i = count - 1; i > 0; i--) {
        const vector led = leaders[i];
        leaders[i] = led & ~settled;
        settled |= led;
    }
    leaders[0] = ~settled;
}

INLINE void summarise_box(const vector box[9][9], box_summary *summary)
{
    vector open[9], pair[9];
    for (int cell = 0; cell < 9; cell++) {
        vector digits[9], count[4];
        hold_cell(box, cell, digits);
        count_nine(digits, count);
        const vector many = count[2] | count[3], two_or_three = count[1] & ~many;
        open[cell] = many | count[1];
        pair[cell] = two_or_three & ~count[0];
        summary->urgency[cell][0] = pair[cell] | many;
        summary->urgency[cell][1] = two_or_three;
    }
    count_nine(open, summary->open_cell_count);
    for (int digit = 0; digit < 9; digit++) {
        vector pairs[9];
        UNROLLED
        for (int cell = 0; cell < 9; cell++)
            pairs[cell] = box[digit][cell] & pair[cell];
        summary->pairs[digit] = shadow_of(pairs);
    }
}

INLINE void find_pairs(const box_summary summaries[9], int box, int digit, digit_effects *effects)
{
    const box_shadow *beside = &summaries[box_beside(box, 1)].pairs[digit];
    const box_shadow *far_beside = &summaries[box_beside(box, 2)].pairs[digit];
    const box_shadow *below = &summaries[box_below(box, 1)].pairs[digit];
    const box_shadow *far_below = &summaries[box_below(box, 2)].pairs[digit];
    UNROLLED
    for (int i = 0; i < 3; i++) {
        effects->pairs_outside.rows[i] = beside->rows[i] | far_beside->rows[i];
        effects->pairs_outside.columns[i] = below->columns[i] | far_below->columns[i];
    }
    effects->pairs_inside = covers_several(&summaries[box].pairs[digit]);
}

/* The reach of a constraint, from the number of its options that would settle a pair in their row,
 * their column and their box, and the number whose digit is spread. */
INLINE void add_reach(small_count row, small_count column, small_count box, small_count spread,
                      vector reach[REACH_BITS])
{
    const vector two = carry_of(row.one, column.one, box.one);
    const vector twos = parity(row.two, column.two, box.two);
    const vector fours[2] = {carry_of(row.two, column.two, box.two),
                             carry_of(twos, two, spread.one)};
    reach[0] = parity(row.one, column.one, box.one);
    reach[1] = parity(twos, two, spread.one);
    reach[2] = parity(fours[0], fours[1], spread.two);
    reach[3] = carry_of(fours[0], fours[1], spread.two);
}

/* In how many of three lines both planes are set, where that is at most two. */
INLINE small_count count_lines(const vector first[3], const vector second[3])
{
    const vector both[3] = {first[0] & second[0], first[1] & second[1], first[2] & second[2]};
    return (small_count){parity(both[0], both[1], both[2]), carry_of(both[0], both[1], both[2])};
}

/* Scores a digit's constraint, and notes whether the digit is spread. Two places are as urgent as a
 * pair, and more are never chosen over an open cell. Either place pushes other digits out of its
 * cell, which counts as settling a pair in the box. */
INLINE void score_digit(const vector places[9], digit_effects *effects, vector score[SCORE_BITS])
{
    vector cells[9];
    hold_nine(places, cells);
    score[REACH_BITS] = score[REACH_BITS + 1] = exactly_two_of(cells);

    const box_shadow shadow = shadow_of(cells);
    effects->is_spread = majority(shadow.rows[0], shadow.rows[1], shadow.rows[2]) &
                         majority(shadow.columns[0], shadow.columns[1], shadow.columns[2]);
    add_reach(count_lines(shadow.rows, effects->pairs_outside.rows),
              count_lines(shadow.columns, effects->pairs_outside.columns),
              (small_count){.two = splat(UINT32_MAX)}, (small_count){.two = effects->is_spread},
              score);
}

/* Scores a cell's constraint. The reach is exact for two digits, which is what matters. */
INLINE void score_cell(const vector box[9][9], int cell, const digit_effects effects[9],
                       const vector urgency[2], vector score[SCORE_BITS])
{
    vector any[4] = {{0}}, odd[4] = {{0}};
    UNROLLED
    for (int digit = 0; digit < 9; digit++) {
        const digit_effects *of_digit = &effects[digit];
        const vector held = hold(box[digit][cell]);
        const vector terms[4] = {of_digit->pairs_outside.rows[cell / 3],
                                 of_digit->pairs_outside.columns[cell % 3], of_digit->pairs_inside,
                                 of_digit->is_spread};
        UNROLLED
        for (int i = 0; i < 4; i++) {
            any[i] = hold(or_both(any[i], held, terms[i]));
            odd[i] = hold(xor_both(odd[i], held, terms[i]));
        }
    }
    small_count counts[4];
    UNROLLED
    for (int i = 0; i < 4; i++)
        counts[i] = (small_count){odd[i], any[i] & ~odd[i]};
    add_reach(counts[0], counts[1], counts[2], counts[3], score);
    score[REACH_BITS] = urgency[0];
    score[REACH_BITS + 1] = urgency[1];
}

/* Urgency first; then four times the reach, plus the number of open cells in the box. */
INLINE void score_box(const vector best[SCORE_BITS], const vector open_cell_count[4],
                      vector score[BOX_SCORE_BITS])
{
    vector carry = {0};
    score[0] = open_cell_count[0];
    score[1] = open_cell_count[1];
    UNROLLED
    for (int bit = 0; bit < REACH_BITS; bit++) {
        const vector added = bit < 2 ? open_cell_count[bit + 2] : splat(0);
        score[bit + 2] = parity(best[bit], added, carry);
        carry = carry_of(best[bit], added, carry);
    }
    score[REACH_BITS + 2] = best[REACH_BITS];
    score[REACH_BITS + 3] = best[REACH_BITS + 1];
}

/* Completes a choice whose box and constraint are set. */
static void find_options(const candidates *nodes, branch_choice *choice)
{
    vector boxes[9];
    hold_nine(choice->box, boxes);
    for (int digit = 0; digit < 9; digit++)
        for (int cell = 0; cell < 9; cell++) {
            vector held = {0};
            UNROLLED
            for (int box = 0; box < 9; box++)
                held = or_both(held, nodes->at[box][digit][cell], boxes[box]);
            choice->options[digit][cell] =
                held & (choice->constraint[cell] | choice->constraint[9 + digit]);
        }
}

/* The constraint with the fewest options whose children promise the longest chains of singles. */
static void choose_best(const candidates *nodes, box_summary summaries[9], branch_choice *choice)
{
    for (int box = 8; box >= 0; box--)
        summarise_box(nodes->at[box], &summaries[box]);

    vector best_box[BOX_SCORE_BITS] = {{0}};
    for (int box = 0; box < 9; box++) {
        digit_effects effects[9];
        vector best[SCORE_BITS] = {{0}}, score[BOX_SCORE_BITS];
        vector scores[BOX_CONSTRAINTS][SCORE_BITS], leaders[BOX_CONSTRAINTS];
        for (int digit = 0; digit < 9; digit++) {
            find_pairs(summaries, box, digit, &effects[digit]);
            score_digit(nodes->at[box][digit], &effects[digit], scores[9 + digit]);
        }
        for (int cell = 0; cell < 9; cell++)
            score_cell(nodes->at[box], cell, effects, summaries[box].urgency[cell], scores[cell]);
        for (int i = 0; i < BOX_CONSTRAINTS; i++)
            leaders[i] = raise_to(best, scores[i], SCORE_BITS);
        keep_winners(leaders, BOX_CONSTRAINTS);

        score_box(best, summaries[box].open_cell_count, score);
        choice->box[box] = raise_to(best_box, score, BOX_SCORE_BITS);
        const vector lanes = box == 0 ? splat(UINT32_MAX) : choice->box[box];
        UNROLLED
        for (int i = 0; i < BOX_CONSTRAINTS; i++)
            choice->constraint[i] = pick(lanes, leaders[i], choice->constraint[i]);
    }
    keep_winners(choice->box, 9);
    find_options(nodes, choice);
}

/* The first open cell in the grid's row order, so that every solution under the first child is less
 * than any under the second. */
static void choose_first(const candidates *nodes, branch_choice *choice)
{
    memset(choice->box, 0, sizeof choice->box);
    memset(choice->constraint, 0, sizeof choice->constraint);
    vector waiting = splat(UINT32_MAX);
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++) {
            const int box = row / 3 * 3 + column / 3, cell = row % 3 * 3 + column % 3;
            vector digits[9], any;
            hold_cell(nodes->at[box], cell, digits);
            const bool is_last = row == 8 && column == 8;
            const vector chosen = is_last ? waiting : waiting & several_of(digits, &any);
            waiting &= ~chosen;
            choice->box[box] |= chosen;
            choice->constraint[cell] |= chosen;
        }
    find_options(nodes, choice);
}

/* Any pair. Among plenty of solutions both children live whatever the choice, so a better one would
 * not pay. Returns false, and leaves no valid choice, if one of these lanes has no pair. */
static bool choose_any_pair(const candidates *nodes, vector lanes, branch_choice *choice)
{
    memset(choice->constraint, 0, sizeof choice->constraint);
    vector waiting = splat(UINT32_MAX);
    for (int box = 0; box < 9; box++) {
        const vector before = waiting;
        for (int cell = 0; cell < 9; cell++) {
            vector digits[9];
            hold_cell(nodes->at[box], cell, digits);
            const vector chosen = waiting & exactly_two_of(digits);
            choice->constraint[cell] |= chosen;
            waiting ^= chosen;
        }
        choice->box[box] = before ^ waiting;
    }
    if (!is_clear(waiting & lanes))
        return false;
    find_options(nodes, choice);
    return true;
}

/* Which candidates of the chosen box a child loses. An option that is left alone takes its cell and
 * its digit from the rest of the box at once, which saves most of a pass. */
INLINE void find_losses(const branch_choice *choice, vector first, vector lost[9][9])
{
    vector kept_cells[9] = {{0}}, kept_digits[9], earlier = {0}, any;
    for (int digit = 0; digit < 9; digit++) {
        vector in_digit = {0};
        UNROLLED
        for (int cell = 0; cell < 9; cell++) {
            const vector option = choice->options[digit][cell], kept = option & (first ^ earlier);
            lost[digit][cell] = option ^ kept;
            kept_cells[cell] |= kept;
            in_digit |= kept;
            earlier |= option;
        }
        kept_digits[digit] = in_digit;
    }
    const vector alone = ~(several_of(kept_cells, &any) | several_of(kept_digits, &any));
    for (int digit = 0; digit < 9; digit++) {
        UNROLLED
        for (int cell = 0; cell < 9; cell++)
            lost[digit][cell] =
                or_both(lost[digit][cell], alone, kept_cells[cell] ^ kept_digits[digit]);
    }
}

/* Makes the first child in the lanes of `first`, and the second in the others. */
static void make_children(const candidates *parents, const branch_choice *choice, vector first,
                          lane_boards *children)
{
    vector lost[9][9];
    find_losses(choice, first, lost);
    for (int box = 8; box >= 0; box--) {
        const vector is_chosen = choice->box[box];
        for (int digit = 0; digit < 9; digit++) {
            vector cells[9];
            UNROLLED
            for (int cell = 0; cell < 9; cell++)
                children->candidates.at[box][digit][cell] = cells[cell] =
                    unless_both(parents->at[box][digit][cell], is_chosen, lost[digit][cell]);
            children->shadows[box][digit] = shadow_of(cells);
        }
    }
}

#endif
