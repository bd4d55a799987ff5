#include "arena.h"

#include <stdlib.h>

enum {
    SMALLEST_BLOCK = 1 << 18,
    LARGEST_KEPT = 1 << 26, /* one hard position must not hold its memory for the rest of a file */
    STEPS_BETWEEN_CHECKS = 1 << 20,
};

struct ArenaBlock {
    ArenaBlock *next;
    int64_t size;
    _Alignas(ARENA_ALIGNMENT) char bytes[];
};

static void free_blocks(ArenaBlock **link)
{
    while (*link) {
        ArenaBlock *block = *link;
        *link = block->next;
        free(block);
    }
}

void arena_destroy(Arena *arena)
{
    free_blocks(&arena->first);
}

void arena_grow(Arena *arena, int64_t bytes)
{
    if (arena->top.taken > ODDS_MEMORY_LIMIT)
        arena_abandon(arena, ODDS_TOO_LARGE);

    ArenaBlock **link = arena->top.block ? &arena->top.block->next : &arena->first;
    if (!*link || (*link)->size < bytes) {
        const int64_t size = bytes + SMALLEST_BLOCK + arena->top.taken / 8;
        free_blocks(link);
        *link = malloc(sizeof **link + (size_t)size);
        if (!*link)
            arena_abandon(arena, ODDS_NO_MEMORY);
        (*link)->next = NULL;
        (*link)->size = size;
    }
    arena->top.block = *link;
    arena->top.next = (*link)->bytes;
    arena->top.end = (*link)->bytes + (*link)->size;
}

void arena_check(Arena *arena)
{
    if (arena->steps > ODDS_STEP_LIMIT)
        arena_abandon(arena, ODDS_TOO_MANY_STEPS);
    if (arena->cancel.requested && arena->cancel.requested(arena->cancel.context))
        arena_abandon(arena, ODDS_CANCELLED);
    arena->next_check = arena->steps + STEPS_BETWEEN_CHECKS;
}

_Noreturn void arena_abandon(Arena *arena, OddsStatus cause)
{
    arena->failure = cause;
    longjmp(arena->escape, 1);
}

static void free_surplus(Arena *arena)
{
    ArenaBlock **link = &arena->first;
    for (int64_t kept = 0; *link && (kept += (*link)->size) <= LARGEST_KEPT;)
        link = &(*link)->next;
    free_blocks(link);
}

OddsStatus arena_call(Arena *arena, OddsStatus (*function)(void *context), void *context)
{
    free_surplus(arena);
    arena->top = (ArenaMark){0};
    arena->steps = 0;
    arena->next_check = STEPS_BETWEEN_CHECKS;
    if (setjmp(arena->escape))
        return arena->failure;
    arena_grow(arena, 0);
    return function(context);
}
