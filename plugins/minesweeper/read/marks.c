#include "marks.h"

#include "text.h"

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

bool marks_are_gaps(const struct grid *grid)
{
    return is_gap_mark(grid->safe_mark);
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

/* A line of dashes or commas above a row of dots is a rule, or a spreadsheet's empty row. */
static bool dots_follow(gr_task *task)
{
    gr_text rest = gr_peek(task, 0);

    return count_of(text_take_content(&rest), '.') > 0;
}

static void settle_mark(gr_task *task, struct grid *grid, gr_text line)
{
    const bool may_end_input = grid->columns == 2 && line_is_header(line);

    if (may_end_input || (line_is_filler(line) && dots_follow(task)))
        return;
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        if (spells_row(line, grid->columns, spellings[i].mark, spellings[i].symbols)) {
            grid->safe_mark = spellings[i].mark;
            grid->symbols = spellings[i].symbols;
            return;
        }
    }
}

gr_text marks_peek_row(gr_task *task, struct grid *grid)
{
    gr_text line = gr_peek_line(task);

    for (; line.length > 0; line = gr_peek_line(task)) {
        if (!grid->safe_mark)
            settle_mark(task, grid, line);
        if (!line_is_filler(line) ||
            spells_row(line, grid->columns, grid->safe_mark, grid->symbols))
            break;
        skip_line(task, line);
    }
    return line;
}

const char *marks_read_gaps(gr_task *task, const struct grid *grid, gr_text line)
{
    const uint64_t count = count_of(line, grid->safe_mark) + 1;

    if (count != grid->columns) {
        gr_error(task, line.bytes, "%" PRIu64 " %s where %" PRIu64 " are expected", count,
                 count == 1 ? "cell" : "cells", grid->columns);
        return NULL;
    }

    char *cells = gr_alloc_raw(task, count, 1);

    if (!cells)
        return NULL;
    memset(cells, '.', count);
    for (uint64_t i = 0, column = 0; i < line.length; i++) {
        if (line.bytes[i] == grid->safe_mark) {
            column++;
        } else if (line.bytes[i] == '*' && cells[column] == '.') {
            cells[column] = '*';
        } else if (line.bytes[i] != ' ' && line.bytes[i] != '"') {
            gr_error(task, line.bytes + i, "in this field a cell is either empty or one '*'");
            return NULL;
        }
    }
    skip_line(task, line);
    return cells;
}

bool marks_show_mine(gr_text line)
{
    return count_of(line, '*') > 0 && line_count_cells(line, "*.-_0") > 0;
}

void marks_make_plain(const struct grid *grid, char *cells)
{
    if (grid->safe_mark == '.')
        return;
    for (uint64_t column = 0; column < grid->columns; column++)
        cells[column] = cells[column] == '*' ? '*' : '.';
}
