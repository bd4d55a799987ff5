/* The rows of fields and of positions. */
#include "../jobs/job.h"
#include "../memory.h"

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
static void take_rows(gr_task *task, struct grid *grid, struct band *band)
{
    const struct run *run = task->state;
    const uint64_t line = grid->columns + 1;
    const uint64_t rows_left = grid->rows - grid->rows_read;
    const bool in_pieces = grid->rows * line > PIECE_BYTES;
    const uint64_t wanted = in_pieces ? smaller(rows_left, PIECE_BYTES / line + 1) : rows_left;
    const gr_text at_hand = gr_peek(task, 1);
    const uint64_t rows = wanted * line <= at_hand.length ? wanted : at_hand.length / line;

    if (rows >= (in_pieces ? 1 : wanted) &&
        run->kernel->is_clean(at_hand.bytes, rows, grid->columns)) {
        gr_advance(task, at_hand.bytes + rows * line);
        grid->rows_read += rows;
        grid->safe_mark = grid->safe_mark ? grid->safe_mark : '.';
        band->text = at_hand.bytes;
        band->rows = rows;
    } else {
        band->text = read_rows(task, grid, wanted);
        band->rows = wanted;
    }
}

/* Gives a band the two rows before its own. The task that read them may be gone by now. */
static gr_status recall_last_rows(gr_task *task, const struct reader *reader, struct band *band)
{
    const size_t line = band->columns + 1;
    char *rows = allocate_rows(task, 2, band->columns);

    if (!rows)
        return GR_ERROR;
    memcpy(rows, reader->last_rows, 2 * line);
    band->above_held = reader->grid.rows_read > 1 ? rows : NULL;
    band->held = rows + line;
    return GR_OK;
}

static gr_status remember_last_rows(gr_task *task, struct reader *reader, const struct band *band)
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

gr_status read_field(gr_task *task)
{
    struct reader *reader = &((struct run *)task->state)->reader;
    struct grid *grid = &reader->grid;
    struct field_job *field = &job_of(task)->field;
    struct band *band = &field->band;

    job_of(task)->kind = &hints_job;
    field->rows = grid->rows;
    band->columns = grid->columns;
    if (grid->rows_read > 0) {
        field->first_row = grid->rows_read - 1;
        if (recall_last_rows(task, reader, band) != GR_OK)
            return GR_ERROR;
    }
    take_rows(task, grid, band);
    if (!band->text)
        return GR_ERROR;
    band->ends_field = grid->rows_read == grid->rows;
    task->more = !band->ends_field;
    return band->ends_field ? check_grid_ends(task, grid) : remember_last_rows(task, reader, band);
}

gr_status read_position(gr_task *task, int64_t mines, const uint8_t *meanings)
{
    struct run *run = task->state;
    struct grid *grid = &run->reader.grid;
    char *text = read_rows(task, grid, grid->rows);
    uint8_t *cells = (uint8_t *)text;

    if (!text || check_grid_ends(task, grid) != GR_OK)
        return GR_ERROR;
    job_of(task)->kind = run->mode == MODE_MOVES ? &move_job : &chances_job;
    job_of(task)->position.position = (struct position){
        .rows = (int32_t)grid->rows,
        .columns = (int32_t)grid->columns,
        .mines = mines,
        .cells = cells,
    };

    /* The cells take the place of their text, closing up over the line ends. */
    for (uint64_t row = 0, columns = grid->columns; row < grid->rows; row++, text++)
        for (uint64_t column = 0; column < columns; column++)
            *cells++ = meanings[(uint8_t)*text++];
    return GR_OK;
}
