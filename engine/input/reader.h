/* A source as blocks of plain lines. Clean text stays where it was read, and is never copied. */
#ifndef ENGINE_INPUT_READER_H
#define ENGINE_INPUT_READER_H

#include "block.h"
#include "encoding.h"

#include "engine/base/buffer.h"

#define READER_LONGEST_LINE (128 << 20)

/* Called when the source has nothing yet. Returns once it has, or false to give up. */
typedef bool (*WaitForInput)(void *context, Source *source);

typedef struct ReaderSetup {
    int32_t simd;
    bool comments;     /* does `#` start one? */
    bool passes_nul;   /* as a sign that no plugin accepts; else a NUL ends the text */
    GAsyncQueue *pool; /* of blocks */
    WaitForInput wait; /* NULL to just block */
    void *context;
} ReaderSetup;

typedef struct Reader {
    const char *at, *end; /* the unread text at hand; the user moves `at` */
    GError *error;        /* why no more text will come, unless the source simply ended */
    uint64_t next_line;   /* the number of the line at `end` */

    Source *source;
    ReaderSetup setup;
    Encoding *encoding;
    Block *block;
    GPtrArray *borrower;
    Buffer unfinished; /* the start of the line at `end`, as it was read */
    Buffer tidied;
    GArray *doubts; /* in order */
    guint doubts_taken;
    uint64_t delivered; /* bytes of text, up to `end` */
    bool after_return;  /* the last byte was a CR, so an LF may follow */
    bool ended, lacks_last_newline;

    /* A document that the reader has passed, and whose cases the host hands out one by one. */
    void *document;
    void (*free_document)(void *document);
    uint64_t withheld;     /* its bytes that count as unread; 0 once it has no more cases */
    bool is_between_cases; /* the host has read the latest case whole, even if that was bad */
} Reader;

Reader *reader_new(Source *source, const ReaderSetup *setup);
void reader_free(Reader *reader);

/* Adds a reference to the present block, and to each later one, to `blocks`. */
void reader_lend(Reader *reader, GPtrArray *blocks);

/* Reads until `length` bytes are at hand, which moves `at`. False if the text ends first. */
bool reader_fill(Reader *reader, size_t length);

static inline bool reader_has(Reader *reader, size_t length)
{
    return (size_t)(reader->end - reader->at) >= length || reader_fill(reader, length);
}

/* How many bytes of text have been read. */
static inline uint64_t reader_position(const Reader *reader)
{
    return reader->delivered - (uint64_t)(reader->end - reader->at) - reader->withheld;
}

/* A line that the plugin has not seen as it was written, and that needs a warning. */
typedef struct Doubt {
    uint64_t position, line;
    const char *cause;
} Doubt;

/* Takes the next such line before `at`, if there is one. */
bool reader_take_doubt(Reader *reader, Doubt *doubt);

#endif
