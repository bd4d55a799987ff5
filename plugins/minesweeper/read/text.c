#include "text.h"

#include "tatham.h"

static bool is_blank(char character)
{
    return character == ' ' || character == '\t' || character == '\n';
}

static bool is_separator(char character)
{
    return character == ' ' || character == '\t' || character == ',' || character == ';' ||
           character == '|' || character == '"';
}

static bool starts_with_digit(gr_text text)
{
    return text.length > 0 && *text.bytes >= '0' && *text.bytes <= '9';
}

static void drop(gr_text *text, uint64_t length)
{
    text->bytes += length;
    text->length -= length;
}

bool text_take(gr_text *text, char wanted)
{
    const bool found = text->length > 0 && *text->bytes == wanted;

    drop(text, found);
    return found;
}

bool text_take_number(gr_text *text, int64_t *number)
{
    const bool found = starts_with_digit(*text);

    for (*number = 0; starts_with_digit(*text); drop(text, 1)) {
        *number = *number * 10 + (*text->bytes - '0');
        if (*number > TEXT_LARGEST_NUMBER)
            *number = TEXT_LARGEST_NUMBER;
    }
    return found;
}

bool text_take_separators(gr_text *text)
{
    const uint64_t length = text->length;

    while (text->length > 0 && is_separator(*text->bytes))
        drop(text, 1);
    return text->length < length;
}

gr_text text_take_line(gr_text *text)
{
    while (text->length > 0) {
        const char *end = memchr(text->bytes, '\n', text->length);
        gr_text line = {text->bytes, end ? (uint64_t)(end - text->bytes) : text->length};

        drop(text, line.length + (end != NULL));
        while (line.length > 0 && is_blank(line.bytes[line.length - 1]))
            line.length--;
        if (line.length == 0)
            continue;
        while (is_blank(*line.bytes))
            drop(&line, 1);
        return line;
    }
    return *text;
}

void skip_line(gr_task *task, gr_text line)
{
    const char *end = line.bytes + line.length;

    while (*end != '\n')
        end++;
    gr_advance(task, end + 1);
}

bool line_is_filler(gr_text line)
{
    while (text_take_separators(&line) || text_take(&line, '-') || text_take(&line, '+') ||
           text_take(&line, '='))
        continue;
    return line.length == 0;
}

gr_text text_take_content(gr_text *text)
{
    gr_text line = text_take_line(text);

    while (line.length > 0 && line_is_filler(line))
        line = text_take_line(text);
    return line;
}

gr_text peek_content(gr_task *task)
{
    gr_text line = gr_peek_line(task);

    for (; line.length > 0 && line_is_filler(line); line = gr_peek_line(task))
        skip_line(task, line);
    return line;
}

uint64_t line_count_cells(gr_text line, const char *symbols)
{
    uint64_t cells = 0;

    for (; line.length > 0; drop(&line, 1)) {
        if (*line.bytes != '\0' && strchr(symbols, *line.bytes))
            cells++;
        else if (!is_separator(*line.bytes))
            return 0;
    }
    return cells;
}

int line_split_size(gr_text line, int64_t numbers[static 3])
{
    int count = 0;

    text_take_separators(&line);
    while (count < 3 && text_take_number(&line, &numbers[count])) {
        text_take_separators(&line);
        count++;
    }
    return line.length == 0 && count >= 2 ? count : 0;
}

bool line_split_mine_size(gr_text line, int64_t numbers[static 3])
{
    return text_take_number(&line, &numbers[0]) && text_take(&line, 'x') &&
           text_take_number(&line, &numbers[1]) && text_take(&line, 'x') &&
           text_take_number(&line, &numbers[2]) && line.length == 0;
}

bool line_is_header(gr_text line)
{
    int64_t numbers[3];

    return line_split_size(line, numbers) > 0 || line_split_mine_size(line, numbers) ||
           tatham_looks_like_id(line);
}
