#include "arena.h"

#include <glib.h>
#include <stdint.h>
#include <string.h>

/* Under AddressSanitizer only what was handed out may be touched, with a gap after each piece. */
#if defined(__SANITIZE_ADDRESS__) || g_macro__has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>
#define GAP 16
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
#define GAP 0
#endif

enum {
    LEAST_CHUNK = 32 << 10,
    MOST_KEPT = 8 << 20,
    LARGE = 256,
    LARGE_ALIGNMENT = 64,
    SMALL_ALIGNMENT = 16
};

typedef struct ArenaChunk {
    struct ArenaChunk *older;
    size_t capacity;
    char bytes[];
} ArenaChunk;

static void open_chunk(Arena *arena, ArenaChunk *chunk)
{
    arena->next = chunk->bytes;
    arena->end = chunk->bytes + chunk->capacity;
    ASAN_POISON_MEMORY_REGION(chunk->bytes, chunk->capacity);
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

void *arena_allocate(Arena *arena, size_t size)
{
    if (size > G_MAXSSIZE / 2)
        return NULL;
    const size_t alignment = size >= LARGE ? LARGE_ALIGNMENT : SMALL_ALIGNMENT;
    const size_t needed = size + alignment + GAP;
    if (needed > (size_t)(arena->end - arena->next) && !add_chunk(arena, needed))
        return NULL;
    char *start = arena->next + (-(uintptr_t)arena->next & (alignment - 1));
    arena->next = start + size + GAP;
    arena->used += needed;
    ASAN_UNPOISON_MEMORY_REGION(start, size);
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
    if (arena->chunks && !arena->chunks->older && arena->chunks->capacity <= MOST_KEPT)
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
        g_free(arena->chunks);
        arena->chunks = older;
    }
    *arena = (Arena){0};
}
