/* Finds the first line of each case, and reads the size that it gives. */
#include "lines.h"
#include "marks.h"
#include "tatham.h"

gr_status check_size(gr_task *task, const Header *header)
{
    const char *at = header->line.bytes;

    if (header->rows == 0 || header->columns == 0)
        return gr_error(task, at,
                        "the size needs at least one row and one column; only 0 0 ends the input");
    if (header->rows > FIELD_MOST_ROWS || header->columns > FIELD_MOST_COLUMNS)
        return gr_error(task, at, "the size is past the limit of %d rows and %d columns",
                        FIELD_MOST_ROWS, FIELD_MOST_COLUMNS);
    if (header->kind == HEADER_POSITION &&
        (header->rows * header->columns > POSITION_MAX_CELLS || header->mines >= LARGEST_NUMBER))
        return gr_error(task, at, "the size is past a position's limit of %d cells",
                        POSITION_MAX_CELLS);
    return GR_OK;
}

/* Moves past `rest`, which is what is left of the size's line, and makes ready for the rows. */
static gr_status begin_body(gr_task *task, Reader *reader, Header *header, gr_text rest)
{
    const bool is_field = header->kind == HEADER_FIELD;

    if (header->rows == 0 && header->columns == 0 && !header->is_mine_file)
        header->kind = HEADER_END;
    else if (check_size(task, header) != GR_OK)
        return GR_ERROR;
    gr_skip_line(task, rest);
    reader->in_header = false;
    reader->body = (Body){
        .noun = is_field ? "field" : "position",
        .order = "rows come first, then columns",
        .symbols = is_field ? FIELD_SYMBOLS : POSITION_SYMBOLS,
        .safe_mark = is_field ? '\0' : '.',
        .rows = (uint64_t)header->rows,
        .columns = (uint64_t)header->columns,
    };
    if (header->is_mine_file) {
        reader->body.order = "the width comes first, then the height";
        reader->body.symbols = MINE_FILE_SYMBOLS;
    }
    return GR_OK;
}

/* The host reads a size that is spread over lines, and says what is wrong with a faulty one. */
static gr_status read_unusual_size(gr_task *task, Reader *reader, Header *header)
{
    header->rows = gr_read_integer(task, "the size in rows", 0, FIELD_MOST_ROWS);
    header->columns = gr_read_integer(task, "the size in columns", 0, FIELD_MOST_COLUMNS);
    while (task->status == GR_OK) {
        gr_text rest = gr_peek(task, 1);

        gr_take_any(&rest, GR_SEPARATORS);
        if (gr_next_character(rest) == '\n')
            return begin_body(task, reader, header, (gr_text){rest.bytes, 0});
        if (rest.length == 0 || header->kind == HEADER_POSITION)
            return gr_error(task, header->line.bytes,
                            "the size is ROWS COLUMNS, or ROWS COLUMNS MINES, and nothing more");
        header->kind = HEADER_POSITION;
        header->mines = gr_read_integer(task, "the number of mines", 0, POSITION_MAX_CELLS);
    }
    return task->status;
}

/* A row must not be taken for a title and skipped. One of digits alone may be a size. */
static bool is_row(gr_text line)
{
    return line_count_cells(line, FIELD_SYMBOLS) > 0 ||
           (line_count_cells(line, MINE_FILE_SYMBOLS) > 0 &&
            line_count_cells(line, "012345678") == 0);
}

static gr_status report_stray_row(gr_task *task, const Body *body, gr_text line)
{
    if (body->rows == 0 || body->rows_read < body->rows)
        return gr_error(task, line.bytes, "this row has no size above it, such as 4 4");
    return report_surplus_row(task, body, line);
}

gr_status read_header(gr_task *task, Reader *reader, Header *header)
{
    gr_text line = peek_content(task);
    int64_t numbers[3] = {0};
    int count = line_split_size(line, numbers);

    reader->in_header = true;
    if (count == 0 && !line_is_header(line) && !is_row(line)) {
        gr_skip_titles(task);
        line = peek_content(task);
        count = line_split_size(line, numbers);
    }
    if (line.length == 0)
        return task->status == GR_ERROR ? GR_ERROR : GR_END;
    task->cases[0].at = line.bytes;
    *header = (Header){count == 3 ? HEADER_POSITION : HEADER_FIELD,
                       line,
                       numbers[0],
                       numbers[1],
                       numbers[2],
                       false};
    if (count > 0)
        return begin_body(task, reader, header, line);
    if (line_split_numbers(line, "xx", numbers)) {
        *header = (Header){HEADER_POSITION, line, numbers[1], numbers[0], numbers[2], true};
        return begin_body(task, reader, header, line);
    }
    if (tatham_looks_like_id(line)) {
        header->kind = HEADER_GAME_ID;
        return GR_OK;
    }
    if (is_row(line))
        return report_stray_row(task, &reader->body, line);
    return read_unusual_size(task, reader, header);
}

/* A size with a sign or a fourth number still starts a case, which gets an error of its own. */
static bool is_faulty_size(gr_text line)
{
    int count = 0;

    for (; gr_take(&line, '-'), gr_take_while(&line, gr_is_digit).length > 0; count++)
        gr_take_while(&line, gr_is_separator);
    return count >= 2 && line.length == 0;
}

/* A position's row with spaces looks like such a size. Below a faulty header its length is unknown,
 * so any length counts. */
static bool is_spaced_row(const Reader *reader, gr_text line)
{
    const uint64_t cells = line_count_cells(line, POSITION_SYMBOLS);

    return cells > 0 && (reader->in_header || cells == reader->body.columns);
}

gr_status skip_to_header(gr_task *task, Reader *reader)
{
    if (reader->in_header) {
        const gr_text rest = gr_peek(task, 1);

        if (rest.length > 0)
            gr_skip_line(task, (gr_text){rest.bytes, 0});
    } else {
        skip_rows(task, &reader->body);
    }
    for (gr_text line = peek_content(task); line.length > 0; line = peek_content(task)) {
        if (line_is_header(line) || (is_faulty_size(line) && !is_spaced_row(reader, line)))
            return GR_OK;
        gr_skip_line(task, line);
    }
    return GR_END;
}

int32_t recognise(gr_text bytes, gr_text text)
{
    const gr_text header = take_content(&text);
    const gr_text row = take_content(&text);
    int64_t numbers[3];

    switch (line_split_size(header, numbers)) {
    case 2:
        return line_count_cells(row, FIELD_SYMBOLS) > 0 || marks_show_mine(row);
    case 3:
        return line_count_cells(row, POSITION_SYMBOLS) == (uint64_t)numbers[1] && numbers[1] > 0;
    default:
        return line_split_numbers(header, "xx", numbers) || tatham_recognise(header) ||
               mbf_recognise(bytes);
    }
}
