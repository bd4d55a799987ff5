/* Fields as records, and whether they need a guess. */
#include "show.h"

#include <inttypes.h>
#include <stdlib.h>

/* Whole fields are described on many threads at once, so each has a counter of its own. The pieces
 * of a field come one at a time, and share the state's. */
static ClickCounter *counter_for(gr_task *task, size_t columns)
{
    State *state = task->state;

    if (task->piece > 0)
        return state->clicks;

    ClickCounter *counter = click_counter_new(columns);

    if (task->more) {
        free(state->clicks);
        state->clicks = counter;
    }
    return counter;
}

/* Describes `text`, which is the field's hints or its cells, as a list of rows called `name`. */
static void describe_rows(gr_task *task, const gr_record *record, const char *name,
                          const char *text)
{
    const Field *field = &work_of(task)->input.field;
    const size_t columns = field->band.columns;
    ClickCounter *counter = counter_for(task, columns);

    if (!counter) {
        gr_out_of_memory(task);
        return;
    }
    if (task->piece == 0) {
        record->integer(task, "rows", (int64_t)field->rows);
        record->integer(task, "columns", (int64_t)columns);
        record->list(task, name);
    }
    for (size_t row = 0; row < band_answered_rows(&field->band); row++) {
        record->text(task, NULL, text + row * (columns + 1), columns);
        click_counter_add_row(counter, work_of(task)->hints + row * (columns + 1));
    }
    if (task->more)
        return;

    const ClickTotals totals = click_counter_totals(counter);

    if (task->piece == 0)
        free(counter);
    record->close(task);
    record->integer(task, "mines", (int64_t)totals.mines);
    record->integer(task, "openings", (int64_t)totals.openings);
    record->integer(task, "3bv", (int64_t)totals.clicks);
}

void describe_hints(gr_task *task, const gr_record *record)
{
    describe_rows(task, record, "hints", work_of(task)->hints);
}

void describe_field(gr_task *task, const gr_record *record)
{
    const Field *field = &work_of(task)->input.field;

    describe_rows(task, record, "field", field->band.text);
    if (field->start.row > 0) {
        record->integer(task, "start_row", field->start.row);
        record->integer(task, "start_column", field->start.column);
    }
}

void describe_generated(gr_task *task, const gr_record *record)
{
    describe_field(task, record);
    record->boolean(task, "no_guess", state_of(task)->no_guess);
}

const char *verdict_text(const gr_task *task, char text[static TEXT_ROOM])
{
    const Verdict *verdict = &work_of(task)->verdict;
    const Cell first = work_of(task)->input.field.start;

    if (verdict->starts_on_mine)
        (void)snprintf(text, TEXT_ROOM, "no: the start %" PRId32 ",%" PRId32 " is a mine",
                       first.row, first.column);
    else if (verdict->safe_left > 0)
        (void)snprintf(text, TEXT_ROOM,
                       "no: logic from %" PRId32 ",%" PRId32 " leaves %" PRId32 " safe %s covered",
                       first.row, first.column, verdict->safe_left,
                       verdict->safe_left == 1 ? "cell" : "cells");
    else
        (void)snprintf(text, TEXT_ROOM,
                       "yes: it can be won from %" PRId32 ",%" PRId32 " without a guess", first.row,
                       first.column);
    return text;
}

void print_verdict(gr_task *task)
{
    char text[TEXT_ROOM];

    gr_printf(task, "%s\n", verdict_text(task, text));
}

void describe_verdict(gr_task *task, const gr_record *record)
{
    const Verdict *verdict = &work_of(task)->verdict;

    describe_field(task, record);
    record->boolean(task, "no_guess", !verdict->starts_on_mine && verdict->safe_left == 0);
    record->integer(task, "safe_cells_left", verdict->safe_left);
}
