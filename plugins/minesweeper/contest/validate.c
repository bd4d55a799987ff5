/* Checks a file against the statement. After a violation it goes on from the next size, so that one
 * slip is reported once. */
#include "../read/lines.h"
#include "contest.h"

#include <inttypes.h>

static void check_side(gr_task *task, gr_text *line, const char *name, int64_t least)
{
    const char *at = line->bytes;
    int64_t side = 0;

    gr_take_number(line, LARGEST_NUMBER, &side);
    if (*at == '0' && line->bytes - at > 1)
        gr_error(task, at, "the number of %s has a leading zero", name);
    if (side < least || side > CONTEST_MOST_SIDE)
        gr_error(task, at, "the number of %s must be from 1 to %d", name, CONTEST_MOST_SIDE);
}

/* `line` holds two or three numbers. The host reports tabs and double spaces. */
static void check_size(gr_task *task, gr_text line, bool ends_input)
{
    const size_t plain = strspn(line.bytes, "0123456789 \t");

    if (plain < line.length)
        gr_error(task, line.bytes + plain,
                 "the size must be two numbers with a space between them");
    gr_take_while(&line, gr_is_separator);
    check_side(task, &line, "rows", !ends_input);
    gr_take_while(&line, gr_is_separator);
    check_side(task, &line, "columns", !ends_input);
    gr_take_while(&line, gr_is_separator);
    if (line.length > 0)
        gr_error(task, line.bytes, "nothing may follow the number of columns");
}

static void check_row(gr_task *task, gr_text line, int64_t columns)
{
    const size_t cells = strspn(line.bytes, FIELD_SYMBOLS);

    if (cells < line.length)
        gr_error(task, line.bytes + cells, "a row may hold only '.' and '*'");
    else if (cells != (uint64_t)columns)
        gr_error(task, line.bytes + (cells < (uint64_t)columns ? cells : (size_t)columns),
                 "the row has %zu cells where its size gives %" PRId64, cells, columns);
}

static void check_rows(gr_task *task, int64_t rows, int64_t columns)
{
    int64_t numbers[3];
    int64_t count = 0;
    gr_text line = gr_peek_line(task);

    for (; line.length > 0 && line_split_size(line, numbers) == 0; line = gr_peek_line(task)) {
        if (count++ == rows)
            gr_error(task, line.bytes, "the field has more rows than the %" PRId64 " of its size",
                     rows);
        if (count <= rows)
            check_row(task, line, columns);
        gr_skip_line(task, line);
    }
    if (count < rows)
        gr_error(task, line.bytes, "the field has %" PRId64 " rows where its size gives %" PRId64,
                 count, rows);
}

void contest_validate(gr_task *task)
{
    bool lost = false;

    for (gr_text line = gr_peek_line(task); line.length > 0; line = gr_peek_line(task)) {
        int64_t size[3] = {0};
        const bool is_size = line_split_size(line, size) > 0;
        const bool ends_input = is_size && size[0] == 0 && size[1] == 0;

        if (is_size)
            check_size(task, line, ends_input);
        else if (!lost)
            gr_error(task, line.bytes, "expected the size: two numbers from 1 to %d",
                     CONTEST_MOST_SIDE);
        lost = !is_size;
        gr_skip_line(task, line);
        if (ends_input) {
            line = gr_peek_line(task);
            if (line.length > 0)
                gr_error(task, line.bytes, "nothing may follow the line 0 0");
            return;
        }
        if (is_size)
            check_rows(task, size[0], size[1]);
    }
    gr_error(task, NULL, "the input must end with the line 0 0");
}
