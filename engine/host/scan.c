#include "scan.h"

#include "job.h"
#include "run.h"

#include "engine/input/title.h"
#include "engine/rules/rules.h"

#include <gridrun/scan.h>
#include <inttypes.h>

enum {
    LONGEST_QUOTED_TOKEN = 32,
    LONGEST_KEPT_SPACE = 4096
};

Reader *scan_reader(Task *task)
{
    gr_file *file = task->run->selected;
    if (G_UNLIKELY(!task->reading || !file->source)) {
        task_fail(task, GRIDRUN_PLUGIN_FAILED, "the plugin used a reader outside parse");
        return NULL;
    }
    if (task->shared.status != GR_OK)
        return NULL;
    if (G_UNLIKELY(!file->reader))
        file->reader = reader_new(file->source, &task->run->reading);
    if (G_UNLIKELY(task->job->reader != file->reader)) {
        task->job->reader = file->reader;
        reader_lend(file->reader, task->job->blocks);
    }
    return file->reader;
}

/* Waits for `length` bytes. Once the task needs text that cannot be had, it learns why. */
static bool fill(Task *task, Reader *reader, size_t length)
{
    if (reader_has(reader, length))
        return true;
    if (reader->error && !task->fatal) {
        task_queue(task, &(Notice){.severity = SEVERITY_ERROR,
                                   .file = source_name(reader->source),
                                   .line = reader->next_line,
                                   .text = reader->error->message});
        task->fatal = (gridrun_result)reader->error->code;
        task->shared.status = GR_ERROR;
    }
    return false;
}

void scan_note(Task *task, const char *at)
{
    task->last_read = at;
    if (!task->first_read) {
        task->first_read = at;
        task->run->has_data = true;
    }
}

void scan_end(Task *task, const Reader *reader, const char *format, ...)
{
    if (task->shared.status != GR_OK)
        return;
    if (!task->first_read && !task->shared.piece) {
        task->shared.status = GR_END;
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    task_report_text(task, SEVERITY_ERROR, reader->end, text);
    task->shared.status = GR_ERROR;
}

gr_text scan_peek(gr_task *shared, uint64_t length)
{
    Task *task = task_of(shared);
    Reader *reader = scan_reader(task);
    if (!reader)
        return (gr_text){"", 0};
    /* A look far ahead must not fail the cases that lie before a fault. */
    if (!reader_has(reader, length) && reader->at == reader->end)
        fill(task, reader, 1);
    return (gr_text){reader->at, (uint64_t)(reader->end - reader->at)};
}

void scan_advance(gr_task *shared, const char *to)
{
    Task *task = task_of(shared);
    /* It works after an error too, so that parse can leave the reader past a bad case. */
    Reader *reader = task->reading ? task->run->selected->reader : NULL;
    if (!reader || !reader->block || to == reader->at)
        return;
    if (to < block_text(reader->block) || to > reader->end) {
        if (shared->status == GR_OK)
            task_fail(task, GRIDRUN_PLUGIN_FAILED,
                      "the plugin advanced outside the latest gr_peek");
        return;
    }
    const char *content = reader->at;
    while (content < to && gr_is_space(*content))
        content++;
    if (content < to)
        scan_note(task, content);
    reader->at = to;
}

int32_t scan_lacks_last_newline(gr_task *shared)
{
    const Reader *reader = scan_reader(task_of(shared));
    return reader && reader->lacks_last_newline;
}

bool scan_to_content(Task *task, Reader *reader)
{
    do {
        while (reader->at < reader->end && gr_is_space(*reader->at))
            reader->at++;
    } while (reader->at == reader->end && fill(task, reader, 1));
    return reader->at < reader->end;
}

gr_text scan_peek_content(Reader *reader)
{
    do {
        gr_text text = gr_text_between(reader->at, reader->end);
        gr_take_while(&text, gr_is_space);
        if (text.length)
            return text;
        if (reader->end - reader->at > LONGEST_KEPT_SPACE)
            reader->at = reader->end;
    } while (reader_has(reader, (size_t)(reader->end - reader->at) + 1));
    return (gr_text){reader->end, 0};
}

gr_text scan_rest_of_line(const Reader *reader)
{
    const char *end = memchr(reader->at, '\n', (size_t)(reader->end - reader->at));
    while (gr_is_space(end[-1]))
        end--;
    return (gr_text){reader->at, (uint64_t)(end - reader->at)};
}

static void finish_line(Reader *reader)
{
    reader->at = (const char *)memchr(reader->at, '\n', (size_t)(reader->end - reader->at)) + 1;
}

gr_text scan_peek_line(gr_task *shared)
{
    Task *task = task_of(shared);
    Reader *reader = scan_reader(task);
    return reader && scan_to_content(task, reader) ? scan_rest_of_line(reader) : (gr_text){0};
}

gr_text scan_line(gr_task *shared)
{
    Task *task = task_of(shared);
    Reader *reader = scan_reader(task);
    if (!reader)
        return (gr_text){"", 0};
    if (!scan_to_content(task, reader)) {
        scan_end(task, reader, "the input ends inside case %" PRIu64, shared->number);
        return (gr_text){"", 0};
    }
    const gr_text line = scan_rest_of_line(reader);
    scan_note(task, line.bytes);
    reader->at += line.length;
    finish_line(reader);
    return line;
}

static bool starts_line(const Reader *reader)
{
    const char *before = reader->at - 1;
    while (*before == ' ' || *before == '\t')
        before--;
    return *before == '\n';
}

void scan_titles(gr_task *shared)
{
    Task *task = task_of(shared);
    Reader *reader = scan_reader(task);
    while (reader && !reader->withheld && scan_to_content(task, reader) &&
           !gr_is_digit(*reader->at) && starts_line(reader)) {
        const gr_text line = scan_rest_of_line(reader);
        const Title title = title_find(line);
        /* To a genre, an address is a puzzle whatever words stand around it. */
        if (title.kind == TITLE_NONE ||
            (task->run->plugin->genre.table.size && rules_name_in_address(line).length))
            return;
        if (task->run->strict)
            task_report_text(task, SEVERITY_ERROR, reader->at, "a title is not part of the format");
        else if (title.kind == TITLE_OUTPUT && task->run->has_data)
            task_report_text(task, SEVERITY_WARNING, reader->at, GR_AFTER_OUTPUT_HEADING);
        else if (title.kind == TITLE_DOUBTFUL || (title.kind == TITLE_WORDS && task->run->has_data))
            task_report_text(task, SEVERITY_WARNING, reader->at,
                             "this line was skipped as a title, but may be data");
        reader->at += title.length;
    }
}

static bool ends_field(char byte)
{
    return byte == ',' || byte == ';';
}

/* A spreadsheet pads short rows with separators, but two of them before a number lose a cell. */
static void check_separators(Task *task, const Reader *reader)
{
    const char *before = reader->at - 1;
    size_t separators = 0;
    for (; *before != '\n' && gr_is_separator(*before); before--)
        separators += ends_field(*before);
    if (separators > (*before != '\n'))
        task_report_text(task, SEVERITY_ERROR, reader->at - 1,
                         "an empty cell stands before this number");
}

bool scan_to_number(Task *task, Reader *reader)
{
    bool separated = false;
    for (; scan_to_content(task, reader); reader->at++) {
        if (!gr_is_separator(*reader->at)) {
            if (separated)
                check_separators(task, reader);
            return true;
        }
        if (task->run->strict && !separated)
            task_report_text(task, SEVERITY_ERROR, reader->at, "only a space may part two numbers");
        separated = true;
    }
    return false;
}

/* Digits with a sign, and a spreadsheet's ".0". Past 64 bits, it says so and gives the nearest. */
static bool parse_integer(const char *at, const char *end, int64_t *value, bool *overflows)
{
    const bool negative = *at == '-';
    at += negative || *at == '+';
    const char *digits = at;
    int64_t sum = 0;
    *overflows = false;
    for (; gr_is_digit(*at); at++)
        *overflows = *overflows || __builtin_mul_overflow(sum, 10, &sum) ||
                     __builtin_add_overflow(sum, negative ? '0' - *at : *at - '0', &sum);
    *value = !*overflows ? sum : negative ? INT64_MIN : INT64_MAX;
    if (at > digits && at[0] == '.' && at[1] == '0')
        at += 1 + strspn(at + 1, "0");
    return at > digits && at == end;
}

static bool is_plain_integer(const char *token, const char *end)
{
    const char *digits = token + (*token == '-');
    return *token != '+' && (*digits != '0' || end == token + 1) &&
           !memchr(token, '.', (size_t)(end - token));
}

bool scan_number(Task *task, Reader *reader, const char *what, int64_t min, int64_t max,
                 int64_t *value)
{
    const char *token = reader->at;
    const char *end = token;
    while (!gr_is_separator(*end))
        end++;
    scan_note(task, token);
    reader->at = end;

    bool overflows = false;
    const bool is_integer = parse_integer(token, end, value, &overflows);
    const int shown = (int)MIN(end - token, LONGEST_QUOTED_TOKEN);
    const char *more = shown < end - token ? "..." : "";
    if (is_integer && !overflows && *value >= min && *value <= max) {
        if (G_UNLIKELY(task->run->strict) && !is_plain_integer(token, end))
            task_report(task, SEVERITY_ERROR, token, "%s must be written as %" PRId64, what,
                        *value);
        return true;
    }
    gr_text record = gr_rest_of_line(token);
    const bool is_record = gr_take_string(&record, "{\"plugin\":\"");
    const gr_text plugin = gr_take_until(&record, '"');
    if (is_record)
        task_report(task, SEVERITY_ERROR, token,
                    "this record from gridrun --plugin %.*s cannot be read back",
                    gr_text_shown(plugin), plugin.bytes);
    else if (!is_integer)
        task_report(task, SEVERITY_ERROR, token, "%s must be a whole number, not '%.*s%s'", what,
                    shown, token, more);
    else if (*value < 0 && min >= 0)
        task_report(task, SEVERITY_ERROR, token, "%s is %.*s%s, but cannot be negative", what,
                    shown, token, more);
    else if (*value < min || (overflows && *value < 0))
        task_report(task, SEVERITY_ERROR, token, "%s is %.*s%s, but must be at least %" PRId64,
                    what, shown, token, more, min);
    else
        task_report(task, SEVERITY_ERROR, token, "%s is %.*s%s, above the limit of %" PRId64, what,
                    shown, token, more, max);
    *value = min;
    return false;
}

/* Leaves no padding of a spreadsheet's row for the next reader to trip over. */
static void skip_padding(const Task *task, Reader *reader)
{
    const char *at = reader->at;
    while (*at != '\n' && gr_is_separator(*at))
        at++;
    if (*at == '\n' && !task->run->strict)
        reader->at = at;
}

int64_t scan_integer(gr_task *shared, const char *what, int64_t min, int64_t max)
{
    Task *task = task_of(shared);
    if (!task->first_read && !shared->piece)
        scan_titles(shared);
    Reader *reader = scan_reader(task);
    int64_t value = min;
    if (reader && !scan_to_number(task, reader))
        scan_end(task, reader, "the input ends where %s is expected", what);
    else if (reader && shared->status == GR_OK && scan_number(task, reader, what, min, max, &value))
        skip_padding(task, reader);
    return value;
}
