/* LANES search nodes as planes, and the arithmetic and transposition that work on planes. */
#ifndef SUDOKU_SEARCH_SLICED_PLANES_H
#define SUDOKU_SEARCH_SLICED_PLANES_H

#include "vector.h"

/* A node's 729 candidates fill this many words, each of which transposes to ROWS planes. */
enum {
    NODE_WORDS = 23
};

/* Boxes, and the cells in a box, are numbered in row order. Digits count from 0. */
typedef union candidates {
    vector at[9][9][9]; /* [box][digit][cell]: the cell may hold the digit */
    vector words[NODE_WORDS][ROWS];
} candidates;

/* In which rows and columns of a box something is found. */
typedef struct box_shadow {
    vector rows[3];
    vector columns[3];
} box_shadow;

/* The other boxes of a box's band and stack; `step` is 1 or 2. */
INLINE int box_beside(int box, int step)
{
    return box / 3 * 3 + (box + step) % 3;
}

INLINE int box_below(int box, int step)
{
    return (box + 3 * step) % 9;
}

/* Where a box's cell is in the grid's row order. */
INLINE int grid_cell(int box, int cell)
{
    return box / 3 * 27 + box % 3 * 3 + cell / 3 * 9 + cell % 3;
}

INLINE void hold_nine(const vector planes[9], vector held[9])
{
    UNROLLED
    for (int i = 0; i < 9; i++)
        held[i] = hold(planes[i]);
}

INLINE void hold_cell(const vector box[9][9], int cell, vector digits[9])
{
    UNROLLED
    for (int digit = 0; digit < 9; digit++)
        digits[digit] = hold(box[digit][cell]);
}

INLINE box_shadow shadow_of(const vector cells[9])
{
    box_shadow shadow;
    UNROLLED
    for (int i = 0; i < 3; i++) {
        shadow.rows[i] = any_of(cells[3 * i], cells[3 * i + 1], cells[3 * i + 2]);
        shadow.columns[i] = any_of(cells[i], cells[i + 3], cells[i + 6]);
    }
    return shadow;
}

INLINE vector covers_any(const box_shadow *shadow)
{
    return any_of(shadow->rows[0], shadow->rows[1], shadow->rows[2]);
}

/* Two cells differ in their row or in their column. */
INLINE vector covers_several(const box_shadow *shadow)
{
    return majority(shadow->rows[0], shadow->rows[1], shadow->rows[2]) |
           majority(shadow->columns[0], shadow->columns[1], shadow->columns[2]);
}

/* The lanes in which two or more of nine planes are set. */
INLINE vector several_of(const vector planes[9], vector *any)
{
    vector some[3], two[3];
    UNROLLED
    for (int i = 0; i < 3; i++) {
        some[i] = any_of(planes[3 * i], planes[3 * i + 1], planes[3 * i + 2]);
        two[i] = majority(planes[3 * i], planes[3 * i + 1], planes[3 * i + 2]);
    }
    *any = any_of(some[0], some[1], some[2]);
    return any_of(two[0], two[1], two[2]) | majority(some[0], some[1], some[2]);
}

/* How many of nine planes are set, as a binary number, lowest bit first. */
INLINE void count_nine(const vector planes[9], vector count[4])
{
    vector ones[3], twos[3];
    UNROLLED
    for (int i = 0; i < 3; i++) {
        ones[i] = parity(planes[3 * i], planes[3 * i + 1], planes[3 * i + 2]);
        twos[i] = carry_of(planes[3 * i], planes[3 * i + 1], planes[3 * i + 2]);
    }
    const vector carry = carry_of(ones[0], ones[1], ones[2]);
    const vector two = parity(twos[0], twos[1], twos[2]);
    const vector four = carry_of(twos[0], twos[1], twos[2]);
    count[0] = parity(ones[0], ones[1], ones[2]);
    count[1] = two ^ carry;
    count[2] = xor_both(four, two, carry);
    count[3] = all_of(four, two, carry);
}

/* Transposing ROWS vectors turns one word of every node into 32 planes, and back. It takes two
 * steps, each on as many vectors as the registers hold. The first works on every four vectors that
 * are eight apart. It reads only the first `period` of `from`, a power of two; they stand for the
 * rest in turn. */
INLINE void begin_transposing(const uint32_t *from, int period, vector halfway[ROWS])
{
    PIECEWISE
    for (int first = 0; first < 8; first++) {
        vector rows[4];
        UNROLLED
        for (int i = 0; i < 4; i++)
            rows[i] = hold(load(from + ((first + 8 * i) & (period - 1)) * COLUMNS));
        transpose_bytes(rows);
        UNROLLED
        for (int i = 0; i < 4; i++)
            halfway[first + 8 * i] = rows[i];
    }
}

/* The second step works on eight consecutive vectors. */
INLINE void finish_transposing(const vector halfway[8], vector rows[8])
{
    UNROLLED
    for (int row = 0; row < 8; row++)
        rows[row] = hold(halfway[row]);
    UNROLLED
    for (int width = 1; width < 8; width *= 2) {
        UNROLLED
        for (int row = 0; row < 8; row++)
            if (!(row & width))
                exchange(&rows[row], &rows[row + width], width);
    }
}

/* Both steps. `to` may be `from` if the period is ROWS. */
INLINE void transpose(const uint32_t *from, int period, vector to[ROWS])
{
    vector halfway[ROWS];
    begin_transposing(from, period, halfway);
    PIECEWISE
    for (int first = 0; first < ROWS; first += 8) {
        vector rows[8];
        finish_transposing(halfway + first, rows);
        UNROLLED
        for (int i = 0; i < 8; i++)
            to[first + i] = rows[i];
    }
}

#endif
