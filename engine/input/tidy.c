#include "tidy.h"

#include <gridrun/scan.h>

enum {
    END_OF_TRANSMISSION = 0x04, /* Ctrl-D */
    SUBSTITUTE = 0x1a,          /* Ctrl-Z */
    FULL_WIDTH_FIRST = 0xff01,
    FULL_WIDTH_LAST = 0xff5e,
    BOX_DRAWING_FIRST = 0x2500,
    BOX_DRAWING_LAST = 0x257f,
    MOST_UTF8_BYTES = 6
};

/* The stand-ins that word processors, web pages and terminals put where people mean ASCII. */
static const struct {
    const char *ascii;
    gunichar characters[12];
} stand_ins[] = {
    {"...", {0x2026, 0x22ef}},
    {"..", {0x2025}},
    {".", {0x00b7, 0x2024, 0x2219, 0x22c5}},
    {"*", {0x204e, 0x2217}},
    {"-", {0x2010, 0x2011, 0x2012, 0x2013, 0x2014, 0x2015, 0x2212}},
    {"-", {0x2500, 0x2501, 0x2504, 0x2505, 0x2508, 0x2509, 0x254c, 0x254d, 0x2550}},
    {"|", {0x00a6, 0x2502, 0x2503, 0x2506, 0x2507, 0x250a, 0x250b, 0x254e, 0x254f, 0x2551}},
    {"\"", {0x201c, 0x201d, 0x201e}},
    {"'", {0x2018, 0x2019}},
    {" ", {'\f', '\v', 0x0085}},
    {"", {0x00ad, 0x200b, 0x200c, 0x200d, 0x200e, 0x200f, 0x2060, 0xfe0f, 0xfeff}},
};

static const char *ascii_for(gunichar character)
{
    for (size_t i = 0; i < G_N_ELEMENTS(stand_ins); i++) {
        for (const gunichar *known = stand_ins[i].characters; *known; known++) {
            if (*known == character)
                return stand_ins[i].ascii;
        }
    }
    if (character >= BOX_DRAWING_FIRST && character <= BOX_DRAWING_LAST)
        return "+";
    return g_unichar_isspace(character) ? " " : NULL;
}

/* Windows-1252 is Latin-1, but for the few marks here that matter to a grid. */
static gunichar from_windows_1252(guchar byte)
{
    switch (byte) {
    case 0x85:
        return 0x2026;
    case 0x91:
    case 0x92:
        return '\'';
    case 0x93:
    case 0x94:
        return 0x201d;
    case 0x96:
    case 0x97:
        return '-';
    default:
        return byte;
    }
}

/* A line of XML. */
static bool starts_tag(gr_text line)
{
    gr_take_any(&line, " \t");
    return gr_take(&line, '<') &&
           (gr_is_letter(gr_next_character(line)) || gr_take_any(&line, "?!/").length);
}

/* In a line of JSON or XML, quotes and `#` belong to the syntax, and must stay as they are. JSON
 * that was typed in a word processor has no straight quote, and is tidied like any text. */
static bool is_structured(gr_text line)
{
    gr_take_string(&line, "\xef\xbb\xbf");
    gr_take_any(&line, " \t[]{},");
    return gr_take(&line, '"') || starts_tag(line);
}

/* Appends the character at `at`, and returns the byte after it. */
static const char *tidy_character(const char *at, const char *end, bool keeps_quotes, Buffer *out)
{
    if (!*at) {
        buffer_append_string(out, "\u2400");
        return at + 1;
    }
    gunichar character = g_utf8_get_char_validated(at, end - at);
    const bool valid = g_unichar_validate(character);
    if (!valid)
        character = from_windows_1252((guchar)*at);
    const gunichar written = character;
    if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
        character = character - FULL_WIDTH_FIRST + '!';

    const char *ascii = ascii_for(character);
    char utf8[MOST_UTF8_BYTES];
    if ((character == '"' || character == '\\' || (ascii && *ascii == '"')) && keeps_quotes) {
        character = written;
        ascii = NULL;
    }
    if (ascii)
        buffer_append_string(out, ascii);
    else
        buffer_append(out, utf8, (size_t)g_unichar_to_utf8(character, utf8));
    return valid ? g_utf8_next_char(at) : at + 1;
}

/* The first byte that is a control or no ASCII. Eight at a time: taking a space from a control
 * borrows into its top bit, and all else that is odd has that bit already. */
static const char *skip_plain(const char *at, const char *end)
{
    const uint64_t each = UINT64_MAX / 0xff;
    uint64_t word = 0;
    for (; end - at >= (ptrdiff_t)sizeof word; at += sizeof word) {
        memcpy(&word, at, sizeof word);
        if ((word | (word - each * ' ')) & each * 0x80)
            break;
    }
    while (at < end && ((signed char)*at >= ' ' || *at == '\t'))
        at++;
    return at;
}

/* An end-of-file mark stands at a line's start or end. Text may follow, if files were joined. */
static bool is_end_mark(const char *at, const char *end, bool starts_line)
{
    return (*at == SUBSTITUTE || *at == END_OF_TRANSMISSION) &&
           (starts_line || at + 1 == end || g_ascii_iscntrl(at[1]));
}

/* "#..#", "#17" and a spreadsheet's "#N/A" may be data; "# note", "#Author" and "####" are not. */
static bool looks_like_data(const char *comment, size_t length)
{
    if (length >= strlen("#N/A") && memcmp(comment, "#N/A", strlen("#N/A")) == 0)
        return true;
    while (length && *comment == '#') {
        comment++;
        length--;
    }
    return length && (gr_is_digit(*comment) || strchr(".*,;", *comment));
}

static LineKind drop_comment(Buffer *out, size_t start)
{
    const char *line = out->bytes + start;
    const char *end = out->bytes + out->length;
    const char *first = line;
    while (first < end && gr_is_space(*first))
        first++;
    const char *from = first;
    if (memchr(first, '#', (size_t)(end - first)) && is_structured(gr_text_between(first, end))) {
        const char *last = memrchr(first, starts_tag(gr_text_between(first, end)) ? '>' : '"',
                                   (size_t)(end - first));
        from = last ? last : end;
    }
    for (const char *hash = from; (hash = memchr(hash, '#', (size_t)(end - hash))); hash++) {
        if (hash == first) {
            out->length = start;
            return looks_like_data(hash, (size_t)(end - hash)) ? LINE_DOUBTFUL : LINE_TEXT;
        }
        if (gr_is_space(hash[-1]) && hash + 1 < end && gr_is_space(hash[1])) {
            out->length = (size_t)(hash - 1 - out->bytes);
            break;
        }
    }
    return LINE_TEXT;
}

LineKind tidy_line(gr_text *text, bool comments, Buffer *out)
{
    const size_t start = out->length;
    const char *at = text->bytes;
    const char *end = at + text->length;
    bool has_nul = false;
    int keeps_quotes = -1; /* most lines never need to know */
    for (;;) {
        const char *odd = skip_plain(at, end);
        buffer_append(out, at, (size_t)(odd - at));
        at = odd;
        if (at == end || *at == '\n' || *at == '\r')
            break;
        has_nul = has_nul || *at == '\0';
        if (keeps_quotes < 0)
            keeps_quotes = is_structured(*text);
        at = is_end_mark(at, end, out->length == start)
                 ? at + 1
                 : tidy_character(at, end, keeps_quotes, out);
    }
    if (at < end)
        at += at[0] == '\r' && at + 1 < end && at[1] == '\n' ? 2 : 1;
    *text = (gr_text){at, (uint64_t)(end - at)};

    const LineKind kind = comments && out->length > start ? drop_comment(out, start) : LINE_TEXT;
    buffer_append(out, "\n", 1);
    return has_nul ? LINE_BINARY : kind;
}
