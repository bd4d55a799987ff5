/* The puzzles of f-puzzles: its JSON, and that JSON packed into a link. */
#ifndef SUDOKU_VARIANTS_READ_FPUZZLES_H
#define SUDOKU_VARIANTS_READ_FPUZZLES_H

#include "draft.h"

#include <gridrun/ext/json.h>

/* Whether it is an object whose `grid` has an object for each cell. */
bool fpuzzles_is_puzzle(const gr_json_value *value);

/* The packed JSON in a line, and all after it: alone, in a link of f-puzzles, or behind SudokuPad's
 * prefix. Empty if there is none. */
gr_text fpuzzles_find_packed(gr_text line);

/* Whether a line that has none is a link to one of the two sites all the same. */
bool fpuzzles_is_other_link(gr_text line);

/* These make the item a puzzle or a mistake, and leave its rules in the draft. A player's digits
 * become its entries only with `wants_progress`. */
void fpuzzles_read(struct draft *draft, const gr_json_value *puzzle, bool wants_progress,
                   struct item *item);
void fpuzzles_read_link(struct draft *draft, gr_text line, bool wants_progress, struct item *item);

#endif
