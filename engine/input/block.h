/* Whole lines of input text, shared by the tasks that read them. */
#ifndef ENGINE_INPUT_BLOCK_H
#define ENGINE_INPUT_BLOCK_H

#include "engine/base/diagnostic.h"

#include <stdatomic.h>

enum {
    /* Small enough to stay in the second-level cache from the read to the solve. */
    BLOCK_BYTES = 256 << 10,
    BLOCK_PADDING = 64
};

typedef struct Block {
    atomic_uint references;
    GAsyncQueue *pool; /* where it waits for reuse */
    const char *file;
    uint64_t first_line;
    size_t length, capacity;
    char padded[];
} Block;

static inline char *block_text(const Block *block)
{
    return (char *)block->padded + BLOCK_PADDING;
}

/* Blocks of the usual size are reused, so that their pages are faulted in only once. The pool must
 * outlive its blocks. */
GAsyncQueue *block_pool_new(void);

/* An empty block, or NULL if memory ran out. */
Block *block_new(GAsyncQueue *pool, size_t capacity);
/* Before it is shared. On failure the block is as it was. */
bool block_resize(Block **block, size_t capacity);
Block *block_ref(Block *block);
void block_unref(Block *block);

/* The place that was looked up last. Looking up a later one in that block counts on from here. */
typedef struct Bookmark {
    const Block *block;
    const char *at;
    uint64_t line;
} Bookmark;

/* Moves the bookmark to `at`. False if that lies in none of the blocks. */
bool bookmark_move(Bookmark *bookmark, const GPtrArray *blocks, const char *at);
Place bookmark_place(const Bookmark *bookmark);

#endif
