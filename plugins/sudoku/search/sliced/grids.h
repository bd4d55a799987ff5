/* From grids of bytes to planes and back, by way of four bits a cell. */
#ifndef SUDOKU_SEARCH_SLICED_GRIDS_H
#define SUDOKU_SEARCH_SLICED_GRIDS_H

#include "../job.h"
#include "propagate.h"

enum {
    GRID_WORDS = 11
};

/* A word holds eight cells: four in the low halves of its bytes, and the next four in the high. */
typedef union packed_grids {
    uint32_t words[GRID_WORDS][LANES];
    vector planes[GRID_WORDS][ROWS];
} packed_grids;

/* The four planes of a cell's number, lowest bit first. */
INLINE vector *cell_planes(packed_grids *grids, int box, int cell)
{
    const int index = grid_cell(box, cell);
    return &grids->planes[index / 8][index % 4 * 8 + index / 4 % 2 * 4];
}

static void transpose_grids(packed_grids *grids)
{
    for (int word = 0; word < GRID_WORDS; word++)
        transpose(grids->words[word], ROWS, grids->planes[word]);
}

/* Between eight bytes in memory and a number whose lowest byte is the first. */
INLINE uint64_t little_endian(uint64_t bytes)
{
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(bytes) : bytes;
}

#define LOW_NIBBLES UINT64_C(0x0f0f0f0f0f0f0f0f)

INLINE void pack_grid(packed_grids *grids, size_t lane, const uint8_t *cells)
{
    UNROLLED
    for (int word = 0; word < GRID_WORDS - 1; word++) {
        uint64_t eight;
        memcpy(&eight, cells + 8 * word, sizeof eight);
        eight = little_endian(eight) & LOW_NIBBLES;
        grids->words[word][lane] = (uint32_t)(eight | eight >> 28);
    }
    grids->words[GRID_WORDS - 1][lane] = cells[CELLS - 1];
}

INLINE void unpack_grid(const packed_grids *grids, size_t lane, uint8_t zero, uint8_t *cells)
{
    UNROLLED
    for (int word = 0; word < GRID_WORDS - 1; word++) {
        uint64_t eight = grids->words[word][lane];
        eight = ((eight | eight << 28) & LOW_NIBBLES) + zero * UINT64_C(0x0101010101010101);
        eight = little_endian(eight);
        memcpy(cells + 8 * word, &eight, sizeof eight);
    }
    cells[CELLS - 1] = (uint8_t)(zero + (grids->words[GRID_WORDS - 1][lane] & 15));
}

/* Sets the plane of each digit that a cell is given. Returns the lanes in which it is empty. */
INLINE vector decode_cell(const vector bits[4], vector given[9][9], int cell)
{
    const vector low[4] = {~(bits[0] | bits[1]), bits[0] & ~bits[1], bits[1] & ~bits[0],
                           bits[0] & bits[1]};
    const vector high[3] = {~(bits[2] | bits[3]), bits[2] & ~bits[3], bits[3] & ~bits[2]};
    UNROLLED
    for (int number = 1; number <= 9; number++)
        given[number - 1][cell] = low[number % 4] & high[number / 4];
    return or_both(low[0] & high[0], bits[3], bits[1] | bits[2]);
}

/* Makes root nodes of packed grids, which it uses up. An empty cell gets the digits that its box is
 * not given. */
static void read_grids(packed_grids *grids, lane_boards *boards)
{
    transpose_grids(grids);
    for (int box = 8; box >= 0; box--) {
        vector(*at)[9] = boards->candidates.at[box];
        vector empty[9];
        for (int cell = 0; cell < 9; cell++)
            empty[cell] = decode_cell(cell_planes(grids, box, cell), at, cell);
        for (int digit = 0; digit < 9; digit++) {
            const box_shadow givens = shadow_of(at[digit]);
            const vector given = covers_any(&givens);
            vector cells[9];
            UNROLLED
            for (int cell = 0; cell < 9; cell++)
                at[digit][cell] = cells[cell] = or_unless(at[digit][cell], empty[cell], given);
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
