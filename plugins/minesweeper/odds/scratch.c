#include "scratch.h"

#include <stdlib.h>

enum {
    SMALLEST_BLOCK = 1 << 18,
    LARGEST_KEPT = 1 << 26, /* one hard position must not pin its memory for the rest of a file */
    STEPS_BETWEEN_CHECKS = 1 << 20,
};

struct scratch_block {
    struct scratch_block *next;
    int64_t size;
    _Alignas(SCRATCH_ALIGNMENT) char bytes[];
};

static void free_blocks(struct scratch_block **link)
{
    while (*link) {
        struct scratch_block *block = *link;
        *link = block->next;
        free(block);
    }
}

void scratch_destroy(struct scratch *scratch)
{
    free_blocks(&scratch->first);
}

void scratch_grow(struct scratch *scratch, int64_t bytes)
{
    if (scratch->top.taken > ODDS_MEMORY_LIMIT)
        scratch_abandon(scratch, ODDS_TOO_LARGE);

    struct scratch_block **link = scratch->top.block ? &scratch->top.block->next : &scratch->first;
    if (!*link || (*link)->size < bytes) {
        const int64_t size = bytes + SMALLEST_BLOCK + scratch->top.taken / 8;
        free_blocks(link);
        *link = malloc(sizeof **link + (size_t)size);
        if (!*link)
            scratch_abandon(scratch, ODDS_NO_MEMORY);
        (*link)->next = NULL;
        (*link)->size = size;
    }
    scratch->top.block = *link;
    scratch->top.next = (*link)->bytes;
    scratch->top.end = (*link)->bytes + (*link)->size;
}

void scratch_check(struct scratch *scratch)
{
    if (scratch->work > ODDS_WORK_LIMIT)
        scratch_abandon(scratch, ODDS_TOO_MUCH_WORK);
    if (scratch->cancel.requested && scratch->cancel.requested(scratch->cancel.context))
        scratch_abandon(scratch, ODDS_CANCELLED);
    scratch->next_check = scratch->work + STEPS_BETWEEN_CHECKS;
}

_Noreturn void scratch_abandon(struct scratch *scratch, enum odds_status cause)
{
    scratch->failure = cause;
    longjmp(scratch->escape, 1);
}

static void free_surplus(struct scratch *scratch)
{
    struct scratch_block **link = &scratch->first;
    for (int64_t kept = 0; *link && (kept += (*link)->size) <= LARGEST_KEPT;)
        link = &(*link)->next;
    free_blocks(link);
}

enum odds_status scratch_run(struct scratch *scratch, enum odds_status (*task)(void *context),
                             void *context)
{
    free_surplus(scratch);
    scratch->top = (struct scratch_mark){0};
    scratch->work = 0;
    scratch->next_check = STEPS_BETWEEN_CHECKS;
    if (setjmp(scratch->escape))
        return scratch->failure;
    scratch_grow(scratch, 0);
    return task(context);
}
