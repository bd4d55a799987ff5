/* Growing bytes whose size depends on the input. Unlike a GString, it survives running out of
 * memory: it drops what does not fit and remembers that, so that callers check once, at the end. */
#ifndef ENGINE_BASE_BUFFER_H
#define ENGINE_BASE_BUFFER_H

#include <glib.h>
#include <stdbool.h>
#include <string.h>

/* All zeros is an empty buffer. */
typedef struct Buffer {
    char *bytes;
    size_t length, capacity;
    bool failed;
} Buffer;

bool buffer_grow(Buffer *buffer, size_t extra);
/* Frees the bytes and leaves an empty buffer. */
void buffer_clear(Buffer *buffer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Buffer, buffer_clear)

/* Room for `extra` bytes at the end, or NULL. Add to `length` what you put there. */
static inline char *buffer_reserve(Buffer *buffer, size_t extra)
{
    if (G_UNLIKELY(extra >= buffer->capacity - buffer->length) && !buffer_grow(buffer, extra))
        return NULL;
    return buffer->bytes + buffer->length;
}

static inline void buffer_append(Buffer *buffer, const void *bytes, size_t length)
{
    char *room = length ? buffer_reserve(buffer, length) : NULL;
    if (G_LIKELY(room)) {
        memcpy(room, bytes, length);
        buffer->length += length;
    }
}

static inline void buffer_append_string(Buffer *buffer, const char *string)
{
    buffer_append(buffer, string, strlen(string));
}

#endif
