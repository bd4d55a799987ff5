/* The arithmetic of counting.c. arithmetic.inc is compiled once for doubles and once for wide
 * numbers. */
#ifndef MINESWEEPER_ODDS_ARITHMETIC_H
#define MINESWEEPER_ODDS_ARITHMETIC_H

#include "counting.h"

struct Arithmetic {
    void (*begin)(Counting *counting);
    void (*weigh)(Counting *counting);
    void (*chances)(Counting *counting);
};

extern const Arithmetic arithmetic_double, arithmetic_wide;

/* One region, or several together. The first products are the regions, and each later one joins
 * the earliest two that are not yet joined, which makes a balanced tree. */
struct Product {
    int32_t fewest, length; /* the numbers of mines that it may hold */
    void *counts;           /* for each: its layouts */
    void *weights;          /* for each: the weight of all that fits outside it */
};

/* A short cut for wide numbers, once the regions' own products are there. It sets their weights,
 * and the counting's weight and interior chance. False if the full product is needed after all. */
bool weigh_many_regions(Counting *counting);

#endif
