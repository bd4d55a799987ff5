/* The first line of a case tells its format. */
#include "../jobs/job.h"
#include "../memory.h"
#include "marks.h"
#include "tatham.h"
#include "text.h"

#define OPEN_CELLS                                                                                 \
    ['1'] = 1, ['2'] = 2, ['3'] = 3, ['4'] = 4, ['5'] = 5, ['6'] = 6, ['7'] = 7, ['8'] = 8

struct position_format {
    const char *order, *symbols;
    uint8_t meanings[128];
};

static const char rows_first[] = "rows come first, then columns";

static const struct position_format own_format = {
    rows_first,
    POSITION_SYMBOLS,
    {OPEN_CELLS, ['?'] = POSITION_COVERED, ['F'] = POSITION_FLAG},
};

/* There, '?' is a mine that has been exposed. */
static const struct position_format mine_file_format = {
    "the width comes first, then the height",
    POSITION_SYMBOLS "H",
    {OPEN_CELLS, ['H'] = POSITION_COVERED, ['F'] = POSITION_FLAG, ['?'] = POSITION_FLAG},
};

/* What a header says. It has `count` of these numbers. */
struct size {
    const char *at;
    int count;
    int64_t rows, columns, mines;
};

static struct reader *reader_of(const gr_task *task)
{
    return &((struct run *)task->state)->reader;
}

static gr_status check_size(gr_task *task, const struct size *size)
{
    if (size->rows == 0 || size->columns == 0)
        return gr_error(task, size->at,
                        "the size needs at least one row and one column; only 0 0 ends the input");
    if (size->rows > FIELD_MOST_ROWS || size->columns > FIELD_MOST_COLUMNS)
        return gr_error(task, size->at, "the size is past the limit of %d rows and %d columns",
                        FIELD_MOST_ROWS, FIELD_MOST_COLUMNS);
    if (size->count == 3 &&
        (size->rows * size->columns > POSITION_MAX_CELLS || size->mines >= TEXT_LARGEST_NUMBER))
        return gr_error(task, size->at, "the size is past a position's limit of %d cells",
                        POSITION_MAX_CELLS);
    if (size->count == 2 && ((const struct run *)task->state)->mode == MODE_MOVES)
        return gr_error(task, size->at,
                        "--moves needs a position, whose size is ROWS COLUMNS MINES; this is a "
                        "field, with its mines in view");
    return GR_OK;
}

/* `line` is what is left of the header. `format` matters if that announces a position. */
static gr_status read_grid(gr_task *task, gr_text line, const struct size *size,
                           const struct position_format *format)
{
    struct reader *reader = reader_of(task);
    const bool is_field = size->count == 2;

    if (check_size(task, size) != GR_OK)
        return GR_ERROR;
    skip_line(task, line);
    reader->in_header = false;
    reader->grid = (struct grid){
        .noun = is_field ? "field" : "position",
        .order = format->order,
        .symbols = is_field ? FIELD_SYMBOLS : format->symbols,
        .safe_mark = is_field ? '\0' : '.',
        .rows = (uint64_t)size->rows,
        .columns = (uint64_t)size->columns,
    };
    return is_field ? read_field(task) : read_position(task, size->mines, format->meanings);
}

/* Nothing after 0 0 is read, or waited for. But two files that were joined should not lose the
 * second in silence. */
static gr_status end_input(gr_task *task, gr_text line)
{
    skip_line(task, line);

    gr_text rest = gr_peek(task, 0);
    const gr_text next = text_take_line(&rest);

    if (line_is_header(next))
        gr_warn(task, next.bytes, "0 0 has ended the input, so the rest is not read");
    return GR_END;
}

static gr_status read_sized_case(gr_task *task, gr_text line, const struct size *size)
{
    if (size->rows == 0 && size->columns == 0)
        return end_input(task, line);
    return read_grid(task, line, size, &own_format);
}

/* The host reads a size that is spread over lines, and says what is wrong with a faulty one. */
static gr_status read_unusual_size(gr_task *task, const char *at)
{
    struct size size = {.at = at, .count = 2};

    size.rows = gr_read_integer(task, "the size in rows", 0, FIELD_MOST_ROWS);
    size.columns = gr_read_integer(task, "the size in columns", 0, FIELD_MOST_COLUMNS);
    while (task->status == GR_OK) {
        gr_text rest = gr_peek(task, 1);

        text_take_separators(&rest);
        if (rest.length == 0)
            break;
        if (*rest.bytes == '\n')
            return read_sized_case(task, (gr_text){rest.bytes, 0}, &size);
        if (size.count++ == 3)
            break;
        size.mines = gr_read_integer(task, "the number of mines", 0, POSITION_MAX_CELLS);
    }
    if (task->status != GR_OK)
        return task->status;
    return gr_error(task, at, "the size is ROWS COLUMNS, or ROWS COLUMNS MINES, and nothing more");
}

static gr_status read_tatham_id(gr_task *task, gr_text line)
{
    const struct tatham_id id = tatham_parse(line);
    const struct size size = {.at = line.bytes, .count = 2, .rows = id.rows, .columns = id.columns};

    if (id.fault)
        return gr_error(task, id.fault_at, "%s", id.fault);
    if (check_size(task, &size) != GR_OK)
        return GR_ERROR;

    char *text = allocate_rows(task, (size_t)id.rows, (size_t)id.columns);

    if (!text)
        return GR_ERROR;
    if (!tatham_decode(&id, text))
        return gr_out_of_memory(task);
    skip_line(task, line);
    job_of(task)->kind = &hints_job;
    job_of(task)->field = whole_field(text, (size_t)id.rows, (size_t)id.columns);
    return GR_OK;
}

/* Such a line must not be taken for a title and skipped. */
static bool is_row(gr_text line)
{
    return line_count_cells(line, FIELD_SYMBOLS) > 0 ||
           (line_count_cells(line, POSITION_SYMBOLS "H") > 0 &&
            line_count_cells(line, "012345678") == 0);
}

static gr_status report_stray_row(gr_task *task, gr_text line)
{
    const struct grid *grid = &reader_of(task)->grid;

    if (grid->rows == 0 || grid->rows_read < grid->rows)
        return gr_error(task, line.bytes, "this row has no size above it, such as 4 4");
    return report_surplus_row(task, grid, line);
}

static gr_status read_case(gr_task *task)
{
    gr_text line = peek_content(task);
    int64_t numbers[3] = {0};
    int count = line_split_size(line, numbers);

    if (count == 0 && !line_is_header(line) && !is_row(line)) {
        gr_skip_titles(task);
        line = peek_content(task);
        count = line_split_size(line, numbers);
    }
    if (line.length == 0)
        return task->status == GR_ERROR ? GR_ERROR : GR_END;
    task->cases[0].at = line.bytes;
    if (count > 0)
        return read_sized_case(
            task, line, &(struct size){line.bytes, count, numbers[0], numbers[1], numbers[2]});
    if (line_split_mine_size(line, numbers))
        return read_grid(task, line,
                         &(struct size){line.bytes, 3, numbers[1], numbers[0], numbers[2]},
                         &mine_file_format);
    if (tatham_looks_like_id(line))
        return read_tatham_id(task, line);
    return is_row(line) ? report_stray_row(task, line) : read_unusual_size(task, line.bytes);
}

gr_status reader_parse(gr_task *task)
{
    struct reader *reader = reader_of(task);

    task->blank_lines = ((const struct run *)task->state)->mode == MODE_SOLVE;
    if (task->piece > 0)
        return read_field(task);
    if (reader->input == INPUT_SPENT)
        return GR_END;
    if (reader->input == INPUT_UNSEEN) {
        const gr_status status = read_mbf(task);

        reader->input = status == GR_END ? INPUT_TEXT : INPUT_SPENT;
        if (status != GR_END)
            return status;
    }
    reader->in_header = true;
    return read_case(task);
}

/* A size with a sign or a fourth number still starts a case, which needs its place in the output.
 */
static bool is_faulty_size(gr_text line)
{
    int64_t number = 0;
    int count = 0;

    for (; text_take(&line, '-'), text_take_number(&line, &number); count++)
        text_take_separators(&line);
    return count >= 2 && line.length == 0;
}

/* Below a faulty header, nothing says how long the rows of a position are. */
static bool is_spaced_row(const struct reader *reader, gr_text line)
{
    const uint64_t cells = line_count_cells(line, POSITION_SYMBOLS);

    return cells > 0 && (reader->in_header || cells == reader->grid.columns);
}

gr_status reader_recover(gr_task *task)
{
    struct reader *reader = reader_of(task);

    if (reader->input == INPUT_SPENT)
        return GR_END;
    if (reader->in_header) {
        const gr_text rest = gr_peek(task, 1);

        if (rest.length > 0)
            skip_line(task, (gr_text){rest.bytes, 0});
    } else {
        skip_rows(task, &reader->grid);
    }
    for (gr_text line = peek_content(task); line.length > 0; line = peek_content(task)) {
        if (line_is_header(line) || (is_faulty_size(line) && !is_spaced_row(reader, line)))
            return GR_OK;
        skip_line(task, line);
    }
    return GR_END;
}

int32_t reader_recognise(gr_text bytes, gr_text text)
{
    const gr_text header = text_take_content(&text);
    const gr_text row = text_take_content(&text);
    int64_t numbers[3];

    switch (line_split_size(header, numbers)) {
    case 2:
        return line_count_cells(row, FIELD_SYMBOLS) > 0 || marks_show_mine(row);
    case 3:
        return line_count_cells(row, POSITION_SYMBOLS) == (uint64_t)numbers[1] && numbers[1] > 0;
    default:
        return line_split_mine_size(header, numbers) || tatham_recognise(header) ||
               mbf_recognise(bytes);
    }
}
