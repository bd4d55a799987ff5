#include "buffer.h"

enum {
    LEAST_CAPACITY = 1024
};

bool buffer_grow(Buffer *buffer, size_t extra)
{
    char *bytes = NULL;
    size_t capacity = 0;
    if (extra < G_MAXSSIZE / 2 - buffer->length) {
        capacity = MAX(buffer->length + extra + 1, MAX(2 * buffer->length, LEAST_CAPACITY));
        bytes = g_try_realloc(buffer->bytes, capacity);
    }
    if (!bytes) {
        buffer->failed = true;
        return false;
    }
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return true;
}

void buffer_clear(Buffer *buffer)
{
    g_free(buffer->bytes);
    *buffer = (Buffer){0};
}
