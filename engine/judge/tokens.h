/* Text as most judges see it: tokens, with any white space between them. */
#ifndef ENGINE_JUDGE_TOKENS_H
#define ENGINE_JUDGE_TOKENS_H

#include "document.h"

/* Takes the next token off `text`. At the end it is empty, and stands there. */
gr_text tokens_take(gr_text *text);

/* Takes tokens off both texts for as long as they are equal. Returns whether `expected` ran out. */
bool tokens_skip_equal(gr_text *expected, gr_text *actual);

/* Writes the trimmed lines of `model` with its tokens replaced by the first ones of `actual`.
 * Returns the end of those, or NULL if there are too few. */
const char *tokens_lay_out(gr_text model, gr_text actual, Buffer *laid_out);

#endif
