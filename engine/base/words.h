/* Text for people to read. */
#ifndef ENGINE_BASE_WORDS_H
#define ENGINE_BASE_WORDS_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define PLURAL(count) ((count) == 1 ? "" : "s")

static inline bool words_continues_character(char byte)
{
    return (byte & 0xc0) == 0x80;
}

/* The column of the byte at `offset` in a line, in characters from 1. */
uint64_t words_column(const char *line, size_t offset);

/* Appends the bytes so that a terminal shows them and obeys none: what is invalid, invisible or a
 * control becomes `\x1b` or `\u202e`, and a tab a space. Returns the columns that they take. */
size_t words_append_printable(GString *out, const char *bytes, size_t length);
/* The same for a string, as a new one. */
char *words_printable(const char *string);

/* The entry of `known`, to NULL, that `word` is most likely a slip for; NULL if none is near. */
const char *words_nearest(const char *word, const char *const *known);

#endif
