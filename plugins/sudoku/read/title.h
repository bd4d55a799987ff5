/* Tells a title, whose digits are not cells, from a row with a slip in it. */
#ifndef SUDOKU_READ_TITLE_H
#define SUDOKU_READ_TITLE_H

#include "line.h"

/* Whether the line is one of the moves that Simple Sudoku saves. */
bool title_is_move(gr_text line);

/* LINE_TITLE or LINE_ROW, for a line with a digit or a letter. Sets a title's `hides_data`. */
enum line_kind title_or_row(struct line *line, const struct cells *cells);

#endif
