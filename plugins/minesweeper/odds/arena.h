/* The memory and the steps that one position may use.
 *
 * Memory is a stack: take from it, and release all that was taken since a mark. So nothing else
 * owns memory, and a computation that passes a limit can simply be abandoned: arena_call() returns
 * at once with the cause, and no function in between has an error to check.
 */
#ifndef MINESWEEPER_ODDS_ARENA_H
#define MINESWEEPER_ODDS_ARENA_H

#include "odds.h"

#include <setjmp.h>
#include <stddef.h>
#include <string.h>

enum {
    ARENA_ALIGNMENT = 16
};

typedef struct ArenaBlock ArenaBlock;

typedef struct ArenaMark {
    ArenaBlock *block;
    char *next, *end; /* the free part of `block` */
    int64_t taken;    /* bytes asked for, which unlike the blocks do not depend on earlier calls */
} ArenaMark;

typedef struct Arena {
    ArenaMark top; /* copy it to mark, and assign it to release */
    ArenaBlock *first;
    int64_t held; /* the bytes of its blocks that count towards the limit of all arenas */
    int64_t steps, next_check;
    OddsCancel cancel;
    OddsStatus failure;
    jmp_buf escape;
} Arena;

/* Frees all that an arena holds. A new arena is just zeroed memory, with `cancel` set if wanted. */
void arena_destroy(Arena *arena);

/* Releases all memory, renews the limits and calls `function`. Returns its status, or why it was
 * abandoned. What it took stays valid until the next call. Calls do not nest.
 *
 * If other threads need the memory, `function` may be abandoned and called a second time. */
OddsStatus arena_call(Arena *arena, OddsStatus (*function)(void *context), void *context);

/* Gives up what the last call took. Do so before the thread rests: others may be waiting for it. */
void arena_release(Arena *arena);

_Noreturn void arena_abandon(Arena *arena, OddsStatus cause);

/* The slow paths of the functions below. */
void arena_grow(Arena *arena, int64_t bytes);
void arena_check(Arena *arena);

static inline int64_t arena_rounded(int64_t count, size_t size)
{
    return (count * (int64_t)size + ARENA_ALIGNMENT - 1) & -(int64_t)ARENA_ALIGNMENT;
}

/* Room for `count` items of `size` bytes. Never NULL. */
static inline void *arena_take(Arena *arena, int64_t count, size_t size)
{
    const int64_t bytes = arena_rounded(count, size);
    arena->top.taken += bytes;
    if (arena->top.taken > ODDS_MEMORY_LIMIT || bytes > arena->top.end - arena->top.next)
        arena_grow(arena, bytes);
    char *memory = arena->top.next;
    arena->top.next += bytes;
    return memory;
}

/* The same, with every byte set to `fill`. */
static inline void *arena_take_filled(Arena *arena, int64_t count, size_t size, int fill)
{
    return memset(arena_take(arena, count, size), fill, (size_t)count * size);
}

/* Cuts `memory`, which was taken last, down to `count` items. */
static inline void arena_trim(Arena *arena, void *memory, int64_t count, size_t size)
{
    char *next = (char *)memory + arena_rounded(count, size);
    arena->top.taken -= arena->top.next - next;
    arena->top.next = next;
}

/* Counts steps towards the limit. Call it before taking them, so that they can be refused. */
static inline void arena_spend(Arena *arena, int64_t steps)
{
    arena->steps += steps;
    if (arena->steps > arena->next_check)
        arena_check(arena);
}

#endif
