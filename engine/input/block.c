#include "block.h"

#include "newlines.h"

static size_t allocation_for(size_t capacity)
{
    return sizeof(Block) + BLOCK_PADDING + capacity + BLOCK_PADDING;
}

GAsyncQueue *block_pool_new(void)
{
    return g_async_queue_new_full(g_free);
}

Block *block_new(GAsyncQueue *pool, size_t capacity)
{
    Block *block = capacity == BLOCK_BYTES ? g_async_queue_try_pop(pool) : NULL;
    if (!block)
        block = g_try_malloc(allocation_for(capacity));
    if (!block)
        return NULL;
    *block = (Block){.references = 1, .pool = pool, .capacity = capacity};
    memset(block->padded, '\n', BLOCK_PADDING);
    return block;
}

bool block_resize(Block **block, size_t capacity)
{
    Block *resized = g_try_realloc(*block, allocation_for(capacity));
    if (!resized)
        return false;
    resized->capacity = capacity;
    *block = resized;
    return true;
}

Block *block_ref(Block *block)
{
    block->references++;
    return block;
}

void block_unref(Block *block)
{
    if (--block->references)
        return;
    if (block->capacity == BLOCK_BYTES)
        g_async_queue_push_front(block->pool, block);
    else
        g_free(block);
}

static bool contains(const Block *block, const char *at)
{
    return (uintptr_t)at - (uintptr_t)block_text(block) <= block->length;
}

bool bookmark_move(Bookmark *bookmark, const GPtrArray *blocks, const char *at)
{
    if (!bookmark->block || !contains(bookmark->block, at) || at < bookmark->at) {
        guint found = 0;
        while (found < blocks->len && !contains(blocks->pdata[found], at))
            found++;
        if (found == blocks->len)
            return false;
        const Block *block = blocks->pdata[found];
        *bookmark = (Bookmark){block, block_text(block), block->first_line};
    }
    /* The block's end stands for the end of its last line. */
    if (bookmark->block->length && at == block_text(bookmark->block) + bookmark->block->length)
        at--;
    bookmark->line +=
        newlines_count(GR_SIMD_PORTABLE, bookmark->at, (size_t)(at - bookmark->at), 0).count;
    bookmark->at = at;
    return true;
}

Place bookmark_place(const Bookmark *bookmark)
{
    const char *text = block_text(bookmark->block);
    const size_t before = (size_t)(bookmark->at - text);
    const char *start = (const char *)memrchr(text - 1, '\n', before + 1) + 1;
    const char *end = memchr(bookmark->at, '\n', bookmark->block->length - before);
    return (Place){.file = bookmark->block->file,
                   .line = bookmark->line,
                   .text = {start, (uint64_t)((end ? end : bookmark->at) - start)},
                   .offset = (size_t)(bookmark->at - start)};
}
