/* Hands each task to its mode, solves the original problem, and keeps each thread's scratch. */
#include "modes/mode.h"

#include <stdlib.h>

uint64_t plan(gr_task *task, uint64_t first)
{
    return mode_of(task)->plan(task, first);
}

gr_status solve(gr_task *task)
{
    return mode_of(task)->solve(task);
}

gr_status merge(gr_task *task)
{
    return mode_of(task)->merge ? mode_of(task)->merge(task) : GR_OK;
}

/* The hints have the layout of the field's text, with a digit in place of each dot. A vector kernel
 * counts the mines around many cells at once: see hints/kernel.c. */
gr_status solve_hints(gr_task *task)
{
    const Band *band = &work_of(task)->input.field.band;
    char *hints = allocate_rows(task, band_answered_rows(band), band->columns);

    if (!hints)
        return GR_ERROR;
    band_write_hints(band, state_of(task)->kernel, hints);
    work_of(task)->hints = hints;
    return GR_OK;
}

/* Gives what solve returns when the exact solver ends with `status`, and reports any error. */
gr_status report_odds_status(gr_task *task, OddsStatus status)
{
    if (status == ODDS_OK)
        return GR_OK;
    if (status == ODDS_IMPOSSIBLE)
        return GR_UNSOLVABLE;
    return gr_report(task, status == ODDS_NO_MEMORY ? GR_FAILURE : GR_BAD_INPUT, NULL, "%s",
                     odds_status_text(status));
}

void *new_scratch(gr_task *task)
{
    (void)task;
    return calloc(1, sizeof(Scratch));
}

void free_scratch(void *memory)
{
    Scratch *scratch = memory;

    odds_free(scratch->odds);
    player_free(scratch->player);
    sweep_free(scratch->sweep);
    free(scratch);
}

static bool is_cancelled(void *context)
{
    const Scratch *scratch = context;

    return gr_cancelled(scratch->task);
}

static void *reported_if_null(gr_task *task, void *memory)
{
    if (!memory)
        gr_out_of_memory(task);
    return memory;
}

Odds *scratch_odds(gr_task *task)
{
    Scratch *scratch = task->scratch;

    scratch->task = task;
    if (!scratch->odds)
        scratch->odds = odds_new((OddsCancel){is_cancelled, scratch});
    return reported_if_null(task, scratch->odds);
}

Player *scratch_player(gr_task *task)
{
    Scratch *scratch = task->scratch;

    scratch->task = task;
    if (!scratch->player)
        scratch->player = player_new(state_of(task)->effort, (OddsCancel){is_cancelled, scratch});
    return reported_if_null(task, scratch->player);
}

Sweep *scratch_sweep(gr_task *task, int32_t rows, int32_t columns)
{
    Scratch *scratch = task->scratch;

    if (!scratch->sweep || scratch->sweep->rows != rows || scratch->sweep->columns != columns) {
        sweep_free(scratch->sweep);
        scratch->sweep = sweep_new(rows, columns);
    }
    if (scratch->sweep)
        scratch->sweep->cancel = task->cancel;
    return reported_if_null(task, scratch->sweep);
}
