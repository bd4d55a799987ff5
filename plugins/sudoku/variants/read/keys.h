/* Rules as the members of a JSON object, in the form that f-puzzles gives them. */
#ifndef SUDOKU_VARIANTS_READ_KEYS_H
#define SUDOKU_VARIANTS_READ_KEYS_H

#include "draft.h"

#include <gridrun/ext/json.h>

/* False for `false`, `null`, 0 and whatever is empty. */
bool keys_is_set(const gr_json_value *value);

/* Whether the key is among the words, which end with NULL. */
bool keys_is_one_of(const gr_json_value *member, const char *const *words);

/* Reads a number, which may be in quotes. Returns -1 for anything else. */
int keys_number(const gr_json_value *value);

/* Adds the rules of a member that is set, and returns whether its key is a rule's. */
bool keys_read(struct draft *draft, const gr_json_value *member);

/* Warns of each kind of decoration in the object that has an entry which no rule accounts for. */
void keys_check_decorations(struct draft *draft, const gr_json_value *object);
extern const char *const keys_decorations[];

/* Whether it lists cells or regions, and so only looks like a puzzle. */
bool keys_is_part_of_rule(const gr_json_value *value);

/* For a puzzle in plain JSON: reads the rules in the objects around it, and in their members
 * `rules` and `constraints`. Other members may mean anything, and are passed over. With no draft it
 * only tells whether there is something to read. */
bool keys_read_around(struct draft *draft, const gr_json_value *puzzle);

#endif
