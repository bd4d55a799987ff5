/* The exercise's format: the number of rows, the number of columns, and the heights. */
#include <inttypes.h>
#include <math.h>

#include "../measure/plan.h"
#include "text.h"

/* A semicolon that only ends a row, as in MATLAB, does not count. */
static bool separates_by_semicolons(gr_text line)
{
    const char *const semicolon = memchr(line.bytes, ';', line.length);
    if (!semicolon)
        return false;
    gr_text rest = gr_text_from(line, semicolon);
    return next_word(&rest, ',').length > 0;
}

static gr_text peek_past_rules(gr_task *task)
{
    gr_text text = peek_at_word(task, ',');
    for (; text.length > 0 && gr_is_ruling(first_line(text)); text = peek_at_word(task, ','))
        gr_advance(task, gr_text_end(first_line(text)));
    return text;
}

/* Skips titles, rules and the empty rows of a spreadsheet, which may come in any order. */
static gr_text peek_at_header(gr_task *task)
{
    for (const char *before = NULL;;) {
        gr_skip_titles(task);
        const gr_text text = peek_past_rules(task);
        if (text.length == 0 || text.bytes == before)
            return text;
        before = text.bytes;
    }
}

/* Other exercises close their input with `0 0`. After two columns it could be a row too many. */
static bool is_closing_line(gr_text line, const Frame *previous)
{
    return previous->columns != 0 && previous->columns != 2 && count_words(line, ',') == 2 &&
           gr_text_is_word(next_word(&line, ','), "0") &&
           gr_text_is_word(next_word(&line, ','), "0");
}

static gr_status read_size(gr_task *task, Frame *grid)
{
    const int64_t rows = gr_read_integer(task, "the number of rows", 1, MAX_ROWS);
    const int64_t columns = gr_read_integer(task, "the number of columns", 1, MAX_COLUMNS);
    *grid = frame_unplaced((uint64_t)rows, (uint64_t)columns);
    return task->status;
}

/* Settles the comma's role by the first line of heights, and returns how many that line holds. */
static uint64_t inspect_first_row(gr_task *task, const Frame *grid, HeightSyntax *syntax)
{
    const gr_text line = first_line(peek_past_rules(task));
    if (line.length == 0)
        return 0;
    syntax->is_table = memchr(line.bytes, '|', line.length);
    if (separates_by_semicolons(line))
        syntax->comma = ' ';
    const uint64_t words = count_words(line, syntax->comma);
    if (grid->rows != grid->columns && grid->rows > 1 && grid->columns > 1 && words == grid->rows)
        gr_warn(task, line.bytes,
                "this line has as many heights as the grid has rows: the header is read as rows, "
                "then columns");
    return words;
}

gr_status plain_begin(gr_task *task, PlainLayout *layout, Frame *grid, HeightSyntax *syntax)
{
    const bool shares_line = layout->words_left > 0;
    gr_text text = shares_line ? peek_at_word(task, ',') : peek_at_header(task);
    if (text.length == 0)
        return task->status == GR_ERROR ? GR_ERROR : GR_END;

    if (!shares_line) {
        const gr_text line = first_line(text);
        if (is_closing_line(line, grid)) {
            gr_advance(task, gr_text_end(line));
            if (peek_at_header(task).length > 0)
                gr_error(task, line.bytes, "a size of 0 0 ends the input, but more follows");
            return task->status == GR_ERROR ? GR_ERROR : GR_END;
        }
        *syntax =
            (HeightSyntax){.comma = separates_by_semicolons(line) ? ' ' : ',', .no_data = NAN};
        const uint64_t words = count_words(line, syntax->comma);
        if (layout->header_words == 2 && words > 2)
            return heights_refuse_surplus(task, grid, NULL, next_word(&text, ','));
        layout->header_words = words;
    }
    if (read_size(task, grid) != GR_OK)
        return GR_ERROR;
    layout->has_row_lines =
        layout->header_words <= 2 && inspect_first_row(task, grid, syntax) == grid->columns;
    return task->status == GR_ERROR ? GR_ERROR : GR_OK;
}

/* The number of words in the grid that `text` starts with, or UINT64_MAX if it starts with none. */
static uint64_t words_in_grid(gr_text text)
{
    double rows, columns;
    if (!number_parse(next_word(&text, ','), &rows) ||
        !number_parse(next_word(&text, ','), &columns) || !(rows >= 1 && rows <= MAX_ROWS) ||
        !(columns >= 1 && columns <= MAX_COLUMNS) || rows != floor(rows) ||
        columns != floor(columns))
        return UINT64_MAX;
    return 2 + (uint64_t)rows * (uint64_t)columns;
}

/* A grid that lacks heights has swallowed the next grid's header. So that --keep-going finds that
 * header, this leaves the reader at the short row, unless rows could be mistaken for headers. */
static gr_status refuse_surplus(gr_task *task, const Frame *grid, const HeightText *cut,
                                gr_text surplus)
{
    const OddRow row = heights_find_odd_row(grid, cut);
    const gr_text last = cut->last_span->text;
    const bool goes_back = row.words > 0 && row.words < grid->columns && grid->columns > 2 &&
                           (uintptr_t)row.line.bytes - (uintptr_t)last.bytes < last.length;
    gr_advance(task, goes_back ? row.line.bytes : surplus.bytes);
    return heights_refuse_surplus(task, grid, cut, surplus);
}

/* The count can come out right by chance, with heights that were meant as the next header. */
static void doubt_last_row(gr_task *task, const Frame *grid, const HeightText *cut)
{
    const gr_text last = cut->last_span->text;
    const char *const newline = memrchr(last.bytes, '\n', last.length);
    if (!newline || count_words(gr_text_from(last, newline), cut->syntax.comma) == grid->columns)
        return;
    const OddRow row = heights_find_odd_row(grid, cut);
    if (row.words > 0)
        gr_warn(task, row.line.bytes,
                "this line does not hold one row, as the others do: heights are taken in order, "
                "wherever the lines end");
}

/* Another grid may follow on the line only if this one, too, stood on it from its header on. */
gr_status plain_end(gr_task *task, PlainLayout *layout, const Frame *grid, const HeightText *cut)
{
    const uint64_t words = 2 + grid->rows * grid->columns;
    const uint64_t on_line = layout->words_left > 0 ? layout->words_left : layout->header_words;
    const gr_text text = gr_text_from(gr_peek(task, 0), gr_text_end(cut->last_span->text));
    layout->words_left = on_line > words ? on_line - words : 0;
    if (layout->words_left == 0 || words_in_grid(text) > layout->words_left) {
        layout->words_left = 0;
        gr_text rest = first_line(text);
        const gr_text surplus = next_word(&rest, cut->syntax.comma);
        if (surplus.length > 0)
            return refuse_surplus(task, grid, cut, surplus);
        if (layout->has_row_lines)
            doubt_last_row(task, grid, cut);
    }
    gr_advance(task, text.bytes);
    return GR_OK;
}

static bool is_header(gr_text line)
{
    return count_words(line, ',') == 2 && words_in_grid(line) != UINT64_MAX;
}

/* `text` from the first word after its first line. */
static gr_text after_first_line(gr_text text)
{
    gr_text rest = gr_text_from(text, gr_text_end(first_line(text)));
    return gr_text_from(text, next_word(&rest, ',').bytes);
}

/* Does `text` start with a header, and then a row that fits it? */
static bool opens_grid(gr_text text)
{
    gr_text header = first_line(text);
    double columns;
    if (!is_header(header))
        return false;
    next_word(&header, ',');
    return number_parse(next_word(&header, ','), &columns) &&
           columns == (double)count_words(first_line(after_first_line(text)), ',');
}

/* The line at fault is the next header itself if a whole row was missing. */
gr_status plain_recover(gr_task *task, PlainLayout *layout)
{
    *layout = (PlainLayout){0};
    gr_text text = gr_peek(task, 1);
    if (text.length > 0 && text.bytes[-1] == '\n' && opens_grid(text) &&
        !opens_grid(after_first_line(text)))
        return GR_OK;
    while (text.length > 0) {
        gr_advance(task, gr_text_end(first_line(text)));
        text = peek_at_word(task, ',');
        if (text.length > 0 && is_header(first_line(text)))
            return GR_OK;
    }
    return GR_END;
}

/* The first row tells it from the other puzzles: their symbols are not separate numbers, or do not
 * match the header so. */
bool plain_recognise(gr_text text)
{
    const gr_text header = first_line(text);
    const char comma = separates_by_semicolons(header) ? ' ' : ',';
    const uint64_t words = words_in_grid(text), on_first_line = count_words(header, comma);
    if (words == UINT64_MAX || on_first_line == 1)
        return false;
    if (on_first_line > 2)
        return on_first_line == words;

    gr_text row = first_line(after_first_line(text));
    const bool has_row = row.length > 0;
    double height;
    for (gr_text word = next_word(&row, comma); word.length > 0; word = next_word(&row, comma))
        if (!number_parse(word, &height))
            return false;
    return has_row;
}
