/* Tells what a line is, before it is read. */
#ifndef MINESWEEPER_READ_LINES_H
#define MINESWEEPER_READ_LINES_H

#include <gridrun/scan.h>

#define FIELD_SYMBOLS ".*"
#define POSITION_SYMBOLS "012345678?F"
#define MINE_FILE_SYMBOLS POSITION_SYMBOLS "HM"

/* A longer number is read as this, which is past every limit. Two such can be multiplied. */
#define LARGEST_NUMBER INT64_C(2000000000)

/* As gr_take_line() and gr_peek_line(), but these also pass over a table's rulings and a
 * spreadsheet's empty rows. */
gr_text take_content(gr_text *text);
gr_text peek_content(gr_task *task);

/* How many cells a line holds, if it is nothing but `symbols` and separators; else 0. */
uint64_t line_count_cells(gr_text line, const char *symbols);

/* How many numbers a line holds, if it is nothing but two or three and separators; else 0. */
int line_split_size(gr_text line, int64_t numbers[static 3]);

/* Whether a line is nothing but numbers with the characters of `between` between them, one each.
 * With "xx" that is the WIDTHxHEIGHTxMINES that starts a .mine file. */
bool line_split_numbers(gr_text line, const char *between, int64_t *numbers);

/* Whether a line is the row of a field or a position. One of digits alone is not: it may be a size.
 */
bool line_is_row(gr_text line);

/* Whether a line starts a case, in any of the formats, or ends the input. */
bool line_is_header(gr_text line);

#endif
