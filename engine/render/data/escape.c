#include "escape.h"

#include <stdint.h>

enum {
    REPLACEMENT_CHARACTER = 0xfffd,
    LINE_SEPARATOR = 0x2028,
    PARAGRAPH_SEPARATOR = 0x2029,
    LONGEST_CHARACTER = 4
};

typedef int8_t Bytes __attribute__((vector_size(16)));
typedef uint64_t Halves __attribute__((vector_size(16)));

/* How many bytes at the start are printable ASCII, and none of `"`, `one` and `other`. Nearly all
 * text is so throughout, and is passed 16 bytes at a time. */
static inline size_t plain_length(const char *bytes, size_t length, int8_t one, int8_t other)
{
    size_t at = 0;
    for (Bytes some; at + sizeof some <= length; at += sizeof some) {
        memcpy(&some, bytes + at, sizeof some);
        const Halves special =
            (Halves)((some < ' ') | (some > '~') | (some == '"') | (some == one) | (some == other));
        if (special[0] | special[1])
            break;
    }
    for (; at < length; at++) {
        const int8_t byte = (int8_t)bytes[at];
        if (byte < ' ' || byte > '~' || byte == '"' || byte == one || byte == other)
            break;
    }
    return at;
}

static gunichar take_character(const char **at, const char *end)
{
    const gunichar character =
        **at ? g_utf8_get_char_validated(*at, MIN(end - *at, LONGEST_CHARACTER)) : 0;
    const bool valid = g_unichar_validate(character);
    *at = valid ? g_utf8_next_char(*at) : *at + 1;
    return valid ? character : REPLACEMENT_CHARACTER;
}

static void append_character(Buffer *out, gunichar character)
{
    char bytes[6];
    buffer_append(out, bytes, (size_t)g_unichar_to_utf8(character, bytes));
}

static void append_json_character(Buffer *out, gunichar character)
{
    static const char meant[] = "\"\\\n\r\t";
    static const char written[] = "\"\\nrt";
    const char *brief = character && character < 0x80 ? strchr(meant, (int)character) : NULL;
    if (brief) {
        buffer_append(out, (char[]){'\\', written[brief - meant]}, 2);
    } else if (g_unichar_iscntrl(character) || character == LINE_SEPARATOR ||
               character == PARAGRAPH_SEPARATOR) {
        char escape[sizeof "\\uffff"];
        g_snprintf(escape, sizeof escape, "\\u%04x", character);
        buffer_append_string(out, escape);
    } else {
        append_character(out, character);
    }
}

void json_append_characters(Buffer *out, const char *bytes, size_t length)
{
    if (!length)
        return;
    for (const char *end = bytes + length; bytes < end;) {
        const size_t plain = plain_length(bytes, (size_t)(end - bytes), '\\', '\\');
        buffer_append(out, bytes, plain);
        bytes += plain;
        if (bytes < end)
            append_json_character(out, take_character(&bytes, end));
    }
}

void json_append_string(Buffer *out, const char *bytes, size_t length)
{
    buffer_append_string(out, "\"");
    json_append_characters(out, bytes, length);
    buffer_append_string(out, "\"");
}

/* A semicolon gets quotes too, because spreadsheets in many languages split there. */
bool csv_append_characters(Buffer *out, const char *bytes, size_t length)
{
    if (!length)
        return false;
    bool needs_quotes = false;
    for (const char *end = bytes + length; bytes < end;) {
        const size_t plain = plain_length(bytes, (size_t)(end - bytes), ',', ';');
        buffer_append(out, bytes, plain);
        bytes += plain;
        if (bytes == end)
            break;
        gunichar character = take_character(&bytes, end);
        if (character && character < 0x80 && strchr("\",;\t\r\n", (int)character))
            needs_quotes = true;
        else if (g_unichar_iscntrl(character))
            character = REPLACEMENT_CHARACTER;
        append_character(out, character);
    }
    return needs_quotes;
}

static bool is_unsigned_number(const char *at, const char *end)
{
    size_t digits = 0;
    size_t points = 0;
    for (; at < end && (g_ascii_isdigit(*at) || *at == '.'); at++)
        *at == '.' ? points++ : digits++;
    while (at < end && *at == '\n')
        at++;
    return at == end && digits > 0 && points <= 1;
}

bool csv_is_formula(const char *bytes, size_t length)
{
    if (!length)
        return false;
    const char *end = bytes + length;
    if (*bytes == '\t' || *bytes == '\r')
        return true;
    while (bytes < end && g_ascii_isspace(*bytes))
        bytes++;
    if (bytes == end || g_ascii_isalnum(*bytes) || *bytes == '.')
        return false;
    switch (take_character(&bytes, end)) {
    case '+':
    case '-':
        return !is_unsigned_number(bytes, end);
    case '=':
    case '@':
    case 0xff0b: /* the full-width forms of those four */
    case 0xff0d:
    case 0xff1d:
    case 0xff20:
        return true;
    default:
        return false;
    }
}

void csv_append_doubling_quotes(Buffer *out, const char *bytes, size_t length)
{
    for (const char *quote; length && (quote = memchr(bytes, '"', length));) {
        const size_t part = (size_t)(quote + 1 - bytes);
        buffer_append(out, bytes, part);
        buffer_append_string(out, "\"");
        bytes += part;
        length -= part;
    }
    buffer_append(out, bytes, length);
}

void csv_append_cell(Buffer *out, const char *bytes, size_t length)
{
    g_auto(Buffer) cell = {0};
    buffer_append_string(&cell, csv_is_formula(bytes, length) ? "'" : "");
    const char *quote = csv_append_characters(&cell, bytes, length) ? "\"" : "";
    buffer_append_string(out, quote);
    csv_append_doubling_quotes(out, cell.bytes, cell.length);
    buffer_append_string(out, quote);
    out->failed |= cell.failed;
}

size_t utf8_complete_length(const char *bytes, size_t length)
{
    const gunichar cut_short = (gunichar)-2;
    for (size_t tail = 1; tail <= length && tail < LONGEST_CHARACTER; tail++) {
        const char *start = bytes + length - tail;
        if ((guchar)*start >= 0xc0 && g_utf8_get_char_validated(start, (gssize)tail) == cut_short)
            return length - tail;
    }
    return length;
}
