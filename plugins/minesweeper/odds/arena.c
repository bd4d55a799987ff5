/* The limit of memory holds for each position, and also for all threads together.
 *
 * A position is refused only if it alone asks for more than the limit, so answers do not depend on
 * the threads. When the arenas together would pass it, the first to notice takes the right of way,
 * and waits until the others have finished or given way. An arena gives way by freeing its memory
 * and starting its computation again, once it has the right of way itself.
 */
#include "arena.h"

#include <stdatomic.h>
#include <sys/mman.h>
#include <time.h>

enum {
    SMALLEST_BLOCK = 1 << 18,
    MOST_KEPT = 1 << 26, /* by all arenas together, to spare later positions the page faults */
    STEPS_BETWEEN_CHECKS = 1 << 20,
};

/* Blocks are mapped, because malloc would keep tens of freed megabytes for each thread. */
struct ArenaBlock {
    ArenaBlock *next;
    int64_t size;
    _Alignas(ARENA_ALIGNMENT) char bytes[];
};

static _Atomic int64_t held_by_all;
static Arena *_Atomic right_of_way;

static void free_blocks(ArenaBlock **link)
{
    while (*link) {
        ArenaBlock *block = *link;
        *link = block->next;
        munmap(block, sizeof *block + (size_t)block->size);
    }
}

/* Publishes what the arena holds, with `more` that it is about to map, and returns the sum over all
 * arenas. The first block is small and always kept, so it does not count. */
static int64_t account(Arena *arena, int64_t more)
{
    const int64_t before = arena->held;
    arena->held = more;
    for (const ArenaBlock *block = arena->first->next; block; block = block->next)
        arena->held += block->size;
    const int64_t change = arena->held - before;
    return atomic_fetch_add(&held_by_all, change) + change;
}

static bool take_right_of_way(Arena *arena)
{
    Arena *holder = NULL;
    return atomic_compare_exchange_strong(&right_of_way, &holder, arena) || holder == arena;
}

/* Polling is enough: the thread that holds the memory needs far longer than a millisecond. */
static void wait_a_moment(Arena *arena)
{
    if (arena->cancel.requested && arena->cancel.requested(arena->cancel.context))
        arena_abandon(arena, ODDS_CANCELLED);
    nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
}

static void reserve(Arena *arena, int64_t size)
{
    if (account(arena, size) <= ODDS_MEMORY_LIMIT)
        return;
    if (!take_right_of_way(arena))
        arena_abandon(arena, ODDS_OK); /* no failure: arena_call() starts again */
    while (held_by_all > ODDS_MEMORY_LIMIT && held_by_all - arena->held > MOST_KEPT)
        wait_a_moment(arena);
}

static void free_all_but_first(Arena *arena)
{
    free_blocks(&arena->first->next);
    account(arena, 0);
}

void arena_release(Arena *arena)
{
    if (arena->held > 0 && account(arena, 0) > MOST_KEPT)
        free_all_but_first(arena);
    if (right_of_way == arena)
        right_of_way = NULL;
}

void arena_destroy(Arena *arena)
{
    if (arena->first)
        free_all_but_first(arena);
    arena_release(arena);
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
        if (arena->first)
            reserve(arena, size);
        ArenaBlock *block = mmap(NULL, sizeof *block + (size_t)size, PROT_READ | PROT_WRITE,
                                 MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (block == MAP_FAILED)
            arena_abandon(arena, ODDS_NO_MEMORY);
        block->size = size;
        *link = block;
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

OddsStatus arena_call(Arena *arena, OddsStatus (*function)(void *context), void *context)
{
    arena_release(arena);
    if (setjmp(arena->escape)) {
        if (arena->failure != ODDS_OK)
            return arena->failure;
        free_all_but_first(arena);
        while (!take_right_of_way(arena))
            wait_a_moment(arena);
    }
    arena->top = (ArenaMark){0};
    arena->steps = 0;
    arena->next_check = STEPS_BETWEEN_CHECKS;
    arena_grow(arena, 0);
    return function(context);
}
