/* What each thread solves with. */
#include "memory.h"
#include "run.h"

#include <stdlib.h>

void *tools_new(gr_task *task)
{
    (void)task;
    return calloc(1, sizeof(struct tools));
}

void tools_free(void *memory)
{
    struct tools *tools = memory;

    if (tools->odds)
        odds_free(tools->odds);
    if (tools->player)
        player_free(tools->player);
    sweep_free(tools->sweep);
    free(tools);
}

static bool is_cancelled(void *context)
{
    const struct tools *tools = context;

    return gr_cancelled(tools->task);
}

static struct tools *tools_of(gr_task *task)
{
    struct tools *tools = task->scratch;

    tools->task = task;
    return tools;
}

static void *reported_if_null(gr_task *task, void *memory)
{
    if (!memory)
        gr_out_of_memory(task);
    return memory;
}

struct odds *tools_odds(gr_task *task)
{
    struct tools *tools = tools_of(task);

    if (!tools->odds)
        tools->odds = odds_new((struct odds_cancel){is_cancelled, tools});
    return reported_if_null(task, tools->odds);
}

struct player *tools_player(gr_task *task)
{
    const struct run *run = task->state;
    struct tools *tools = tools_of(task);

    if (!tools->player)
        tools->player = player_new(run->effort, (struct odds_cancel){is_cancelled, tools});
    return reported_if_null(task, tools->player);
}

struct sweep *tools_sweep(gr_task *task)
{
    const struct run *run = task->state;
    struct tools *tools = tools_of(task);

    if (!tools->sweep)
        tools->sweep = sweep_new(run->board.rows, run->board.columns);
    return reported_if_null(task, tools->sweep);
}
