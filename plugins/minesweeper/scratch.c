#include "memory.h"
#include "run.h"

#include <stdlib.h>

void *scratch_new(gr_task *task)
{
    (void)task;
    return calloc(1, sizeof(struct scratch));
}

void scratch_free(void *memory)
{
    struct scratch *scratch = memory;

    if (scratch->odds)
        odds_free(scratch->odds);
    if (scratch->player)
        player_free(scratch->player);
    sweep_free(scratch->sweep);
    free(scratch);
}

static bool is_cancelled(void *context)
{
    const struct scratch *scratch = context;

    return gr_cancelled(scratch->task);
}

static struct scratch *scratch_of(gr_task *task)
{
    struct scratch *scratch = task->scratch;

    scratch->task = task;
    return scratch;
}

static void *reported_if_null(gr_task *task, void *memory)
{
    if (!memory)
        report_no_memory(task);
    return memory;
}

struct odds *scratch_odds(gr_task *task)
{
    struct scratch *scratch = scratch_of(task);

    if (!scratch->odds)
        scratch->odds = odds_new((struct odds_cancel){is_cancelled, scratch});
    return reported_if_null(task, scratch->odds);
}

struct player *scratch_player(gr_task *task)
{
    const struct run *run = task->state;
    struct scratch *scratch = scratch_of(task);

    if (!scratch->player)
        scratch->player = player_new(run->effort, (struct odds_cancel){is_cancelled, scratch});
    return reported_if_null(task, scratch->player);
}

struct sweep *scratch_sweep(gr_task *task)
{
    const struct run *run = task->state;
    struct scratch *scratch = scratch_of(task);

    if (!scratch->sweep)
        scratch->sweep = sweep_new(run->board.rows, run->board.columns);
    return reported_if_null(task, scratch->sweep);
}
