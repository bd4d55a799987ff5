#include "marks.h"

#include "lines.h"

#include <inttypes.h>

static const struct {
    char mark;
    const char *symbols;
} spellings[] = {{'.', FIELD_SYMBOLS}, {'-', "-*"}, {'_', "_*"},
                 {'0', "0*"},          {',', "*"},  {';', "*"}};

static bool is_gap_mark(char mark)
{
    return mark == ',' || mark == ';';
}

bool marks_are_gaps(const Body *body)
{
    return is_gap_mark(body->safe_mark);
}

static uint64_t count_of(gr_text line, char wanted)
{
    uint64_t count = 0;

    for (uint64_t i = 0; i < line.length; i++)
        count += line.bytes[i] == wanted;
    return count;
}

/* Whether a line is a whole row in this spelling, with a safe cell. */
static bool spells_row(gr_text line, uint64_t columns, char mark, const char *symbols)
{
    const uint64_t marks = count_of(line, mark);

    if (!is_gap_mark(mark))
        return marks > 0 && line_count_cells(line, symbols) == columns;

    const uint64_t mines = count_of(line, '*');

    return marks > 0 && marks + 1 == columns && mines < columns &&
           marks + mines + count_of(line, ' ') + count_of(line, '"') == line.length;
}

/* A line of dashes or commas above a row of dots is a ruling, or a spreadsheet's empty row. */
static bool dots_follow(gr_task *task)
{
    gr_text rest = gr_peek(task, 0);

    return count_of(take_content(&rest), '.') > 0;
}

static void settle_mark(gr_task *task, Body *body, gr_text line)
{
    const bool may_end_input = body->columns == 2 && line_is_header(line);

    if (may_end_input || (gr_is_filler(line) && dots_follow(task)))
        return;
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        if (spells_row(line, body->columns, spellings[i].mark, spellings[i].symbols)) {
            body->safe_mark = spellings[i].mark;
            body->symbols = spellings[i].symbols;
            return;
        }
    }
}

gr_text marks_peek_row(gr_task *task, Body *body)
{
    gr_text line = gr_peek_line(task);

    for (; line.length > 0; line = gr_peek_line(task)) {
        if (!body->safe_mark)
            settle_mark(task, body, line);
        if (!gr_is_filler(line) || spells_row(line, body->columns, body->safe_mark, body->symbols))
            break;
        gr_skip_line(task, line);
    }
    return line;
}

const char *marks_read_gaps(gr_task *task, const Body *body, gr_text line)
{
    const uint64_t count = count_of(line, body->safe_mark) + 1;

    if (count != body->columns) {
        gr_error(task, line.bytes, "%" PRIu64 " %s where %" PRIu64 " are expected", count,
                 count == 1 ? "cell" : "cells", body->columns);
        return NULL;
    }

    char *cells = gr_alloc_raw(task, count, 1);

    if (!cells)
        return NULL;
    memset(cells, '.', count);
    for (uint64_t i = 0, column = 0; i < line.length; i++) {
        if (line.bytes[i] == body->safe_mark) {
            column++;
        } else if (line.bytes[i] == '*' && cells[column] == '.') {
            cells[column] = '*';
        } else if (line.bytes[i] != ' ' && line.bytes[i] != '"') {
            gr_error(task, line.bytes + i, "in this field a cell is either empty or one '*'");
            return NULL;
        }
    }
    gr_skip_line(task, line);
    return cells;
}

bool marks_show_mine(gr_text line)
{
    return count_of(line, '*') > 0 && line_count_cells(line, "*.-_0") > 0;
}

void marks_make_plain(const Body *body, char *cells)
{
    if (body->safe_mark == '.')
        return;
    for (uint64_t column = 0; column < body->columns; column++)
        cells[column] = cells[column] == '*' ? '*' : '.';
}
