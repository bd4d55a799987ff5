#include "words.h"

#include <string.h>

uint64_t words_column(const char *line, size_t offset)
{
    uint64_t column = 1;
    for (size_t i = 0; i < offset; i++)
        column += !words_continues_character(line[i]);
    return column;
}

static size_t append_character(GString *out, gunichar character)
{
    const size_t before = out->len;
    const GUnicodeType type = g_unichar_type(character);
    if (character == '\t') {
        g_string_append_c(out, ' ');
    } else if (g_unichar_isprint(character) && type != G_UNICODE_LINE_SEPARATOR &&
               type != G_UNICODE_PARAGRAPH_SEPARATOR) {
        g_string_append_unichar(out, character);
        return g_unichar_iszerowidth(character) ? 0 : g_unichar_iswide(character) ? 2 : 1;
    } else {
        g_string_append_printf(out, character < 0x80 ? "\\x%02x" : "\\u%04x", character);
    }
    return out->len - before;
}

size_t words_append_printable(GString *out, const char *bytes, size_t length)
{
    size_t columns = 0;
    for (size_t at = 0; at < length;) {
        const gunichar character =
            bytes[at] ? g_utf8_get_char_validated(bytes + at, (gssize)(length - at)) : 0;
        if (g_unichar_validate(character)) {
            columns += append_character(out, character);
            at = (size_t)(g_utf8_next_char(bytes + at) - bytes);
        } else {
            g_string_append_printf(out, "\\x%02x", (guchar)bytes[at++]);
            columns += strlen("\\xff");
        }
    }
    return columns;
}

char *words_printable(const char *string)
{
    GString *out = g_string_new(NULL);
    words_append_printable(out, string, strlen(string));
    return g_string_free(out, FALSE);
}

/* Levenshtein's distance, whatever the case. */
static size_t edit_distance(const char *from, const char *to)
{
    const size_t length = strlen(to);
    g_autofree size_t *row = g_new(size_t, length + 1);
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (; *from; from++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            const size_t replaced =
                diagonal + (g_ascii_tolower(*from) != g_ascii_tolower(to[j - 1]));
            diagonal = row[j];
            row[j] = MIN(replaced, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

const char *words_nearest(const char *word, const char *const *known)
{
    const char *nearest = NULL;
    size_t least = strlen(word) / 3 + 2;
    for (; *known; known++) {
        const size_t distance =
            *word && g_str_has_prefix(*known, word) ? 1 : edit_distance(word, *known);
        if (distance < least) {
            least = distance;
            nearest = *known;
        }
    }
    return nearest;
}
