/* Traces facts of a net back to its assumption, to measure the argument and to spell it out. */
#include <string.h>

#include "net.h"

void rate_proof_start(struct proof *proof)
{
    memset(proof->included, 0, sizeof proof->included);
    proof->count = 0;
}

static int reason_for(const struct net *net, struct fact fact)
{
    return net->reason[fact.is_on][fact.digit][fact.cell];
}

/* The fact that is on, and so turns this one off. */
static struct fact rival_of(struct fact fact, int reason)
{
    if (reason >= REASON_CELL_TAKEN)
        return fact_of(fact.cell, reason - REASON_CELL_TAKEN, true);
    return fact_of(reason - REASON_PEER, fact.digit, true);
}

/* The candidates that had to be off before a fact followed. */
static struct candidate_block absent_for(const struct net *net, struct fact fact, int reason)
{
    if (!fact.is_on)
        return net->patterns[reason - REASON_PATTERN].absent;
    if (reason == LAST_IN_CELL)
        return (struct candidate_block){cell_bit(fact.cell), ALL_NINE & ~(1U << fact.digit)};
    return (struct candidate_block){rate_house_cells[reason] & ~cell_bit(fact.cell),
                                    1U << fact.digit};
}

void rate_proof_add(struct proof *proof, const struct net *net, const struct board *board,
                    struct fact fact)
{
    cell_set *included = &proof->included[fact.is_on][fact.digit];
    if (has_cell(*included, fact.cell))
        return;
    *included |= cell_bit(fact.cell);

    int reason = reason_for(net, fact);
    if (!fact.is_on && reason < REASON_ASSUMED) {
        rate_proof_add(proof, net, board, rival_of(fact, reason));
    } else if (reason != REASON_ASSUMED) {
        struct candidate_block absent = absent_for(net, fact, reason);
        if (has_one_cell(absent.cells))
            absent.digits &= board->digits[first_cell(absent.cells)];
        while (absent.digits) {
            int digit = take_bit(&absent.digits);
            for (cell_set cells = absent.cells & board->cells_with[digit]; cells;)
                rate_proof_add(proof, net, board, fact_of(take_cell(&cells), digit, false));
        }
    }
    proof->facts[proof->count++] = fact;
}

static bool follows_from(const struct net *net, struct fact fact, struct fact previous)
{
    int reason = reason_for(net, fact);
    if (!fact.is_on && reason < REASON_ASSUMED)
        return is_same_fact(rival_of(fact, reason), previous);
    struct candidate_block absent = absent_for(net, fact, reason);
    return !previous.is_on && has_cell(absent.cells, previous.cell) &&
           (absent.digits >> previous.digit & 1);
}

/* For a fact that a rival turns off. */
static bool have_same_rival(const struct net *net, struct fact fact, struct fact other)
{
    int reason = reason_for(net, other);
    return !other.is_on && reason < REASON_ASSUMED &&
           is_same_fact(rival_of(fact, reason_for(net, fact)), rival_of(other, reason));
}

/* "So" is kept for a fact that follows from the one just before. Any other names its source. */
static void say_step(struct words *words, const struct net *net, struct fact previous,
                     struct fact fact)
{
    int reason = reason_for(net, fact);
    if (!fact.is_on && reason >= REASON_PATTERN) {
        rate_say(words, "; now ");
        rate_say_pattern(words, &net->patterns[reason - REASON_PATTERN]);
        rate_say_fact(words, ", so ", fact);
    } else if (follows_from(net, fact, previous)) {
        rate_say_fact(words, is_same_fact(previous, net->assumption) ? ", then " : ", so ", fact);
    } else if (fact.is_on) {
        rate_say_fact(words, "; also ", fact);
    } else if (have_same_rival(net, fact, previous)) {
        rate_say_fact(words, " and ", fact);
    } else {
        rate_say_fact(words, "; as ", rival_of(fact, reason));
        rate_say_fact(words, ", ", fact);
    }
    if (fact.is_on)
        rate_say_why_on(words, reason);
}

void rate_say_proof(struct words *words, const struct proof *proof, const struct net *net)
{
    rate_say_fact(words, "If ", net->assumption);
    if (proof->count == 1)
        rate_say(words, ", that is the result already");
    for (int index = 1; index < proof->count; index++)
        say_step(words, net, proof->facts[index - 1], proof->facts[index]);
}
