/* Memory that is handed out block by block and taken back all at once. Valgrind and
 * AddressSanitizer see each block's bounds. */
#ifndef ENGINE_BASE_ARENA_H
#define ENGINE_BASE_ARENA_H

#include <stddef.h>

/* All zeros is an empty arena. */
typedef struct Arena {
    struct ArenaChunk *chunks; /* the newest first */
    char *next, *end;          /* the free part of the newest */
    size_t used;               /* in all, since the last reset */
    size_t expected;           /* what was used before the last reset */
} Arena;

/* Aligned to 16 bytes, and to 64 from 256 bytes on. NULL if memory runs out. */
void *arena_allocate(Arena *arena, size_t size);
char *arena_copy_string(Arena *arena, const char *string);
/* Takes everything back. If as much is needed again, it comes from one chunk that is in the cache.
 */
void arena_reset(Arena *arena);
void arena_clear(Arena *arena);

#endif
