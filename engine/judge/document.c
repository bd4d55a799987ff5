#include "document.h"

#include "engine/input/encoding.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum {
    READ_BYTES = 256 << 10
};

static bool read_all(Encoding *encoding, Buffer *bytes, GError **error)
{
    for (;;) {
        char *room = buffer_reserve(bytes, READ_BYTES);
        if (!room)
            return error_set(error, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
        const int64_t length = encoding_read(encoding, room, READ_BYTES, error);
        if (length <= 0)
            return length == 0;
        bytes->length += (size_t)length;
    }
}

bool document_read(Document *document, Source *source, GError **error)
{
    document->is_open = source_open(source, error);
    Encoding *encoding = document->is_open ? encoding_new(source, error) : NULL;
    if (!encoding)
        return false;
    const bool is_wide = encoding_is_wide(encoding);
    const bool is_read = read_all(encoding, &document->bytes, error);
    encoding_free(encoding);
    source_close(source);

    document->text = text_of_buffer(&document->bytes);
    if (document->text.bytes && gr_take_string(&document->text, BYTE_ORDER_MARK))
        document->encoding = "the file starts with a byte-order mark (BOM)";
    if (is_wide)
        document->encoding = "the file is saved as UTF-16 or UTF-32, not as UTF-8";
    return is_read;
}

void document_clear(Document *document)
{
    buffer_clear(&document->bytes);
}

gr_text text_take_line(gr_text *text)
{
    const char *end = gr_text_end(*text);
    const char *at = text->bytes;
    while (at < end && *at != '\n' && *at != '\r')
        at++;
    const gr_text line = gr_text_between(text->bytes, at);
    if (at < end)
        at += at[0] == '\r' && at + 1 < end && at[1] == '\n' ? 2 : 1;
    *text = gr_text_between(at, end);
    return line;
}

gr_text text_trim(gr_text text)
{
    const char *start = text.bytes;
    const char *end = gr_text_end(text);
    while (start < end && g_ascii_isspace(*start))
        start++;
    while (end > start && g_ascii_isspace(end[-1]))
        end--;
    return gr_text_between(start, end);
}

size_t text_common(gr_text one, gr_text other)
{
    const size_t most = MIN(one.length, other.length);
    if (memcmp(one.bytes, other.bytes, most) == 0)
        return most;
    size_t same = 0;
    while (one.bytes[same] == other.bytes[same])
        same++;
    return same;
}

Place text_locate(gr_text text, const char *at)
{
    for (uint64_t number = 1;; number++) {
        const gr_text line = text_take_line(&text);
        if (at < text.bytes || gr_text_end(line) == text.bytes)
            return (Place){.line = number,
                           .text = line,
                           .offset = MIN((size_t)(at - line.bytes), line.length)};
    }
}
