#include "encoding.h"

#include <errno.h>

enum {
    WIDE_BYTES = 64 << 10,
    SNIFFED_BYTES = 4096
};

struct Encoding {
    Source *source;
    GIConv converter; /* NULL for UTF-8 */
    size_t unit;      /* the bytes in a code unit */
    size_t pending;   /* unconverted bytes at the start of `wide` */
    char wide[];
};

typedef struct WideEncoding {
    const char *name;
    const char *mark;
    size_t unit, low_byte;
} WideEncoding;

/* The mark of UTF-16LE begins that of UTF-32LE, so the order matters. */
static const WideEncoding wide_encodings[] = {
    {"UTF-32LE", "\xff\xfe\0\0", 4, 0},
    {"UTF-32BE", "\0\0\xfe\xff", 4, 3},
    {"UTF-16LE", "\xff\xfe", 2, 0},
    {"UTF-16BE", "\xfe\xff", 2, 1},
};

static bool is_text_byte(char byte)
{
    return g_ascii_isprint(byte) || g_ascii_isspace(byte);
}

/* With no byte-order mark, the text must start with two or more characters of ASCII. */
static bool is_wide_ascii(gr_text head, const WideEncoding *wide)
{
    const size_t length = MIN(head.length, 4 * wide->unit);
    for (size_t i = 0; i < length; i++) {
        if (i % wide->unit == wide->low_byte ? !is_text_byte(head.bytes[i]) : head.bytes[i] != 0)
            return false;
    }
    return length >= 2 * wide->unit;
}

static const WideEncoding *find_wide_encoding(gr_text head)
{
    for (size_t i = 0; i < G_N_ELEMENTS(wide_encodings); i++) {
        const WideEncoding *wide = &wide_encodings[i];
        if ((head.length >= wide->unit && memcmp(head.bytes, wide->mark, wide->unit) == 0) ||
            is_wide_ascii(head, wide))
            return wide;
    }
    return NULL;
}

/* Text with a stray NUL is read up to that line. This catches files that never were text: their
 * first line is no plain one either. */
bool encoding_is_binary(gr_text head)
{
    const size_t length = MIN(head.length, SNIFFED_BYTES);
    const char *line_end = memchr(head.bytes, '\n', length);
    return memchr(head.bytes, 0, length) && !find_wide_encoding(head) &&
           !g_utf8_validate_len(head.bytes, line_end ? (size_t)(line_end - head.bytes) : length,
                                NULL);
}

Encoding *encoding_new(Source *source, GError **error)
{
    gr_text head;
    if (!source_head(source, &head, error))
        return NULL;
    const WideEncoding *wide = find_wide_encoding(head);
    if (encoding_is_binary(head)) {
        error_set(error, GRIDRUN_BAD_INPUT, NOT_TEXT);
        return NULL;
    }
    GIConv converter = wide ? g_iconv_open("UTF-8", wide->name) : NULL;
    if ((intptr_t)converter == -1) {
        error_set(error, GRIDRUN_BAD_INPUT, "this system cannot read %s", wide->name);
        return NULL;
    }
    Encoding *encoding = g_malloc(sizeof *encoding + (wide ? WIDE_BYTES : 0));
    *encoding = (Encoding){.source = source, .converter = converter, .unit = wide ? wide->unit : 1};
    return encoding;
}

void encoding_free(Encoding *encoding)
{
    if (encoding->converter)
        g_iconv_close(encoding->converter);
    g_free(encoding);
}

bool encoding_is_wide(const Encoding *encoding)
{
    return encoding->unit > 1;
}

/* Converts all but a last, unfinished character. What is invalid becomes U+FFFD. */
static size_t convert(Encoding *encoding, char *bytes, size_t capacity, bool ended)
{
    static const char replacement[] = {'\xef', '\xbf', '\xbd'};
    char *from = encoding->wide;
    char *to = bytes;
    while (g_iconv(encoding->converter, &from, &encoding->pending, &to, &capacity) == (gsize)-1 &&
           (errno == EILSEQ || ended)) {
        const size_t skipped = MIN(encoding->unit, encoding->pending);
        from += skipped;
        encoding->pending -= skipped;
        to = mempcpy(to, replacement, sizeof replacement);
        capacity -= sizeof replacement;
    }
    memmove(encoding->wide, from, encoding->pending);
    return (size_t)(to - bytes);
}

int64_t encoding_read(Encoding *encoding, char *bytes, size_t capacity, GError **error)
{
    if (!encoding->converter)
        return source_read(encoding->source, bytes, capacity, error);
    for (;;) {
        /* Two bytes become at most three, so half the capacity always fits. */
        const size_t room = MIN(capacity / 2, WIDE_BYTES) - encoding->pending;
        const int64_t length =
            source_read(encoding->source, encoding->wide + encoding->pending, room, error);
        if (length < 0)
            return -1;
        encoding->pending += (size_t)length;
        const size_t converted = convert(encoding, bytes, capacity, length == 0);
        if (converted || length == 0)
            return (int64_t)converted;
    }
}
