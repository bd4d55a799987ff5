#include "reader.h"

#include "newlines.h"
#include "tidy.h"

/* The next block while it is filled: text that is kept from the last block, then whole lines as
 * they were read, then the start of one more. */
typedef struct Filling {
    Block *block;
    size_t kept, whole, length;
} Filling;

Reader *reader_new(Source *source, const ReaderSetup *setup)
{
    static const char nothing[2 * BLOCK_PADDING];
    Reader *reader = g_new0(Reader, 1);
    reader->at = reader->end = nothing + BLOCK_PADDING;
    reader->next_line = 1;
    reader->source = source;
    reader->setup = *setup;
    reader->doubts = g_array_new(FALSE, FALSE, sizeof(Doubt));
    return reader;
}

void reader_free(Reader *reader)
{
    if (reader->document)
        reader->free_document(reader->document);
    g_clear_error(&reader->error);
    g_clear_pointer(&reader->encoding, encoding_free);
    g_clear_pointer(&reader->block, block_unref);
    buffer_clear(&reader->unfinished);
    buffer_clear(&reader->tidied);
    g_array_unref(reader->doubts);
    g_free(reader);
}

void reader_lend(Reader *reader, GPtrArray *blocks)
{
    reader->borrower = blocks;
    if (reader->block)
        g_ptr_array_add(blocks, block_ref(reader->block));
}

/* The first cause stands. */
static bool stop(Reader *reader, gridrun_result result, const char *cause)
{
    if (!reader->error)
        error_set(&reader->error, result, "%s", cause);
    return false;
}

static bool make_room(Reader *reader, Filling *filling, size_t length)
{
    const size_t needed = filling->length + length;
    return needed <= filling->block->capacity ||
           block_resize(&filling->block, MAX(needed, filling->length + filling->length / 2)) ||
           stop(reader, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
}

/* A block starts with a line's start, so that an error can show all of its line. */
static bool begin_filling(Reader *reader, Filling *filling)
{
    const char *line = reader->at;
    if (reader->block)
        line = (const char *)memrchr(block_text(reader->block) - 1, '\n',
                                     (size_t)(line - block_text(reader->block)) + 1) +
               1;
    const size_t kept = (size_t)(reader->end - line);
    const size_t length = kept + reader->unfinished.length;
    Block *block = block_new(reader->setup.pool, MAX(BLOCK_BYTES, length + BLOCK_BYTES / 4));
    if (!block)
        return stop(reader, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);

    block->file = source_name(reader->source);
    block->first_line = reader->next_line - newlines_count(reader->setup.simd, line, kept, 0).count;
    memcpy(block_text(block), line, kept);
    if (reader->unfinished.length)
        memcpy(block_text(block) + kept, reader->unfinished.bytes, reader->unfinished.length);
    *filling = (Filling){.block = block, .kept = kept, .whole = kept, .length = length};
    return true;
}

static bool wait_for_input(Reader *reader)
{
    return source_ready(reader->source, 0) || !reader->setup.wait ||
           reader->setup.wait(reader->setup.context, reader->source) ||
           stop(reader, GRIDRUN_BAD_INPUT, "the run has stopped");
}

/* Takes in `length` bytes that were just read, and finds their last line end. */
static void take_in(Reader *reader, Filling *filling, size_t length)
{
    char *text = block_text(filling->block);
    char *fresh = text + filling->length;
    const bool splits_line_end = reader->after_return && fresh[0] == '\n';
    reader->after_return = fresh[length - 1] == '\r';
    if (splits_line_end)
        memmove(fresh, fresh + 1, --length);
    filling->length += length;

    const char *newline = memrchr(fresh, '\n', length);
    const char *rest = newline ? newline : fresh;
    const char *carriage = memrchr(rest, '\r', (size_t)(fresh + length - rest));
    if (newline || carriage)
        filling->whole = (size_t)((carriage ? carriage : newline) + 1 - text);
}

/* Reads until there are `wanted` new bytes in whole lines, and on while it costs no waiting. */
static void read_lines(Reader *reader, Filling *filling, size_t wanted)
{
    for (;;) {
        const bool full = filling->block->capacity - filling->length < ENCODING_LEAST_READ;
        if (filling->whole - filling->kept >= wanted && (full || !source_ready(reader->source, 0)))
            return;
        if (filling->length - filling->whole > READER_LONGEST_LINE) {
            stop(reader, GRIDRUN_BAD_INPUT, "this line is longer than the limit of 128 MiB");
            return;
        }
        if (!make_room(reader, filling, ENCODING_LEAST_READ) || !wait_for_input(reader))
            return;
        const int64_t length =
            encoding_read(reader->encoding, block_text(filling->block) + filling->length,
                          filling->block->capacity - filling->length, &reader->error);
        if (length <= 0) {
            reader->ended = length == 0;
            return;
        }
        take_in(reader, filling, (size_t)length);
    }
}

/* Sets the unfinished line aside for the next block, or finishes it if the source has ended. */
static void cut_after_lines(Reader *reader, Filling *filling)
{
    char *text = block_text(filling->block);
    if (reader->ended && filling->length > filling->whole) {
        text[filling->length++] = '\n';
        reader->lacks_last_newline = true;
        filling->whole = filling->length;
    }
    reader->unfinished.length = 0;
    if (!reader->error)
        buffer_append(&reader->unfinished, text + filling->whole, filling->length - filling->whole);
    if (reader->unfinished.failed)
        stop(reader, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
    filling->length = filling->whole;
}

static void tidy_lines(Reader *reader, Filling *filling)
{
    gr_text raw = {block_text(filling->block) + filling->kept, filling->length - filling->kept};
    Buffer *tidied = &reader->tidied;
    tidied->length = 0;
    for (; raw.length; reader->next_line++) {
        const size_t start = tidied->length;
        const LineKind kind = tidy_line(&raw, reader->setup.comments, tidied);
        if (kind == LINE_BINARY && !reader->setup.passes_nul) {
            tidied->length = start;
            g_clear_error(&reader->error);
            stop(reader, GRIDRUN_BAD_INPUT, "this line holds a NUL byte: " NOT_TEXT);
            break;
        }
        const Doubt doubt = {
            reader->delivered + start, reader->next_line,
            kind == LINE_BINARY
                ? "this line holds a NUL byte"
                : "this line was skipped as a comment because it starts with '#', but may be data"};
        if (kind != LINE_TEXT)
            g_array_append_val(reader->doubts, doubt);
    }

    filling->length = filling->kept;
    if (tidied->failed) {
        stop(reader, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
    } else if (tidied->length && make_room(reader, filling, tidied->length)) {
        memcpy(block_text(filling->block) + filling->kept, tidied->bytes, tidied->length);
        filling->length += tidied->length;
    }
}

static void publish(Reader *reader, Filling *filling)
{
    if (filling->length == filling->kept) {
        block_unref(filling->block);
        return;
    }
    /* A case that trickles in holds a block for each line, so those must be small. */
    if (filling->length < BLOCK_BYTES / 8 && !reader->ended)
        block_resize(&filling->block, filling->length);

    Block *block = filling->block;
    block->length = filling->length;
    memset(block_text(block) + block->length, '\n', BLOCK_PADDING);
    reader->at = block_text(block) + filling->kept - (reader->end - reader->at);
    reader->end = block_text(block) + block->length;
    reader->delivered += filling->length - filling->kept;
    g_clear_pointer(&reader->block, block_unref);
    reader->block = block;
    if (reader->borrower)
        reader_lend(reader, reader->borrower);
}

static void read_block(Reader *reader, size_t wanted)
{
    Filling filling = {0};
    if (!begin_filling(reader, &filling))
        return;
    read_lines(reader, &filling, wanted);
    cut_after_lines(reader, &filling);
    const Newlines found =
        newlines_count(reader->setup.simd, block_text(filling.block) + filling.kept,
                       filling.length - filling.kept, reader->setup.comments ? '#' : 0);
    if (found.plain)
        reader->next_line += found.count;
    else
        tidy_lines(reader, &filling);
    publish(reader, &filling);
}

bool reader_fill(Reader *reader, size_t length)
{
    if (!reader->encoding && !reader->error && wait_for_input(reader))
        reader->encoding = encoding_new(reader->source, &reader->error);
    while ((size_t)(reader->end - reader->at) < length) {
        if (reader->error || reader->ended)
            return false;
        read_block(reader, length - (size_t)(reader->end - reader->at));
    }
    return true;
}

bool reader_take_doubt(Reader *reader, Doubt *doubt)
{
    if (reader->doubts_taken == reader->doubts->len)
        return false;
    *doubt = g_array_index(reader->doubts, Doubt, reader->doubts_taken);
    if (doubt->position >= reader_position(reader))
        return false;
    if (++reader->doubts_taken > reader->doubts->len / 2) {
        g_array_remove_range(reader->doubts, 0, reader->doubts_taken);
        reader->doubts_taken = 0;
    }
    return true;
}
