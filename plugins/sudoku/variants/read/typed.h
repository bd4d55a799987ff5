/* Rules that are typed above a grid, a line each: `antiknight`, `cage 15 r1c1 r1c2`. */
#ifndef SUDOKU_VARIANTS_READ_TYPED_H
#define SUDOKU_VARIANTS_READ_TYPED_H

#include "draft.h"

/* Whether the line is a well-formed rule in lower case, even one that is not implemented. */
bool typed_is_rule(gr_text line);

/* Whether a text that is no rule might be meant as one, as `Killer` and `thermo r1c1` might. */
bool typed_is_near_miss(gr_text rest);

/* Ends the warning of a near miss. */
#define TYPED_ADVICE                                                                               \
    "a rule is a line in lower case, as in 'antiknight', 'thermo r1c1 r1c2' or "                   \
    "'cage 15 r1c1 r1c2'"

/* Adds the rule on a line that is one. */
void typed_read(struct draft *draft, gr_text text, const char *at);

#endif
