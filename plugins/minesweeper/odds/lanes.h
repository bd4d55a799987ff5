/* Vectors of 16 bytes, which every 64-bit processor has: SSE2 on x86, NEON on Arm. */
#ifndef MINESWEEPER_ODDS_LANES_H
#define MINESWEEPER_ODDS_LANES_H

#include <stdint.h>
#include <string.h>

enum {
    LANES = 16
};

typedef uint8_t bytes __attribute__((vector_size(LANES)));

static inline bytes lanes_load(const uint8_t *from)
{
    bytes value;
    memcpy(&value, from, sizeof value);
    return value;
}

static inline void lanes_store(uint8_t *to, bytes value)
{
    memcpy(to, &value, sizeof value);
}

/* For each lane, the sum of its eight neighbours in a grid. */
static inline bytes lanes_sum_around(const uint8_t *middle, int32_t stride)
{
    const uint8_t *above = middle - stride;
    const uint8_t *below = middle + stride;
    return lanes_load(above - 1) + lanes_load(above) + lanes_load(above + 1) +
           lanes_load(middle - 1) + lanes_load(middle + 1) + lanes_load(below - 1) +
           lanes_load(below) + lanes_load(below + 1);
}

/* A bit for each lane that is all ones, the others being 0. */
static inline uint32_t lanes_bits(bytes mask)
{
    const bytes place = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const bytes placed = mask & place;
    const uint64_t add_bytes = UINT64_C(0x0101010101010101);
    uint64_t halves[2];
    memcpy(halves, &placed, sizeof halves);
    return (uint32_t)((halves[0] * add_bytes) >> 56 | (halves[1] * add_bytes) >> 56 << 8);
}

/* The sum of all lanes, which must be below 256. */
static inline int32_t lanes_sum(bytes value)
{
    uint64_t halves[2];
    memcpy(halves, &value, sizeof halves);
    return (int32_t)(((halves[0] + halves[1]) * UINT64_C(0x0101010101010101)) >> 56);
}

#endif
