#include "counting.h"

#include <glib.h>

/* Up to here, a clause for each pair propagates faster than a counter does. */
enum {
    MOST_FOR_PAIRS = 32
};

#define ADD(formula, ...)                                                                          \
    formula_add(formula, (const int32_t[]){__VA_ARGS__},                                           \
                sizeof((const int32_t[]){__VA_ARGS__}) / sizeof(int32_t))

static void forbid_pairs(gr_formula *formula, const int32_t *literals, uint64_t count)
{
    for (uint64_t later = 1; later < count; later++) {
        for (uint64_t earlier = 0; earlier < later; earlier++)
            ADD(formula, -literals[earlier], -literals[later]);
    }
}

/* Sinz's sequential counter, without the states that cannot be reached or can no longer break the
 * limit. That leaves a table of `most` rows and `count - most` columns. The variable at (row,
 * column) is forced true once `row + 1` of the literals up to number `row + column` are. */
static void add_counter(gr_formula *formula, const int32_t *literals, uint64_t count, uint64_t most)
{
    const uint64_t columns = count - most;
    uint64_t states = 0;
    if (!g_uint64_checked_mul(&states, most, columns))
        states = UINT64_MAX;
    int32_t state = formula_variables(formula, states);

    for (uint64_t row = 0; row < most; row++) {
        for (uint64_t column = 0; column < columns && !formula->failed; column++, state++) {
            const int32_t literal = literals[row + column];
            if (column > 0)
                ADD(formula, -(state - 1), state);
            if (row > 0)
                ADD(formula, -literal, -(state - (int32_t)columns), state);
            else
                ADD(formula, -literal, state);
            if (row == most - 1)
                ADD(formula, -state, -literals[most + column]);
        }
    }
}

void counting_at_most(gr_formula *formula, const int32_t *literals, uint64_t count, uint64_t most)
{
    if (!formula_accepts(formula, literals, count) || most >= count)
        return;
    if (most == 0) {
        for (uint64_t i = 0; i < count; i++)
            ADD(formula, -literals[i]);
    } else if (most == 1 && count <= MOST_FOR_PAIRS) {
        forbid_pairs(formula, literals, count);
    } else {
        add_counter(formula, literals, count, most);
    }
}

void counting_exactly_one(gr_formula *formula, const int32_t *literals, uint64_t count)
{
    formula_clause(formula, literals, count);
    counting_at_most(formula, literals, count, 1);
}
