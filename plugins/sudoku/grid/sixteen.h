/* Sixteen cells at a time. Every CPU that we run on has vectors of this size, so code on them needs
 * no path for each instruction set. */
#ifndef SUDOKU_GRID_SIXTEEN_H
#define SUDOKU_GRID_SIXTEEN_H

#include "rules.h"

#include <string.h>

enum {
    SIXTEEN = 16
};

/* A comparison gives all ones in each byte where it holds. */
typedef uint8_t sixteen __attribute__((vector_size(SIXTEEN)));

static inline sixteen sixteen_load(const void *bytes)
{
    sixteen vector;
    memcpy(&vector, bytes, sizeof vector);
    return vector;
}

static inline void sixteen_store(void *bytes, sixteen vector)
{
    memcpy(bytes, &vector, sizeof vector);
}

/* Whether a comparison held in every byte. */
static inline bool sixteen_all(sixteen truths)
{
    uint64_t halves[2];
    memcpy(halves, &truths, sizeof halves);
    return (halves[0] & halves[1]) == UINT64_MAX;
}

/* Where to load when a loop that steps by 16 has reached `offset` in `length` bytes, at least 16.
 * The last vector overlaps the one before it, so that nothing past the end is touched. */
static inline int sixteen_within(int offset, int length)
{
    return offset + SIXTEEN <= length ? offset : length - SIXTEEN;
}

/* Copies a classic grid as numbers. It may be in numbers or in checked text, with `.` or `0`. */
static inline void sixteen_copy_classic(uint8_t *numbers, const void *grid)
{
    for (int offset = 0; offset < CLASSIC_CELLS; offset += SIXTEEN) {
        const int cell = sixteen_within(offset, CLASSIC_CELLS);
        const sixteen digits = sixteen_load((const uint8_t *)grid + cell) & 0xf;
        sixteen_store(numbers + cell, digits & (sixteen)(digits <= CLASSIC_SIDE));
    }
}

#endif
