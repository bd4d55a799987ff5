/* A field as input for gridrun or for another program. read/ describes the formats. */
#include "../read/tatham.h"
#include "show.h"

#include <inttypes.h>

static bool is_mine(const Band *band, size_t cell)
{
    return band->text[cell + cell / band->columns] == '*';
}

static void print_rows(gr_task *task, const Band *band)
{
    gr_printf(task, "%zu %zu\n", band->rows, band->columns);
    gr_write_uncopied(task, band->text, band->rows * (band->columns + 1));
    if (task->number == task->run->generate)
        gr_printf(task, "0 0\n");
}

static void print_mbf(gr_task *task, const Band *band)
{
    uint8_t *bytes = gr_alloc_raw(task, 2 + band->rows * band->columns, 2);
    size_t mines = 0;

    if (!bytes)
        return;
    for (size_t cell = 0; cell < band->rows * band->columns; cell++) {
        bytes[4 + 2 * mines] = (uint8_t)(cell % band->columns);
        bytes[5 + 2 * mines] = (uint8_t)(cell / band->columns);
        mines += is_mine(band, cell);
    }
    bytes[0] = (uint8_t)band->columns;
    bytes[1] = (uint8_t)band->rows;
    bytes[2] = (uint8_t)(mines >> 8);
    bytes[3] = (uint8_t)mines;
    gr_write(task, (const char *)bytes, 4 + 2 * mines);
}

/* The mines are masked, as Mines does it, so that the ID can be handed to a player. */
static void print_game_id(gr_task *task, const Band *band, Cell first_click)
{
    const size_t cells = band->rows * band->columns;
    uint8_t *bitmap = gr_alloc(task, (cells + 7) / 8, 1);

    if (!bitmap)
        return;
    for (size_t cell = 0; cell < cells; cell++)
        bitmap[cell / 8] |= (uint8_t)(is_mine(band, cell) << (7 - cell % 8));
    tatham_mask(bitmap, cells);
    gr_printf(task, "%zux%zu:", band->columns, band->rows);
    if (first_click.row > 0)
        gr_printf(task, "%" PRId32 ",%" PRId32 ",", first_click.column - 1, first_click.row - 1);
    gr_write(task, "m", 1);
    for (size_t digit = 0; digit < (cells + 3) / 4; digit++)
        gr_write(task, &"0123456789abcdef"[bitmap[digit / 2] >> (digit % 2 ? 0 : 4) & 15], 1);
    gr_write(task, "\n", 1);
}

void print_field(gr_task *task)
{
    const State *state = task->state;
    const Field *field = &work_of(task)->input.field;

    if (state->layout == LAYOUT_ID)
        print_game_id(task, &field->band, field->start);
    else if (state->layout == LAYOUT_MBF)
        print_mbf(task, &field->band);
    else
        print_rows(task, &field->band);
}
