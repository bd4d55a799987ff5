#include "lines.h"

#include <gridrun/ext/tatham.h>

gr_text take_content(gr_text *text)
{
    gr_text line = gr_take_line(text);

    while (line.length > 0 && gr_is_filler(line))
        line = gr_take_line(text);
    return line;
}

gr_text peek_content(gr_task *task)
{
    gr_text line = gr_peek_line(task);

    for (; line.length > 0 && gr_is_filler(line); line = gr_peek_line(task))
        gr_skip_line(task, line);
    return line;
}

uint64_t line_count_cells(gr_text line, const char *symbols)
{
    uint64_t cells = 0;

    for (uint64_t i = 0; i < line.length; i++) {
        if (gr_is_one_of(line.bytes[i], symbols))
            cells++;
        else if (!gr_is_separator(line.bytes[i]))
            return 0;
    }
    return cells;
}

int line_split_size(gr_text line, int64_t numbers[static 3])
{
    int count = 0;

    gr_take_while(&line, gr_is_separator);
    while (count < 3 && gr_take_number(&line, LARGEST_NUMBER, &numbers[count])) {
        gr_take_while(&line, gr_is_separator);
        count++;
    }
    return line.length == 0 && count >= 2 ? count : 0;
}

bool line_split_numbers(gr_text line, const char *between, int64_t *numbers)
{
    while (gr_take_number(&line, LARGEST_NUMBER, numbers++)) {
        if (*between == '\0')
            return line.length == 0;
        if (!gr_take(&line, *between++))
            break;
    }
    return false;
}

bool line_is_row(gr_text line)
{
    return line_count_cells(line, FIELD_SYMBOLS) > 0 ||
           (line_count_cells(line, MINE_FILE_SYMBOLS) > 0 &&
            line_count_cells(line, "012345678") == 0);
}

static bool starts_json(gr_text line)
{
    if (!gr_take(&line, '['))
        return gr_take(&line, '{');
    gr_take_while(&line, gr_is_space);
    return line.length == 0 || gr_is_one_of(*line.bytes, "[{\"");
}

bool line_is_header(gr_text line)
{
    int64_t numbers[3];
    gr_tatham_game game;

    if (line_split_size(line, numbers) > 0 || line_split_numbers(line, "xx", numbers))
        return true;
    return line_count_cells(line, MINE_FILE_SYMBOLS FIELD_SYMBOLS) == 0 &&
           (starts_json(line) || gr_text_starts_with(line, GR_TATHAM_SAVE_FILE) ||
            gr_tatham_find(&line, &game));
}
