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

static gr_status report_stray_row(gr_task *task, const Body *body, gr_text line)
{
    if (body->rows == 0 || body->rows_read < body->rows)
        return gr_error(task, line.bytes, "this row has no size above it, such as 4 4");
    return report_surplus_row(task, body, line);
}

static gr_status read_size(gr_task *task, Reader *reader, Header *header, gr_text line)
{
    int64_t numbers[3] = {0};
    const int count = line_split_size(line, numbers);

    if (count > 0)
        *header = (Header){.kind = count == 3 ? HEADER_POSITION : HEADER_FIELD,
                           line,
                           numbers[0],
                           numbers[1],
                           numbers[2]};
    else if (line_split_numbers(line, "xx", numbers))
        *header = (Header){.kind = HEADER_POSITION, line, numbers[1], numbers[0], numbers[2], true};
    else
        return GR_END;
    task->cases[0].at = line.bytes;
    return begin_body(task, reader, header, line);
}

static gr_status read_json_value(gr_task *task, Reader *reader, Header *header)
{
    *header = (Header){.kind = HEADER_JSON, .value = json_next(task, reader)};
    if (!header->value)
        return task->status == GR_OK ? GR_END : task->status;
    task->cases[0].at = header->value->at;
    return GR_OK;
}

/* What is left when a case starts neither with a plain size nor with JSON. */
static gr_status read_other_header(gr_task *task, Reader *reader, Header *header, gr_text line)
{
    const gr_tatham *tatham = gr_host_extension(task, GR_TATHAM_ID);

    task->cases[0].at = line.bytes;
    if (line_is_row(line))
        return report_stray_row(task, &reader->body, line);
    *header = (Header){.kind = HEADER_TATHAM, .game = tatham->read(task, TATHAM_NAME)};
    if (header->game || task->status != GR_OK)
        return task->status;
    *header = (Header){.kind = HEADER_FIELD, line};
    return read_unusual_size(task, reader, header);
}

/* read_size() and read_json_value() return GR_END if what comes next is not of their kind. */
gr_status read_header(gr_task *task, Reader *reader, Header *header)
{
    gr_status status = reader->in_json ? read_json_value(task, reader, header) : GR_END;

    reader->in_header = true;
    if (status != GR_END)
        return status;

    gr_text line = peek_content(task);

    if ((status = read_size(task, reader, header, line)) != GR_END)
        return status;
    if (!line_is_row(line)) /* a stray row is no title */
        gr_skip_titles(task);
    if ((status = read_json_value(task, reader, header)) != GR_END)
        return status;
    line = peek_content(task);
    if (line.length == 0)
        return task->status == GR_ERROR ? GR_ERROR : GR_END;
    status = read_size(task, reader, header, line);
    return status != GR_END ? status : read_other_header(task, reader, header, line);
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
    gr_text header = take_content(&text);
    gr_tatham_game game;
    const gr_text row = take_content(&text);
    int64_t numbers[3];

    switch (line_split_size(header, numbers)) {
    case 2:
        return line_count_cells(row, FIELD_SYMBOLS) > 0 || marks_show_mine(row);
    case 3:
        return line_count_cells(row, POSITION_SYMBOLS) == (uint64_t)numbers[1] && numbers[1] > 0;
    default:
        return line_split_numbers(header, "xx", numbers) || mbf_recognise(bytes) ||
               (gr_tatham_find(&header, &game) && tatham_is_mines(&game));
    }
}
