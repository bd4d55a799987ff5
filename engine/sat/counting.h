/* Rules that count true literals, spelt out as clauses. See ext/sat.h. */
#ifndef ENGINE_SAT_COUNTING_H
#define ENGINE_SAT_COUNTING_H

#include "formula.h"

void counting_at_most(gr_formula *formula, const int32_t *literals, uint64_t count, uint64_t most);
void counting_exactly_one(gr_formula *formula, const int32_t *literals, uint64_t count);

#endif
