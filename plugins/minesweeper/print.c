/* Hands each solved task to its mode to be shown, and prints the answer to the original problem. */
#include "modes/mode.h"

void print(gr_task *task)
{
    mode_of(task)->print(task);
}

const char *const *csv_columns(gr_task *task)
{
    return state_of(task)->mode->columns;
}

void describe(gr_task *task, const gr_record *record)
{
    mode_of(task)->describe(task, record);
}

void draw(gr_task *task, const gr_canvas *canvas)
{
    mode_of(task)->draw(task, canvas);
}

/* Writes "Field #1:" from its end backward, since printf would take longer than the hints of a
 * small field. */
static void print_heading(gr_task *task)
{
    const State *state = task->state;
    const size_t label_length = strlen(state->heading);
    char heading[64];
    char *const end = heading + sizeof heading;
    char *first = end;

    *--first = '\n';
    *--first = ':';
    for (uint64_t number = task->number; number > 0; number /= 10)
        *--first = (char)('0' + number % 10);
    first -= label_length;
    memcpy(first, state->heading, label_length);
    gr_write(task, first, (uint64_t)(end - first));
}

void print_hints(gr_task *task)
{
    const Band *band = &work_of(task)->input.field.band;

    if (task->piece == 0)
        print_heading(task);
    gr_write_uncopied(task, work_of(task)->hints, band_answered_rows(band) * (band->columns + 1));
}
