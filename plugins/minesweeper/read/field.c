/* A field's rows: where they lie if they are clean, and in pieces if they are many. */
#include "reader.h"

#include <stdlib.h>

/* A larger field goes in pieces. A piece and its hints fit in a core's second-level cache. */
enum {
    PIECE_BYTES = 1 << 18
};

static uint64_t smaller(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

/* Clean rows that are at hand stay where they are; any others are gathered one by one. A field
 * that fits in one piece is never split, so none of it is printed unless all of it is sound. */
static void take_rows(gr_task *task, Reader *reader, Band *band)
{
    Body *body = &reader->body;
    const uint64_t line = body->columns + 1;
    const uint64_t rows_left = body->rows - body->rows_read;
    const bool in_pieces =
        body->rows * line > PIECE_BYTES &&
        (!reader->keeps_fields_whole || body->rows * body->columns > POSITION_MAX_CELLS);
    const uint64_t wanted = in_pieces ? smaller(rows_left, PIECE_BYTES / line + 1) : rows_left;
    const gr_text at_hand = gr_peek(task, 1);
    const uint64_t rows = wanted * line <= at_hand.length ? wanted : at_hand.length / line;

    if (rows >= (in_pieces ? 1 : wanted) &&
        reader->kernel->is_clean(at_hand.bytes, rows, body->columns)) {
        gr_advance(task, at_hand.bytes + rows * line);
        body->rows_read += rows;
        body->safe_mark = body->safe_mark ? body->safe_mark : '.';
        band->text = at_hand.bytes;
        band->rows = rows;
    } else {
        band->text = read_rows(task, body, wanted);
        band->rows = wanted;
    }
}

/* Gives a band the two rows before its own. The task that read them may be gone by now. */
static gr_status recall_last_rows(gr_task *task, const Reader *reader, Band *band)
{
    const size_t line = band->columns + 1;
    char *rows = allocate_rows(task, 2, band->columns);

    if (!rows)
        return GR_ERROR;
    memcpy(rows, reader->last_rows, 2 * line);
    band->above_held = reader->body.rows_read > 1 ? rows : NULL;
    band->held = rows + line;
    return GR_OK;
}

static gr_status remember_last_rows(gr_task *task, Reader *reader, const Band *band)
{
    const size_t line = band->columns + 1;
    const char *last = band->text + (band->rows - 1) * line;
    const char *above_last = band->rows > 1 ? last - line : band->held;

    if (!band->held) {
        free(reader->last_rows);
        reader->last_rows = calloc(2, line);
        if (!reader->last_rows)
            return gr_out_of_memory(task);
    }
    if (above_last)
        memcpy(reader->last_rows, above_last, line);
    memcpy(reader->last_rows + line, last, line);
    return GR_OK;
}

gr_status read_field(gr_task *task, Reader *reader, Case *input)
{
    const Body *body = &reader->body;
    Field *field = &input->field;
    Band *band = &field->band;

    input->kind = CASE_FIELD;
    field->rows = body->rows;
    band->columns = body->columns;
    if (body->rows_read > 0) {
        field->first_row = body->rows_read - 1;
        if (recall_last_rows(task, reader, band) != GR_OK)
            return GR_ERROR;
    }
    take_rows(task, reader, band);
    if (!band->text)
        return GR_ERROR;
    band->ends_field = body->rows_read == body->rows;
    task->more = !band->ends_field;
    return band->ends_field ? check_body_ends(task, body) : remember_last_rows(task, reader, band);
}
