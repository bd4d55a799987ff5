/* The format is LZW on UTF-16. Each character holds six bits, the highest first, and numbers are
 * written with their lowest bit first. A code has as many bits as the size of the dictionary needs.
 * Codes 0 and 1 announce a new character of 8 or 16 bits, which also becomes an entry, and 2 ends
 * the text. After each code but the first, the previous phrase and one more character become an
 * entry. So every entry is a stretch of the output.
 */
#include "lzstring.h"

#include <gridrun/scan.h>

#include <glib.h>

enum {
    CODE_WIDE = 1,
    CODE_END = 2,
    FIRST_ENTRY = 3
};

struct bits {
    gr_text rest;
    int sextet, left;
    enum lzstring_status status;
};

struct phrase {
    guint start, length;
};

/* A link may have `%2B` or a space for `+`, and `%2F` or `-` for `/`. */
static void take_sextet(struct bits *bits)
{
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    int character = (unsigned char)gr_next_character(bits->rest);
    gr_take_bytes(&bits->rest, bits->rest.length > 0);
    if (character == '%' && bits->rest.length >= 2) {
        const char *digits = gr_take_bytes(&bits->rest, 2).bytes;
        character = 16 * g_ascii_xdigit_value(digits[0]) + g_ascii_xdigit_value(digits[1]);
    }
    character = character == ' ' ? '+' : character == '-' ? '/' : character;
    const char *found = character > 0 ? strchr(alphabet, character) : NULL;
    if (!found)
        bits->status = bits->rest.length ? LZSTRING_DAMAGED : LZSTRING_CUT_OFF;
    bits->sextet = found ? (int)(found - alphabet) : 0;
    bits->left = 6;
}

static guint take_number(struct bits *bits, guint width)
{
    guint number = 0;
    for (guint i = 0; i < width && bits->status == LZSTRING_OK; i++) {
        if (!bits->left)
            take_sextet(bits);
        number |= (guint)(bits->sextet >> --bits->left & 1) << i;
    }
    return number;
}

static enum lzstring_status unpack(struct bits *bits, GArray *output, GArray *entries)
{
    for (struct phrase previous = {0};;) {
        const guint code = take_number(bits, g_bit_storage(FIRST_ENTRY + entries->len));
        const gunichar2 character =
            code < CODE_END ? (gunichar2)take_number(bits, code == CODE_WIDE ? 16 : 8) : 0;
        if (bits->status != LZSTRING_OK || code == CODE_END)
            return bits->status;
        struct phrase phrase = {output->len, 1};
        if (code < CODE_END) {
            g_array_append_val(output, character);
            g_array_append_val(entries, phrase);
        }
        if (previous.length++)
            g_array_append_val(entries, previous);
        if (code >= FIRST_ENTRY + entries->len)
            return LZSTRING_DAMAGED;
        if (code >= FIRST_ENTRY) {
            const struct phrase source = g_array_index(entries, struct phrase, code - FIRST_ENTRY);
            phrase.length = source.length;
            /* One at a time, since the newest entry ends in the phrase's own first character. */
            for (guint i = 0; i < source.length; i++) {
                const gunichar2 copy = g_array_index(output, gunichar2, source.start + i);
                g_array_append_val(output, copy);
            }
        }
        if (output->len > LZSTRING_MOST_CHARACTERS)
            return LZSTRING_TOO_LONG;
        previous = phrase;
    }
}

enum lzstring_status lzstring_unpack(gr_text packed, char **text)
{
    g_autoptr(GArray) output = g_array_sized_new(TRUE, FALSE, sizeof(gunichar2), 1);
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(struct phrase));
    const enum lzstring_status status = unpack(&(struct bits){.rest = packed}, output, entries);
    *text = NULL;
    if (status != LZSTRING_OK)
        return status;
    *text = g_utf16_to_utf8((gunichar2 *)(void *)output->data, output->len, NULL, NULL, NULL);
    return *text ? LZSTRING_OK : LZSTRING_DAMAGED;
}
