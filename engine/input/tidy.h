/* Turns text as people save it into the plain lines that plugin.h promises. */
#ifndef ENGINE_INPUT_TIDY_H
#define ENGINE_INPUT_TIDY_H

#include "engine/base/buffer.h"

#include <gridrun/plugin.h>

typedef enum LineKind {
    LINE_TEXT,
    LINE_DOUBTFUL, /* dropped as a comment, though it looks like data */
    LINE_BINARY    /* it holds a NUL, which became the sign for one, U+2400 */
} LineKind;

/* Appends the first line of `*text` to `out`, tidied and with a newline, and moves `*text` past it.
 * Lines end in LF, CR LF or CR. Bytes that are not UTF-8 are taken for Windows-1252. */
LineKind tidy_line(gr_text *text, bool comments, Buffer *out);

#endif
