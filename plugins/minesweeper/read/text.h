/* Looking at lines, before deciding how to read them. */
#ifndef MINESWEEPER_READ_TEXT_H
#define MINESWEEPER_READ_TEXT_H

#include <gridrun/plugin.h>

#include <stdbool.h>

#define FIELD_SYMBOLS ".*"
#define POSITION_SYMBOLS "012345678?F"

/* A longer number is read as this, which is past every limit. Two can be multiplied. */
#define TEXT_LARGEST_NUMBER INT64_C(2000000000)

/* Each of these takes something off the front of `text`, and says whether it was there. */
bool text_take(gr_text *text, char wanted);
bool text_take_number(gr_text *text, int64_t *number);
bool text_take_separators(gr_text *text);

/* Takes the next line that is not blank off text of whole lines, and returns it without the white
 * space around it. It is empty if there is none. */
gr_text text_take_line(gr_text *text);

/* Whether a line could be a table's rule or a spreadsheet's empty row. */
bool line_is_filler(gr_text line);

/* As text_take_line() and gr_peek_line(), but they also pass over such lines. */
gr_text text_take_content(gr_text *text);
gr_text peek_content(gr_task *task);

/* Moves the reader past the line that was peeked at. */
void skip_line(gr_task *task, gr_text line);

/* How many cells a line holds, if it is nothing but `symbols` and separators; else 0. */
uint64_t line_count_cells(gr_text line, const char *symbols);

/* How many numbers a line holds, if it is nothing but two or three and separators; else 0. */
int line_split_size(gr_text line, int64_t numbers[static 3]);

/* Whether a line is the WIDTHxHEIGHTxMINES that starts a .mine file. */
bool line_split_mine_size(gr_text line, int64_t numbers[static 3]);

/* Whether a line starts a case, in any of the formats, or ends the input. */
bool line_is_header(gr_text line);

#endif
