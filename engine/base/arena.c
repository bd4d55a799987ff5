#include "arena.h"

#include <glib.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Not NULL in a process that has AddressSanitizer, whether linked or preloaded. */
extern void address_sanitizer(void) __asm__("__asan_init")
    __attribute__((weak, visibility("default")));

enum {
    LEAST_CHUNK = 32 << 10,
    MOST_KEPT = 8 << 20,
    LARGE = 256,
    LARGE_ALIGNMENT = 64,
    SMALL_ALIGNMENT = 16
};

typedef struct ArenaChunk {
    struct ArenaChunk *older;
    void *lone_block; /* under a memory checker, a chunk is empty and only owns this */
    size_t capacity;
    char bytes[];
} ArenaChunk;

static void open_chunk(Arena *arena, ArenaChunk *chunk)
{
    arena->next = chunk->bytes;
    arena->end = chunk->bytes + chunk->capacity;
}

static gboolean add_chunk(Arena *arena, size_t size)
{
    const size_t usual = MIN(MAX(arena->used, arena->expected + arena->expected / 4), MOST_KEPT);
    const size_t capacity = MAX(size, MAX(usual, LEAST_CHUNK));
    ArenaChunk *chunk = g_try_malloc(sizeof *chunk + capacity);
    if (!chunk)
        return FALSE;
    *chunk = (ArenaChunk){.older = arena->chunks, .capacity = capacity};
    arena->chunks = chunk;
    open_chunk(arena, chunk);
    return TRUE;
}

/* Is the process running under AddressSanitizer or Valgrind's memcheck? */
static bool is_checked(void)
{
    static atomic_int answer = -1;
    if (answer < 0) {
        const char *preloaded = g_getenv("LD_PRELOAD");
        answer = address_sanitizer || (preloaded && strstr(preloaded, "vgpreload_memcheck"));
    }
    return answer;
}

/* A checker knows the bounds of a block only if malloc gave out that very block. */
static void *allocate_alone(Arena *arena, size_t size, size_t alignment)
{
    void *block = NULL;
    ArenaChunk *chunk = g_try_malloc(sizeof *chunk);
    if (!chunk || posix_memalign(&block, alignment, MAX(size, 1)) != 0) {
        g_free(chunk);
        return NULL;
    }
    *chunk = (ArenaChunk){.older = arena->chunks, .lone_block = block};
    arena->chunks = chunk;
    arena->used += size + alignment;
    return block;
}

void *arena_allocate(Arena *arena, size_t size)
{
    if (size > G_MAXSSIZE / 2)
        return NULL;
    const size_t alignment = size >= LARGE ? LARGE_ALIGNMENT : SMALL_ALIGNMENT;
    const size_t needed = size + alignment;
    if (G_UNLIKELY(needed > (size_t)(arena->end - arena->next))) {
        if (is_checked())
            return allocate_alone(arena, size, alignment);
        if (!add_chunk(arena, needed))
            return NULL;
    }
    char *start = arena->next + (-(uintptr_t)arena->next & (alignment - 1));
    arena->next = start + size;
    arena->used += needed;
    return start;
}

char *arena_copy_string(Arena *arena, const char *string)
{
    const size_t size = strlen(string) + 1;
    char *copy = arena_allocate(arena, size);
    return copy ? memcpy(copy, string, size) : NULL;
}

void arena_reset(Arena *arena)
{
    const size_t used = arena->used;
    if (arena->next && !arena->chunks->older && arena->chunks->capacity <= MOST_KEPT)
        open_chunk(arena, arena->chunks);
    else
        arena_clear(arena);
    arena->used = 0;
    arena->expected = used;
}

void arena_clear(Arena *arena)
{
    while (arena->chunks) {
        ArenaChunk *older = arena->chunks->older;
        free(arena->chunks->lone_block);
        g_free(arena->chunks);
        arena->chunks = older;
    }
    *arena = (Arena){0};
}
