/* The codes in which pzprjs, the program behind puzz.link, spells a row of values. A value is a
 * number, GR_EMPTY, or GR_OPEN for a number that is hidden. */
#ifndef ENGINE_RULES_FORMS_LINK_CODES_H
#define ENGINE_RULES_FORMS_LINK_CODES_H

#include "forms.h"

/* After GR_CODE_..., those that no genre chooses. In GR_CODE_SYMBOLS and GR_CODE_GAPS a value is
 * the number of a symbol, from 0. */
enum {
    LINK_CODE_BITS = GR_CODE_GAPS + 1, /* 0 for a bit that is set, and else GR_EMPTY */
    LINK_CODE_SUM,                     /* a sum plus 1, or 0 for none */
    LINK_CODE_SUMS,                    /* two such: DOWN + ACROSS * LINK_PAIR */
    /* NUMBER + WAY * LINK_PAIR. The first is 0 for none, 1 if hidden, and else the number plus 2.
     * The second is 0 for none, and then up, down, left and right. */
    LINK_CODE_ARROWS
};

enum {
    LINK_PAIR = 1 << 16
};

/* Takes `count` values off `rest`, and notes where each was spelt. On failure `rest` is empty, or
 * starts with a character that does not belong. */
bool link_decode(int32_t code, gr_text *rest, int32_t *values, const char **places, int32_t count);
/* Returns false if the code cannot spell one of the values. */
bool link_encode(int32_t code, GString *out, const int32_t *values, int32_t count);

#endif
