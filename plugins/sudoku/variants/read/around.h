/* The rules that stand around a puzzle in JSON, among members that may mean anything. */
#ifndef SUDOKU_VARIANTS_READ_AROUND_H
#define SUDOKU_VARIANTS_READ_AROUND_H

#include "draft.h"

#include <gridrun/ext/json.h>

/* Whether it lists cells or regions, and so only looks like a puzzle. */
bool around_is_part_of_rule(const gr_json_value *value);

/* Reads the rules in the objects around a puzzle, and warns of what might be one. With no draft it
 * only tells whether there is any such thing. */
bool around_read(struct draft *draft, const gr_json_value *puzzle);

#endif
