/* The memory and the work that one position may use.
 *
 * Memory is a stack: take from it, and release all that was taken since a mark. So nothing else
 * owns memory, and a computation that passes a limit can simply be abandoned: scratch_run() returns
 * at once with the cause, and no function in between has an error to check.
 */
#ifndef MINESWEEPER_ODDS_SCRATCH_H
#define MINESWEEPER_ODDS_SCRATCH_H

#include "odds.h"

#include <setjmp.h>
#include <stddef.h>
#include <string.h>

enum {
    SCRATCH_ALIGNMENT = 16
};

struct scratch_block;

struct scratch_mark {
    struct scratch_block *block;
    char *next, *end; /* the free part of `block` */
    int64_t taken;    /* bytes asked for, which unlike the blocks do not depend on earlier runs */
};

struct scratch {
    struct scratch_mark top; /* copy it to mark, and assign it to release */
    struct scratch_block *first;
    int64_t work, next_check;
    struct odds_cancel cancel;
    enum odds_status failure;
    jmp_buf escape;
};

/* Zeroed memory, with `cancel` set if wanted, is an empty scratch. This frees all that it holds. */
void scratch_destroy(struct scratch *scratch);

/* Releases all memory, renews the limits and calls `task`. Returns its status, or why it was
 * abandoned. What it took stays valid until the next run. Runs do not nest. */
enum odds_status scratch_run(struct scratch *scratch, enum odds_status (*task)(void *context),
                             void *context);

_Noreturn void scratch_abandon(struct scratch *scratch, enum odds_status cause);

/* The slow paths of the functions below. */
void scratch_grow(struct scratch *scratch, int64_t bytes);
void scratch_check(struct scratch *scratch);

static inline int64_t scratch_rounded(int64_t count, size_t size)
{
    return (count * (int64_t)size + SCRATCH_ALIGNMENT - 1) & -(int64_t)SCRATCH_ALIGNMENT;
}

/* Room for `count` items of `size` bytes. Never NULL. */
static inline void *scratch_take(struct scratch *scratch, int64_t count, size_t size)
{
    const int64_t bytes = scratch_rounded(count, size);
    scratch->top.taken += bytes;
    if (scratch->top.taken > ODDS_MEMORY_LIMIT || bytes > scratch->top.end - scratch->top.next)
        scratch_grow(scratch, bytes);
    char *memory = scratch->top.next;
    scratch->top.next += bytes;
    return memory;
}

/* The same, with every byte set to `fill`. */
static inline void *scratch_take_filled(struct scratch *scratch, int64_t count, size_t size,
                                        int fill)
{
    return memset(scratch_take(scratch, count, size), fill, (size_t)count * size);
}

/* Cuts `memory`, which was taken last, down to `count` items. */
static inline void scratch_trim(struct scratch *scratch, void *memory, int64_t count, size_t size)
{
    char *next = (char *)memory + scratch_rounded(count, size);
    scratch->top.taken -= scratch->top.next - next;
    scratch->top.next = next;
}

/* Accounts for work, best before it is done. */
static inline void scratch_spend(struct scratch *scratch, int64_t steps)
{
    scratch->work += steps;
    if (scratch->work > scratch->next_check)
        scratch_check(scratch);
}

#endif
