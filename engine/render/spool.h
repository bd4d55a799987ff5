/* Bytes that wait for their turn: in memory while they are few, else in a temporary file. */
#ifndef ENGINE_RENDER_SPOOL_H
#define ENGINE_RENDER_SPOOL_H

#include "engine/base/buffer.h"
#include "engine/base/draft.h"

/* All zeros is an empty spool. Append to `tail`, and call spool_settle now and then. */
typedef struct Spool {
    Draft *file;
    uint64_t filed; /* the bytes that are in the file, and come first */
    Buffer tail;
} Spool;

static inline uint64_t spool_length(const Spool *spool)
{
    return spool->filed + spool->tail.length;
}

/* Empties it and keeps its room. */
static inline void spool_reset(Spool *spool)
{
    spool->filed = 0;
    spool->tail.length = 0;
    spool->tail.failed = false;
}

void spool_clear(Spool *spool);

/* Moves a long tail to the file. It also fails if the tail has run out of memory. */
bool spool_settle(Spool *spool, GError **error);
/* The stretch must lie within the spool. */
bool spool_read(const Spool *spool, uint64_t offset, void *bytes, size_t length, GError **error);

/* Hands all the bytes to `take`, in parts of a bounded size, until that fails. */
typedef bool (*SpoolTaker)(void *context, const char *bytes, size_t length, GError **error);
bool spool_replay(const Spool *spool, SpoolTaker take, void *context, GError **error);

#endif
