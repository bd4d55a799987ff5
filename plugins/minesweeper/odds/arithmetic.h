/* The sums behind a tally. arithmetic.inc is compiled once on doubles and once on vast numbers. */
#ifndef MINESWEEPER_ODDS_ARITHMETIC_H
#define MINESWEEPER_ODDS_ARITHMETIC_H

#include "tally.h"

struct arithmetic {
    void (*begin)(struct tally *tally);
    void (*weigh)(struct tally *tally);
    void (*chances)(struct tally *tally);
};

extern const struct arithmetic arithmetic_double, arithmetic_vast;

/* One region, or several together. The first products are the regions, and each later one joins
 * the earliest two that are not yet joined, which makes a balanced tree. */
struct product {
    int32_t fewest, length; /* the numbers of mines that it may hold */
    void *counts;           /* for each: its layouts */
    void *weights;          /* for each: the weight of all that fits outside it */
};

#endif
