#include "fact.h"

/* A tenth for each of the bounds 4, 6, 8, 12, 16, 24... that the facts between the ends exceed. */
int rate_length_tenths(int facts)
{
    int tenths = 0;
    while (facts - 2 > (tenths % 2 ? 6 : 4) << (tenths / 2))
        tenths++;
    return tenths;
}

void rate_deduce_fact(struct solver *solver, struct fact fact, int tenths, const char *technique)
{
    if (fact.is_on) {
        deduce_placement(solver, tenths, technique, fact.cell, fact.digit);
    } else {
        deduce_removal(solver, tenths, technique);
        also_remove(solver, cell_bit(fact.cell), 1U << fact.digit);
    }
}

void rate_say_fact(struct words *words, const char *lead, struct fact fact)
{
    if (fact.is_on)
        words->marked[fact.digit] |= cell_bit(fact.cell);
    rate_say(words, "%s%s is %s%s", lead, CELL(fact.cell), fact.is_on ? "" : "not ",
             DIGIT(fact.digit));
}

void rate_say_why_on(struct words *words, int reason)
{
    if (reason == LAST_IN_CELL)
        rate_say(words, " (its last candidate)");
    else
        rate_say(words, " (the last place in %s)", HOUSE(reason));
}
