/* Puzzles among the values of JSON. The host parses it, and walks it. */
#ifndef SUDOKU_READ_JSON_H
#define SUDOKU_READ_JSON_H

#include "item.h"

#include <gridrun/ext/json.h>

/* A gr_json_test. */
int32_t json_is_puzzle(const gr_json_value *value);

/* Reads a value that passed the test, as a puzzle, a mistake or ITEM_FPUZZLES. The item's id and
 * game ID last only as long as the value. */
void json_read(const gr_json_value *value, struct rules box, struct item *item);

/* Gives that item the entries of an unfinished grid beside it, such as `current` beside `givens`.
 */
void json_read_progress(const gr_json_value *value, struct item *item);

#endif
