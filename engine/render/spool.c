#include "spool.h"

enum {
    LONGEST_TAIL = 1 << 20,
    PART_BYTES = 256 << 10
};

void spool_clear(Spool *spool)
{
    g_clear_pointer(&spool->file, draft_free);
    buffer_clear(&spool->tail);
    spool->filed = 0;
}

bool spool_settle(Spool *spool, GError **error)
{
    if (spool->tail.failed)
        return error_set(error, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
    if (spool->tail.length < LONGEST_TAIL)
        return true;
    if (!spool->file && !(spool->file = draft_new(NULL, error)))
        return false;
    if (!draft_write_at(spool->file, spool->filed, spool->tail.bytes, spool->tail.length, error))
        return false;
    spool->filed += spool->tail.length;
    spool->tail.length = 0;
    return true;
}

bool spool_read(const Spool *spool, uint64_t offset, void *bytes, size_t length, GError **error)
{
    const size_t filed = offset < spool->filed ? MIN(length, spool->filed - offset) : 0;
    const int64_t got = filed ? draft_read_at(spool->file, offset, bytes, filed, error) : 0;
    if (got < 0)
        return false;
    if ((size_t)got < filed)
        return error_set(error, GRIDRUN_OUTPUT_FAILED, "a temporary file has been cut off");
    if (length > filed)
        memcpy((char *)bytes + filed, spool->tail.bytes + (offset + filed - spool->filed),
               length - filed);
    return true;
}

bool spool_replay(const Spool *spool, SpoolTaker take, void *context, GError **error)
{
    if (spool->tail.failed)
        return error_set(error, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
    g_autofree char *part = spool->filed ? g_malloc(PART_BYTES) : NULL;
    for (uint64_t offset = 0; offset < spool->filed; offset += PART_BYTES) {
        const size_t length = MIN(spool->filed - offset, PART_BYTES);
        if (!spool_read(spool, offset, part, length, error) || !take(context, part, length, error))
            return false;
    }
    return !spool->tail.length || take(context, spool->tail.bytes, spool->tail.length, error);
}
