/* The drawings in f-puzzles' JSON that are no rules, but by which a setter may mean one. */
#ifndef SUDOKU_VARIANTS_READ_DECORATIONS_H
#define SUDOKU_VARIANTS_READ_DECORATIONS_H

#include "draft.h"

#include <gridrun/ext/json.h>

bool decorations_have_key(const gr_json_value *member);

/* Warns of each kind of decoration in the object that has an entry which no rule accounts for. */
void decorations_check(struct draft *draft, const gr_json_value *object);

#endif
