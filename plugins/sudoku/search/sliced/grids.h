/* From grids of bytes to planes and back, by way of four bits a cell. */
#ifndef SUDOKU_SEARCH_SLICED_GRIDS_H
#define SUDOKU_SEARCH_SLICED_GRIDS_H

#include "../request.h"
#include "propagate.h"

/* A packed grid has the first 48 cells in the low halves of its bytes, and the last 48 in the high
 * halves. They overlap, so that vectors can be loaded and stored with no byte outside the grid. */
enum {
    GRID_WORDS = 12,
    GRID_BYTES = 4 * GRID_WORDS,
    HIGH_CELLS = CELLS - GRID_BYTES
};

/* Before transposing, [word][row] has that word of the grids in a row of lanes. */
typedef struct packed_grids {
    vector words[GRID_WORDS][ROWS];
} packed_grids;

#define LOW_HALVES UINT32_C(0x0f0f0f0f)

/* The four planes of a cell's number, lowest bit first. */
INLINE vector *cell_planes(packed_grids *grids, int box, int cell)
{
    const unsigned index = (unsigned)grid_cell(box, cell);
    const bool is_high = index >= GRID_BYTES;
    const unsigned byte = is_high ? index - HIGH_CELLS : index;
    const unsigned place = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 3 - byte % 4 : byte % 4;
    return &grids->words[byte / 4][8 * place + 4 * is_high];
}

static void transpose_grids(packed_grids *grids)
{
    for (int word = 0; word < GRID_WORDS; word++)
        transpose((const uint32_t *)grids->words[word], ROWS, grids->words[word]);
}

/* A packed grid is moved in spans, the last of which may overlap the one before. */
enum {
    SPANS = (GRID_WORDS + SPAN_WORDS - 1) / SPAN_WORDS
};

INLINE int span_start(int span)
{
    return span == SPANS - 1 ? GRID_WORDS - SPAN_WORDS : span * SPAN_WORDS;
}

/* Packs the request's puzzles with these COLUMNS indexes into a row of lanes. */
INLINE void pack_row(packed_grids *grids, int row, const search_request *request,
                     const uint32_t *puzzles)
{
    UNROLLED
    for (int span = 0; span < SPANS; span++) {
        const uint8_t *start = request->puzzles + 4 * span_start(span);
        vector square[COLUMNS];
        UNROLLED
        for (int column = 0; column < COLUMNS; column++) {
            const uint8_t *cells = start + puzzles[column] * request->puzzle_stride;
            square[column] =
                pick(splat(LOW_HALVES), load_span(cells), load_span(cells + HIGH_CELLS) << 4);
        }
        transpose_words(square);
        UNROLLED
        for (int word = 0; word < SPAN_WORDS; word++)
            grids->words[span_start(span) + word][row] = square[word];
    }
}

/* Writes some columns of a row of lanes as the solutions with these indexes. */
INLINE void unpack_row(const packed_grids *grids, int row, unsigned columns,
                       const search_request *request, const uint32_t *puzzles)
{
    vector squares[SPANS][COLUMNS];
    UNROLLED
    for (int span = 0; span < SPANS; span++) {
        UNROLLED
        for (int word = 0; word < COLUMNS; word++)
            squares[span][word] = grids->words[span_start(span) + word % SPAN_WORDS][row];
        transpose_words(squares[span]);
    }
    const vector zeros = splat(request->zero * UINT32_C(0x01010101)), low = splat(LOW_HALVES);
    for (; columns; columns &= columns - 1) {
        const int column = __builtin_ctz(columns);
        uint8_t *cells = request->solutions + puzzles[column] * request->solution_stride;
        /* Where the halves overlap only the low ones are right, so they go last. */
        UNROLLED
        for (int span = 0; span < SPANS; span++)
            store_span(cells + HIGH_CELLS + 4 * span_start(span),
                       or_both(zeros, squares[span][column] >> 4, low));
        UNROLLED
        for (int span = 0; span < SPANS; span++)
            store_span(cells + 4 * span_start(span), or_both(zeros, squares[span][column], low));
    }
}

/* Sets the plane of each digit that a cell is given. Returns the lanes in which it is empty. */
INLINE vector decode_cell(const vector bits[4], vector given[9][9], int cell)
{
    const vector one = hold(bits[0]), two = hold(bits[1]);
    const vector four = hold(bits[2]), eight = hold(bits[3]);
    const vector low[4] = {~(one | two), one & ~two, two & ~one, one & two};
    const vector high[3] = {~(four | eight), four & ~eight, eight & ~four};
    UNROLLED
    for (int number = 1; number <= 9; number++)
        given[number - 1][cell] = low[number % 4] & high[number / 4];
    return or_both(low[0] & high[0], eight, two | four);
}

/* Makes root nodes of packed grids, which it uses up. An empty cell gets the digits that its box is
 * not given. */
static void read_grids(packed_grids *grids, lane_boards *boards)
{
    transpose_grids(grids);
    for (int box = 8; box >= 0; box--) {
        vector(*at)[9] = boards->candidates.at[box];
        vector empty[9];
        UNROLLED
        for (int cell = 0; cell < 9; cell++)
            empty[cell] = decode_cell(cell_planes(grids, box, cell), at, cell);
        for (int digit = 0; digit < 9; digit++) {
            vector cells[9];
            hold_nine(at[digit], cells);
            const box_shadow givens = shadow_of(cells);
            const vector given = covers_any(&givens);
            UNROLLED
            for (int cell = 0; cell < 9; cell++)
                at[digit][cell] = cells[cell] = or_unless(cells[cell], empty[cell], given);
            boards->shadows[box][digit] = shadow_of(cells);
        }
    }
}

/* Packs the grids of the lanes that are solved; those of the others mean nothing. */
static void write_grids(const candidates *nodes, packed_grids *grids)
{
    for (int box = 8; box >= 0; box--)
        for (int cell = 0; cell < 9; cell++) {
            vector is[10], *bits = cell_planes(grids, box, cell);
            UNROLLED
            for (int number = 1; number <= 9; number++)
                is[number] = nodes->at[box][number - 1][cell];
            bits[0] = any_of(any_of(is[1], is[3], is[5]), is[7], is[9]);
            bits[1] = any_of(is[2], is[3], is[6] | is[7]);
            bits[2] = any_of(is[4], is[5], is[6] | is[7]);
            bits[3] = is[8] | is[9];
        }
    transpose_grids(grids);
}

#endif
