/* The readers of plugin.h that take a line or a token at a time. */
#ifndef ENGINE_HOST_SCAN_H
#define ENGINE_HOST_SCAN_H

#include "task.h"

#include "engine/input/reader.h"

gr_text scan_peek(gr_task *shared, uint64_t length);
void scan_advance(gr_task *shared, const char *to);
gr_text scan_line(gr_task *shared);
gr_text scan_peek_line(gr_task *shared);
int64_t scan_integer(gr_task *shared, const char *what, int64_t min, int64_t max);
void scan_titles(gr_task *shared);
int32_t scan_lacks_last_newline(gr_task *shared);

/* What those and the grid readers are made of. */

/* The reader of the selected file, or NULL if the task may read no more. */
Reader *scan_reader(Task *task);
/* Moves to the next character that is no white space. False at the end, or on failure. */
bool scan_to_content(Task *task, Reader *reader);
/* The text at hand from that character on, which is empty at the end. The reader stays,
 * unless it passes a great deal of white space. */
gr_text scan_peek_content(Reader *reader);
/* As scan_to_content, but past the separators between numbers too. */
bool scan_to_number(Task *task, Reader *reader);
/* The rest of the line at the reader, which is at content, without white space at its end. */
gr_text scan_rest_of_line(const Reader *reader);
/* Notes that the task has read what starts at `at`. */
void scan_note(Task *task, const char *at);
/* The input has ended. For a task that has begun to read, that is this error. */
G_GNUC_PRINTF(3, 4) void scan_end(Task *task, const Reader *reader, const char *format, ...);
/* Reads the token at the reader. False if it is no fitting integer, which has been reported. */
bool scan_number(Task *task, Reader *reader, const char *what, int64_t min, int64_t max,
                 int64_t *value);

#endif
