/* Fields whose safe cells are not dots, but '-', '_', '0', or the empty cells of a spreadsheet.
 *
 * A field keeps to the mark that its first safe cell has, so a stray one among dots is an error.
 */
#ifndef MINESWEEPER_READ_MARKS_H
#define MINESWEEPER_READ_MARKS_H

#include "reader.h"

/* As peek_content(), for the next row of a body: dashes or commas alone may be a row here. The
 * first row of a field that has a safe cell settles the body's `safe_mark` and `symbols`. */
gr_text marks_peek_row(gr_task *task, Body *body);

/* Whether the field's safe cells are empty ones, with `safe_mark` between the cells. */
bool marks_are_gaps(const Body *body);

/* Reads such a row, and returns its cells. NULL on failure, and then the line stays unread. */
const char *marks_read_gaps(gr_task *task, const Body *body, gr_text line);

/* Whether a line is a row with a mine, whatever its marks. */
bool marks_show_mine(gr_text line);

/* Turns the marks in a row of cells into dots. */
void marks_make_plain(const Body *body, char *cells);

#endif
