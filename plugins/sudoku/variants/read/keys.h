/* Rules as the members of a JSON object, in the form that f-puzzles gives them. */
#ifndef SUDOKU_VARIANTS_READ_KEYS_H
#define SUDOKU_VARIANTS_READ_KEYS_H

#include "draft.h"

#include <gridrun/ext/json.h>

/* For a "%.*s". */
#define KEY_ARGUMENTS(member) gr_text_shown((member)->key), (member)->key.bytes

/* False for `false`, `null`, 0 and whatever is empty. */
bool keys_is_set(const gr_json_value *value);

/* Whether the key is among the words, which end with NULL. */
bool keys_is_one_of(const gr_json_value *member, const char *const *words);

/* Reads a number, which may be in quotes. Returns -1 for anything else. */
int keys_number(const gr_json_value *value);

/* Reads a cell such as "R1C2" as a place of draft.h. Returns -1 for anything else, even NULL. */
int keys_place(const gr_json_value *cell);

/* The kind that the member's key names, or NULL. */
const struct kind *keys_kind(const gr_json_value *member);

/* Adds the rules of a member that is set, and returns whether its key is a rule's. */
bool keys_read(struct draft *draft, const gr_json_value *member);

#endif
