/* Unpacks the Base64 form of Pieroxy's lz-string, in which f-puzzles packs its JSON. */
#ifndef SUDOKU_VARIANTS_READ_LZSTRING_H
#define SUDOKU_VARIANTS_READ_LZSTRING_H

#include <gridrun/plugin.h>

enum {
    LZSTRING_MOST_CHARACTERS = 1 << 20
};

enum lzstring_status {
    LZSTRING_OK,
    LZSTRING_DAMAGED,
    LZSTRING_CUT_OFF,
    LZSTRING_TOO_LONG
};

/* Sets `text` to UTF-8, for g_free, or to NULL. The packed text may be escaped as in a link. */
enum lzstring_status lzstring_unpack(gr_text packed, char **text);

#endif
