/* Choosing a cell in each lane, and making the two children: one gets the cell's lowest digit, the
 * other the rest. */
#ifndef SUDOKU_SEARCH_SLICED_BRANCH_H
#define SUDOKU_SEARCH_SLICED_BRANCH_H

#include "propagate.h"

/* Every lane has exactly one box and one cell. If no cell is open the choice is a filled one, whose
 * second child has no digit for it and dies. */
typedef struct branch_choice {
    vector box[9];
    vector cell[9];
    vector digits[9]; /* of the chosen cell */
} branch_choice;

/* What the choice needs to know of a box. A pair is a cell with two digits. */
typedef struct box_summary {
    vector urgency[9][2]; /* [cell]: 3 for a pair, 2 with three digits, 1 with more, else 0 */
    box_shadow pairs[9];  /* [digit]: where the pairs with this digit are */
    vector open_cell_count[4];
} box_summary;

/* Scores are binary numbers, a plane for each bit, lowest first. */
enum {
    REACH_BITS = 3,
    CELL_SCORE_BITS = REACH_BITS + 2,
    BOX_SCORE_BITS = 7
};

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

/* Takes the lanes in which each of nine choices was the best so far, and keeps for each those in
 * which no later one was better. */
INLINE void keep_winners(vector leaders[9])
{
    vector settled = {0};
    UNROLLED
    for (int i = 8; i > 0; i--) {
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

/* For each digit, where placing it would settle a pair: along each row and column outside the box,
 * and inside it. */
typedef struct pair_places {
    box_shadow outside[9];
    vector inside[9];
} pair_places;

INLINE void find_pair_places(const box_summary summaries[9], int box, pair_places *places)
{
    const box_shadow *beside = summaries[box_beside(box, 1)].pairs;
    const box_shadow *far_beside = summaries[box_beside(box, 2)].pairs;
    const box_shadow *below = summaries[box_below(box, 1)].pairs;
    const box_shadow *far_below = summaries[box_below(box, 2)].pairs;
    for (int digit = 0; digit < 9; digit++) {
        box_shadow *outside = &places->outside[digit];
        UNROLLED
        for (int i = 0; i < 3; i++) {
            outside->rows[i] = beside[digit].rows[i] | far_beside[digit].rows[i];
            outside->columns[i] = below[digit].columns[i] | far_below[digit].columns[i];
        }
        places->inside[digit] = covers_several(&summaries[box].pairs[digit]);
    }
}

/* A cell's reach is the number of its units, counted for each of its digits, in which placing the
 * digit would settle another pair. The sum is exact for two digits, which is what matters. */
INLINE void measure_reach(const vector box[9][9], int cell, const pair_places *places,
                          vector reach[REACH_BITS])
{
    vector any_one = {0}, odd_ones = {0}, any_two = {0}, odd_twos = {0};
    UNROLLED
    for (int digit = 0; digit < 9; digit++) {
        const vector held = hold(box[digit][cell]), inside = hold(places->inside[digit]);
        const vector row = hold(places->outside[digit].rows[cell / 3]);
        const vector column = hold(places->outside[digit].columns[cell % 3]);
        const vector one = parity(row, column, inside);
        const vector two = majority(row, column, inside);
        any_one = or_both(any_one, held, one);
        odd_ones = xor_both(odd_ones, held, one);
        any_two = or_both(any_two, held, two);
        odd_twos = xor_both(odd_twos, held, two);
    }
    const vector carry = any_one & ~odd_ones;
    reach[0] = odd_ones;
    reach[1] = odd_twos ^ carry;
    reach[2] = pick(odd_twos, carry, any_two);
}

/* Moves the choice to the given cell of this box, in the given lanes. */
INLINE void move_choice(branch_choice *choice, vector lanes, const vector box[9][9],
                        const vector cells[9])
{
    UNROLLED
    for (int digit = 0; digit < 9; digit++) {
        vector held = {0};
        UNROLLED
        for (int cell = 0; cell < 9; cell++)
            held = or_both(held, box[digit][cell], cells[cell]);
        choice->digits[digit] = pick(lanes, held, choice->digits[digit]);
    }
    UNROLLED
    for (int cell = 0; cell < 9; cell++)
        choice->cell[cell] = pick(lanes, cells[cell], choice->cell[cell]);
}

/* Urgency first; then twice the reach, plus the number of open cells in the box. */
INLINE void score_box(const vector cell_score[CELL_SCORE_BITS], const vector open_cell_count[4],
                      vector score[BOX_SCORE_BITS])
{
    vector carry = {0};
    score[0] = open_cell_count[0];
    UNROLLED
    for (int bit = 0; bit < REACH_BITS; bit++) {
        score[bit + 1] = parity(cell_score[bit], open_cell_count[bit + 1], carry);
        carry = majority(cell_score[bit], open_cell_count[bit + 1], carry);
    }
    score[REACH_BITS + 1] = carry;
    score[REACH_BITS + 2] = cell_score[REACH_BITS];
    score[REACH_BITS + 3] = cell_score[REACH_BITS + 1];
}

/* The cell with the fewest digits whose children promise the longest chains of singles. */
static void choose_best(const candidates *nodes, box_summary summaries[9], branch_choice *choice)
{
    for (int box = 8; box >= 0; box--)
        summarise_box(nodes->at[box], &summaries[box]);

    vector best_box[BOX_SCORE_BITS] = {{0}};
    for (int box = 0; box < 9; box++) {
        pair_places places;
        vector best_cell[CELL_SCORE_BITS] = {{0}}, cells[9], score[BOX_SCORE_BITS];
        find_pair_places(summaries, box, &places);
        for (int cell = 0; cell < 9; cell++) {
            measure_reach(nodes->at[box], cell, &places, score);
            score[REACH_BITS] = summaries[box].urgency[cell][0];
            score[REACH_BITS + 1] = summaries[box].urgency[cell][1];
            cells[cell] = raise_to(best_cell, score, CELL_SCORE_BITS);
        }
        keep_winners(cells);
        score_box(best_cell, summaries[box].open_cell_count, score);
        choice->box[box] = raise_to(best_box, score, BOX_SCORE_BITS);
        move_choice(choice, box == 0 ? splat(UINT32_MAX) : choice->box[box], nodes->at[box], cells);
    }
    keep_winners(choice->box);
}

/* The first open cell in the grid's row order, so that every solution under the first child is less
 * than any under the second. */
static void choose_first(const candidates *nodes, branch_choice *choice)
{
    *choice = (branch_choice){0};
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
            choice->cell[cell] |= chosen;
            UNROLLED
            for (int digit = 0; digit < 9; digit++)
                choice->digits[digit] = or_both(choice->digits[digit], digits[digit], chosen);
        }
}

/* Makes the first child in the lanes of `first`, and the second in the others. A digit that is left
 * alone in the cell leaves the rest of the box at once, which saves most of a pass. */
static void make_children(const candidates *parents, const branch_choice *choice, vector first,
                          lane_boards *children)
{
    vector kept[9], lower = {0}, any;
    for (int digit = 0; digit < 9; digit++) {
        kept[digit] = choice->digits[digit] & (first ^ lower);
        lower |= choice->digits[digit];
    }
    const vector filled = ~several_of(kept, &any);

    for (int box = 8; box >= 0; box--)
        for (int digit = 0; digit < 9; digit++) {
            const vector from_cell = choice->box[box] & ~kept[digit];
            const vector from_others = all_of(choice->box[box], kept[digit], filled);
            vector cells[9];
            UNROLLED
            for (int cell = 0; cell < 9; cell++) {
                cells[cell] = parents->at[box][digit][cell] &
                              ~pick(choice->cell[cell], from_cell, from_others);
                children->candidates.at[box][digit][cell] = cells[cell];
            }
            children->shadows[box][digit] = shadow_of(cells);
        }
}

#endif
