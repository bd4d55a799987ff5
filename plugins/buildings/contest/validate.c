/* Holding a file to the statement: a line `M N`, and then M lines of N heights. */
#include <inttypes.h>

#include "../read/text.h"
#include "contest.h"

/* The next line that is not blank, which the host reports; empty at the end of the input. */
static gr_text take_line(gr_task *task)
{
    return gr_peek_line(task).length > 0 ? gr_read_line(task) : (gr_text){0};
}

/* Takes a number off `line`, and returns it even if it is out of bounds; -1 if it is no count. */
static int64_t take_number(gr_task *task, gr_text *line, const char *what, int min, int max)
{
    const gr_text word = next_word(line, ',');
    double value;
    if (!gr_text_is_only(word, "0123456789") || !number_parse(word, &value)) {
        gr_error(task, word.bytes,
                 "%s must be an integer from %d to %d, in digits alone, not '%.*s'", what, min, max,
                 gr_text_shown(word), word.bytes);
        return -1;
    }
    if (value < min || value > max)
        gr_error(task, word.bytes, "%s must be from %d to %d, not %.*s", what, min, max,
                 gr_text_shown(word), word.bytes);
    else if (word.length > 1 && word.bytes[0] == '0')
        gr_error(task, word.bytes, "%s has a leading zero", what);
    return value <= INT32_MAX ? (int64_t)value : -1;
}

static void check_separators(gr_task *task, gr_text line)
{
    while (line.length > 0 && (gr_is_space(*line.bytes) || !gr_is_separator(*line.bytes)))
        gr_take_bytes(&line, 1);
    if (line.length > 0)
        gr_error(task, line.bytes, "numbers must be separated by one space, not by '%c'",
                 *line.bytes);
}

static void check_row(gr_task *task, gr_text line, int64_t columns)
{
    const uint64_t count = count_words(line, ',');
    check_separators(task, line);
    if (columns > 0 && count != (uint64_t)columns)
        gr_error(task, line.bytes, "a row must have %" PRId64 " heights, and this has %" PRIu64,
                 columns, count);
    for (uint64_t column = 0; column < count; column++)
        take_number(task, &line, "a height", 0, CONTEST_MAX_HEIGHT);
}

void contest_validate(gr_task *task)
{
    gr_text header = take_line(task);
    for (; header.length > 0 && !gr_is_digit(*header.bytes) && !gr_is_one_of(*header.bytes, "+-\"");
         header = take_line(task))
        gr_error(task, header.bytes, "the file must start with M and N, not with this text");
    if (header.length == 0 || count_words(header, ',') != 2) {
        gr_error(task, header.bytes, "the first line must hold M and N, and nothing else");
        return;
    }
    check_separators(task, header);
    const int64_t rows = take_number(task, &header, "the number of rows", 1, CONTEST_MAX_SIDE);
    const int64_t columns =
        take_number(task, &header, "the number of columns", 1, CONTEST_MAX_SIDE);

    for (int64_t row = 0; row < rows; row++) {
        const gr_text line = take_line(task);
        if (line.length == 0) {
            gr_error(task, NULL, "the file ends after %" PRId64 " of its %" PRId64 " rows", row,
                     rows);
            return;
        }
        check_row(task, line, columns);
    }
    const gr_text surplus = take_line(task);
    if (rows > 0 && surplus.length > 0)
        gr_error(task, surplus.bytes, "a file holds one grid, and nothing may follow its last row");
}
