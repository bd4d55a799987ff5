/* The search behind sets, fish and wings: choosing a few of nine masks whose union is small. */
#ifndef SUDOKU_RATE_CHOOSE_H
#define SUDOKU_RATE_CHOOSE_H

#include "geometry.h"

struct choice {
    uint16_t members; /* which of the nine masks */
    uint16_t spread;  /* their union */
};

struct choices {
    int count;
    struct choice list[126 + 1]; /* 9 choose 4, and one to write on trial */
};

/* A request for every `size` of the `eligible` masks that, with the bits of `seed`, cover exactly
 * `spread_size` bits. */
struct choice_request {
    const uint16_t *masks;
    unsigned eligible, seed;
    int size, spread_size;
};

/* Lists the choices in rising order of `members`. */
void rate_choose(const struct choice_request *request, struct choices *choices);

/* The masks with from 2 to `most` bits: a mask of one bit is a single, not part of a set. */
static inline unsigned masks_of_two_to(const uint16_t masks[9], int most)
{
    unsigned eligible = 0;
#pragma GCC unroll 9
    for (int index = 0; index < 9; index++)
        eligible |= (unsigned)((unsigned)count_of(masks[index]) - 2 <= (unsigned)most - 2) << index;
    return eligible;
}

/* The usual request: `size` masks that cover `spread_size` bits, and no singles among them. */
static inline void choose_tight(const uint16_t masks[9], int size, int spread_size,
                                struct choices *choices)
{
    struct choice_request request = {
        .masks = masks,
        .eligible = masks_of_two_to(masks, spread_size),
        .size = size,
        .spread_size = spread_size,
    };
    choices->count = 0;
    if (count_of(request.eligible) >= size)
        rate_choose(&request, choices);
}

#endif
