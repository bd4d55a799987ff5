/* Any bytes as text that JSON and CSV readers, spreadsheets and terminals take for text alone.
 * What is not UTF-8 becomes U+FFFD. */
#ifndef ENGINE_RENDER_DATA_ESCAPE_H
#define ENGINE_RENDER_DATA_ESCAPE_H

#include "engine/base/buffer.h"

#define CSV_LINE_END "\r\n"

/* A JSON string, with its quotes. */
void json_append_string(Buffer *out, const char *bytes, size_t length);
/* A CSV cell, in quotes if it needs them, and after an apostrophe if it could be a formula. */
void csv_append_cell(Buffer *out, const char *bytes, size_t length);

/* The steps of those two functions, for text that comes in parts. */

void json_append_characters(Buffer *out, const char *bytes, size_t length);
bool csv_is_formula(const char *bytes, size_t length);
/* Replaces controls too, but for tabs and line ends. Returns whether the cell needs quotes. */
bool csv_append_characters(Buffer *out, const char *bytes, size_t length);
void csv_append_doubling_quotes(Buffer *out, const char *bytes, size_t length);
/* The length without a last character that is cut short. */
size_t utf8_complete_length(const char *bytes, size_t length);

#endif
