/* Fields as records, and generated fields as text. */
#include "show.h"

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
static void describe_field(gr_task *task, const gr_record *record, const char *name,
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
    describe_field(task, record, "hints", work_of(task)->hints);
}

void print_generated(gr_task *task)
{
    const Band *band = &work_of(task)->input.field.band;

    gr_printf(task, "%zu %zu\n", band->rows, band->columns);
    gr_write_uncopied(task, band->text, band->rows * (band->columns + 1));
    if (task->number == task->run->generate)
        gr_printf(task, "0 0\n");
}

void describe_generated(gr_task *task, const gr_record *record)
{
    const State *state = task->state;

    describe_field(task, record, "field", work_of(task)->input.field.band.text);
    record->integer(task, "start_row", state->board.start_row + 1);
    record->integer(task, "start_column", state->board.start_column + 1);
    record->boolean(task, "no_guess", state->no_guess);
}
