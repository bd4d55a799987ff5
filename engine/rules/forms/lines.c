/* Rows of tokens. Blank lines are passed over, but one before a header tells that a puzzle has
 * ended too soon. */
#include "forms.h"

#include "engine/base/words.h"

bool lines_fail(Lines *lines, const char *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    lines->fault = at;
    if (!lines->is_quiet)
        gr_error(lines->task, at, "%s", message);
    return false;
}

static bool parts_tokens(const Lines *lines, char character)
{
    return gr_is_separator(character) && (character != ',' || !lines->comma_is_data);
}

gr_text lines_take_token(const Lines *lines, gr_text *line)
{
    while (line->length && parts_tokens(lines, *line->bytes))
        gr_take_bytes(line, 1);
    uint64_t length = 0;
    while (length < line->length && !parts_tokens(lines, line->bytes[length]))
        length++;
    return gr_take_bytes(line, length);
}

int32_t lines_number(gr_text token)
{
    int64_t number = 0;
    return gr_take_number(&token, INT32_MAX, &number) && !token.length ? (int32_t)number : -1;
}

static bool may_be_header(const Lines *lines, gr_text line)
{
    int count = 0;
    for (gr_text token; (token = lines_take_token(lines, &line)).length; count++) {
        if (count == 3 || lines_number(token) < 1)
            return false;
    }
    return count >= 2;
}

gr_text lines_next(Lines *lines, int32_t index, int32_t count, const char *what, bool fits)
{
    gr_task *task = lines->task;
    gr_text rest = lines->is_in_memory ? lines->rest : gr_peek(task, 1);
    const bool follows_blank = gr_next_character(gr_text_trim(gr_take_until(&rest, '\n'))) == '\0';
    const gr_text line = lines->is_in_memory ? gr_take_line(&lines->rest) : gr_peek_line(task);
    if (!line.length || (follows_blank && !fits && may_be_header(lines, line))) {
        lines->is_at_next_case = true;
        lines_fail(lines, line.length ? line.bytes : NULL, "%s after %d of the %d %s",
                   line.length ? "the next puzzle starts" : "the input ends", index, count, what);
        return (gr_text){0};
    }
    return lines->is_in_memory ? line : gr_read_line(task);
}

gr_text lines_next_row(Lines *lines, int32_t index, int32_t count, const char *what, int32_t length)
{
    const gr_text line = lines_next(lines, index, count, what, length == 2 || length == 3);
    const char *fault = gr_text_end(line);
    int64_t found = 0;
    for (gr_text rest = line, token; (token = lines_take_token(lines, &rest)).length; found++)
        fault = found == length ? token.bytes : fault;
    if (!line.length || found == length)
        return line;
    lines_fail(lines, fault, "this line has %" G_GINT64_FORMAT " token%s, but should have %d",
               found, PLURAL(found), length);
    return (gr_text){0};
}
