/* Reads a source as UTF-8, also when it is in UTF-16 or UTF-32. */
#ifndef ENGINE_INPUT_ENCODING_H
#define ENGINE_INPUT_ENCODING_H

#include "source.h"

typedef struct Encoding Encoding;

bool encoding_is_binary(gr_text head);

/* Looks at the source's head. It fails if that is no text at all. */
Encoding *encoding_new(Source *source, GError **error);
void encoding_free(Encoding *encoding);
/* Is the source in UTF-16 or UTF-32? */
bool encoding_is_wide(const Encoding *encoding);

/* As source_read, with a capacity of at least ENCODING_LEAST_READ. A UTF-8 source is passed on
 * unchecked. */
int64_t encoding_read(Encoding *encoding, char *bytes, size_t capacity, GError **error);
#define ENCODING_LEAST_READ 4096

#define NOT_TEXT "this is a binary file, not text"

#endif
