/* The kata: a field's hints. */
#include "../memory.h"
#include "../show/pictures.h"
#include "job.h"

#include <stdlib.h>

gr_status field_solve(gr_task *task)
{
    const struct run *run = task->state;
    struct field_job *field = &job_of(task)->field;
    char *hints = allocate_rows(task, band_answered_rows(&field->band), field->band.columns);

    if (!hints)
        return GR_ERROR;
    band_write_hints(&field->band, run->kernel, hints);
    field->hints = hints;
    return GR_OK;
}

/* By hand, since printf would take longer than the hints of a small field. */
static void print_heading(gr_task *task)
{
    const struct run *run = task->state;
    const size_t label_length = strlen(run->heading);
    char heading[64];
    char *const end = heading + sizeof heading;
    char *first = end;

    *--first = '\n';
    *--first = ':';
    for (uint64_t number = task->number; number > 0; number /= 10)
        *--first = (char)('0' + number % 10);
    first -= label_length;
    memcpy(first, run->heading, label_length);
    gr_write(task, first, (uint64_t)(end - first));
}

static void print(gr_task *task)
{
    const struct field_job *field = &job_of(task)->field;

    if (task->piece == 0)
        print_heading(task);
    gr_write_uncopied(task, field->hints,
                      band_answered_rows(&field->band) * (field->band.columns + 1));
}

/* Whole fields are described on many threads at once, and each has a counter of its own. Pieces
 * come one at a time, and share the run's. */
static struct click_counter *counter_for(gr_task *task, size_t columns)
{
    struct run *run = task->state;

    if (task->piece > 0)
        return run->clicks;

    struct click_counter *counter = click_counter_new(columns);

    if (task->more) {
        free(run->clicks);
        run->clicks = counter;
    }
    return counter;
}

void field_describe(gr_task *task, const gr_record *record, const char *name, const char *text)
{
    const struct field_job *field = &job_of(task)->field;
    const size_t columns = field->band.columns;
    struct click_counter *counter = counter_for(task, columns);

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
        click_counter_add_row(counter, field->hints + row * (columns + 1));
    }
    if (task->more)
        return;

    const struct click_totals totals = click_counter_totals(counter);

    if (task->piece == 0)
        free(counter);
    record->close(task);
    record->integer(task, "mines", (int64_t)totals.mines);
    record->integer(task, "openings", (int64_t)totals.openings);
    record->integer(task, "3bv", (int64_t)totals.clicks);
}

static void describe(gr_task *task, const gr_record *record)
{
    field_describe(task, record, "hints", job_of(task)->field.hints);
}

const struct job_kind hints_job = {
    .solve = field_solve,
    .print = print,
    .describe = describe,
    .draw = draw_field,
};
