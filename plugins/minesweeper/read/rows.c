/* Rows as people write them. The host reads what is not plain; this file knows what it means when
 * the rows do not fit their header. */
#include "lines.h"
#include "marks.h"

#include <inttypes.h>

/* A header may announce more rows than ever come. So only this much is allocated at first, and
 * more as the rows arrive. */
enum {
    FIRST_BYTES = 1 << 16
};

static const char *rows_noun(uint64_t count)
{
    return count == 1 ? "row" : "rows";
}

static void report_missing_rows(gr_task *task, const Body *body, gr_text line)
{
    gr_error(task, line.bytes, "%s%s %" PRIu64 "%s %" PRIu64 " %s where %" PRIu64 " %s expected",
             line.length > 0 ? "" : "the input ends inside ", body->noun, task->number,
             line.length > 0 ? " has" : ":", body->rows_read, rows_noun(body->rows_read),
             body->rows, body->rows == 1 ? "is" : "are");
}

/* A position's row with spaces can look like a header, such as `1 1 2`. */
static bool starts_next_case(const Body *body, gr_text line)
{
    return line_is_header(line) &&
           (body->compact || line_count_cells(line, body->symbols) != body->columns);
}

/* Says why a line is not the next row, where there is more to say than the host would. */
static bool is_misfit(gr_task *task, const Body *body, gr_text line)
{
    const uint64_t cells = line_count_cells(line, body->symbols);
    const bool first = body->rows_read == 0;

    if (first && cells == body->rows && cells != body->columns)
        gr_error(task, line.bytes, "%" PRIu64 " %s where %" PRIu64 " %s expected; in the size, %s",
                 cells, cells == 1 ? "cell" : "cells", body->columns,
                 body->columns == 1 ? "is" : "are", body->order);
    else if (first && cells == 0 && line_count_cells(line, FIELD_SYMBOLS) > 0)
        gr_error(task, line.bytes,
                 "this is the row of a field, but a size with three numbers starts a position");
    else if (first && cells == 0 && line_count_cells(line, POSITION_SYMBOLS) == body->columns)
        gr_error(task, line.bytes,
                 "a field has only '.' and '*'; a position needs the size ROWS COLUMNS MINES");
    return task->status != GR_OK;
}

/* The cells of the next row, or NULL. */
static const char *read_row(gr_task *task, Body *body)
{
    const gr_text line = marks_peek_row(task, body);
    const bool compact = line.length == body->columns && /* the line end stops the search */
                         strspn(line.bytes, body->symbols) == body->columns;

    if (body->rows_read == 0)
        body->compact = compact;
    if (compact) {
        gr_skip_line(task, line);
        return line.bytes;
    }
    if (line.length == 0 || starts_next_case(body, line)) {
        report_missing_rows(task, body, line);
        return NULL;
    }

    const char *cells = NULL;

    if (marks_are_gaps(body))
        cells = marks_read_gaps(task, body, line);
    else if (!is_misfit(task, body, line))
        cells = gr_read_grid(task, 1, body->columns, body->symbols);
    if (!cells) {
        gr_skip_line(task, line);
        body->rows_read++;
    }
    return cells;
}

char *read_rows(gr_task *task, Body *body, uint64_t count)
{
    const size_t line = body->columns + 1;
    char *text = NULL;

    for (uint64_t row = 0, room = 0; row < count; row++, body->rows_read++) {
        const char *cells = read_row(task, body);

        if (!cells)
            return NULL;
        if (row == room) {
            room = 4 * room + FIRST_BYTES / line + 1;
            room = room < count ? room : count;

            char *larger = allocate_rows(task, room, body->columns);

            if (!larger)
                return NULL;
            text = text ? memcpy(larger, text, row * line) : larger;
        }
        memcpy(text + row * line, cells, body->columns);
        marks_make_plain(body, text + row * line);
        text[row * line + body->columns] = '\n';
    }
    return text;
}

void make_position(const Header *header, char *text, Case *input)
{
    uint8_t meanings[128] = {['1'] = 1, 2, 3, 4, 5, 6, 7, 8};
    uint8_t *cells = (uint8_t *)text;

    /* In a .mine file, H is a covered cell, and both M and ? are mines that have been exposed. */
    meanings['F'] = meanings['M'] = POSITION_FLAG;
    meanings['H'] = POSITION_COVERED;
    meanings['?'] = header->is_mine_file ? POSITION_FLAG : POSITION_COVERED;
    input->kind = CASE_POSITION;
    input->position =
        (Position){(int32_t)header->rows, (int32_t)header->columns, header->mines, cells};

    /* The cells take the place of their text, closing up over the line ends. */
    for (int64_t row = 0, columns = header->columns; row < header->rows; row++, text++)
        for (int64_t column = 0; column < columns; column++)
            *cells++ = meanings[(uint8_t)*text++];
}

gr_status read_position(gr_task *task, Reader *reader, const Header *header, Case *input)
{
    char *text = read_rows(task, &reader->body, reader->body.rows);

    if (!text || check_body_ends(task, &reader->body) != GR_OK)
        return GR_ERROR;
    make_position(header, text, input);
    return GR_OK;
}

gr_status report_surplus_row(gr_task *task, const Body *body, gr_text line)
{
    return gr_error(task, line.bytes,
                    "the %s above has more rows than the %" PRIu64 " that its size gives",
                    body->noun, body->rows);
}

gr_status check_body_ends(gr_task *task, const Body *body)
{
    gr_text rest = gr_peek(task, 0);
    const gr_text line = gr_take_line(&rest);

    /* Digits alone may be the next size, or a part of it. */
    if (line_count_cells(line, body->symbols) != body->columns || gr_is_filler(line) ||
        line_count_cells(line, "012345678") > 0)
        return GR_OK;
    return report_surplus_row(task, body, line);
}

void skip_rows(gr_task *task, Body *body)
{
    for (; body->rows_read < body->rows; body->rows_read++) {
        const gr_text line = marks_peek_row(task, body);

        if (line.length == 0 || starts_next_case(body, line))
            return;
        gr_skip_line(task, line);
    }
}
