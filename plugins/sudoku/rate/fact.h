/* What chains and nets are made of: statements that a cell is, or is not, a digit. */
#ifndef SUDOKU_RATE_FACT_H
#define SUDOKU_RATE_FACT_H

#include "technique.h"

struct fact {
    uint8_t cell, digit;
    bool is_on; /* "is", rather than "is not" */
};

/* Why a fact is on: the house in which it is the digit's last place, or this. */
enum {
    LAST_IN_CELL = HOUSE_COUNT
};

static inline struct fact fact_of(int cell, int digit, bool is_on)
{
    return (struct fact){(uint8_t)cell, (uint8_t)digit, is_on};
}

static inline bool is_same_fact(struct fact one, struct fact other)
{
    return one.cell == other.cell && one.digit == other.digit && one.is_on == other.is_on;
}

/* The tenths that an argument of so many facts adds to its technique's rating. */
int rate_length_tenths(int facts);

/* Makes a fact the deduction. */
void rate_deduce_fact(struct solver *solver, struct fact fact, int tenths, const char *technique);

/* Says `lead`, then "r4c7 is 5" or "r4c7 is not 5". */
void rate_say_fact(struct words *words, const char *lead, struct fact fact);

/* Adds, in brackets, why a fact is on. */
void rate_say_why_on(struct words *words, int reason);

#endif
