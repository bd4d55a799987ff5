/* Rows as people write them. The host reads what is not plain; this file knows what it means when
 * the rows do not fit their header. */
#include "../memory.h"
#include "marks.h"
#include "text.h"

#include <inttypes.h>

/* Memory beyond this is taken only as fast as rows arrive to fill it. */
enum {
    BYTES_ON_TRUST = 1 << 16
};

static const char *rows_noun(uint64_t count)
{
    return count == 1 ? "row" : "rows";
}

static void report_missing_rows(gr_task *task, const struct grid *grid, gr_text line)
{
    gr_error(task, line.bytes, "%s%s %" PRIu64 "%s %" PRIu64 " %s where %" PRIu64 " %s expected",
             line.length > 0 ? "" : "the input ends inside ", grid->noun, task->number,
             line.length > 0 ? " has" : ":", grid->rows_read, rows_noun(grid->rows_read),
             grid->rows, grid->rows == 1 ? "is" : "are");
}

/* A position's row with spaces can look like a header, such as `1 1 2`. */
static bool starts_next_case(const struct grid *grid, gr_text line)
{
    return line_is_header(line) &&
           (grid->compact || line_count_cells(line, grid->symbols) != grid->columns);
}

/* Says why a line is not the next row, where there is more to say than the host would. */
static bool is_misfit(gr_task *task, const struct grid *grid, gr_text line)
{
    const uint64_t cells = line_count_cells(line, grid->symbols);
    const bool first = grid->rows_read == 0;

    if (first && cells == grid->rows && cells != grid->columns)
        gr_error(task, line.bytes, "%" PRIu64 " %s where %" PRIu64 " %s expected; in the size, %s",
                 cells, cells == 1 ? "cell" : "cells", grid->columns,
                 grid->columns == 1 ? "is" : "are", grid->order);
    else if (first && cells == 0 && line_count_cells(line, FIELD_SYMBOLS) > 0)
        gr_error(task, line.bytes,
                 "this is the row of a field, but a size with three numbers starts a position");
    else if (first && cells == 0 && line_count_cells(line, POSITION_SYMBOLS) == grid->columns)
        gr_error(task, line.bytes,
                 "a field has only '.' and '*'; a position needs the size ROWS COLUMNS MINES");
    return task->status != GR_OK;
}

/* The cells of the next row, or NULL. */
static const char *read_row(gr_task *task, struct grid *grid)
{
    const gr_text line = marks_peek_row(task, grid);
    const bool compact = line.length == grid->columns && /* the line end stops the search */
                         strspn(line.bytes, grid->symbols) == grid->columns;

    if (grid->rows_read == 0)
        grid->compact = compact;
    if (compact) {
        skip_line(task, line);
        return line.bytes;
    }
    if (line.length == 0 || starts_next_case(grid, line)) {
        report_missing_rows(task, grid, line);
        return NULL;
    }

    const char *cells = NULL;

    if (marks_are_gaps(grid))
        cells = marks_read_gaps(task, grid, line);
    else if (!is_misfit(task, grid, line))
        cells = gr_read_grid(task, 1, grid->columns, grid->symbols);
    if (!cells) {
        skip_line(task, line);
        grid->rows_read++;
    }
    return cells;
}

char *read_rows(gr_task *task, struct grid *grid, uint64_t count)
{
    const size_t line = grid->columns + 1;
    char *text = NULL;

    for (uint64_t row = 0, room = 0; row < count; row++, grid->rows_read++) {
        const char *cells = read_row(task, grid);

        if (!cells)
            return NULL;
        if (row == room) {
            room = 4 * room + BYTES_ON_TRUST / line + 1;
            room = room < count ? room : count;

            char *larger = allocate_rows(task, room, grid->columns);

            if (!larger)
                return NULL;
            text = text ? memcpy(larger, text, row * line) : larger;
        }
        memcpy(text + row * line, cells, grid->columns);
        marks_make_plain(grid, text + row * line);
        text[row * line + grid->columns] = '\n';
    }
    return text;
}

gr_status report_surplus_row(gr_task *task, const struct grid *grid, gr_text line)
{
    return gr_error(task, line.bytes,
                    "the %s above has more rows than the %" PRIu64 " that its size gives",
                    grid->noun, grid->rows);
}

gr_status check_grid_ends(gr_task *task, const struct grid *grid)
{
    gr_text rest = gr_peek(task, 0);
    const gr_text line = text_take_line(&rest);

    /* Digits alone may be the next size, or a part of it. */
    if (line_count_cells(line, grid->symbols) != grid->columns || line_is_filler(line) ||
        line_count_cells(line, "012345678") > 0)
        return GR_OK;
    return report_surplus_row(task, grid, line);
}

void skip_rows(gr_task *task, struct grid *grid)
{
    for (; grid->rows_read < grid->rows; grid->rows_read++) {
        const gr_text line = marks_peek_row(task, grid);

        if (line.length == 0 || starts_next_case(grid, line))
            return;
        skip_line(task, line);
    }
}
