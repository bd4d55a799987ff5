#include "record.h"

#include "escape.h"
#include "number.h"

#define LITERAL(string) ((gr_text){string, sizeof(string) - 1})

Record *record_new(const Schema *schema)
{
    Record *record = g_new0(Record, 1);
    record->schema = schema;
    record->cells = g_new0(TableCell, schema->columns->len + 1);
    return record;
}

void record_free(Record *record)
{
    for (guint column = 0; column <= record->schema->columns->len; column++)
        spool_clear(&record->cells[column].text);
    g_free(record->cells);
    spool_clear(&record->waiting);
    buffer_clear(&record->printed);
    g_free(record);
}

static bool is_waiting(const Record *record)
{
    return record->out == &record->waiting.tail;
}

static void fail(Record *record, GError *error)
{
    task_fail(record->task, error->code, "%s", error->message);
    g_error_free(error);
}

static gr_text status_word(const Task *task)
{
    return task->shared.status == GR_UNSOLVABLE ? LITERAL("unsolvable") : LITERAL("solved");
}

/* ---- The host's fields ---- */

static void start_object(Record *record)
{
    Buffer *out = record->out;
    buffer_append_string(out, record->schema->start);
    number_append_integer(out, (int64_t)record->number);
    buffer_append_string(out, ",\"line\":");
    if (record->line)
        number_append_integer(out, (int64_t)record->line);
    else
        buffer_append_string(out, "null");
    buffer_append_string(out, ",\"status\":\"");
    buffer_append(out, record->status.bytes, record->status.length);
    buffer_append_string(out, "\"");
}

static void end_object(Record *record, const char *cause)
{
    const char *file = record->schema->names_file ? task_file_name(record->task) : NULL;
    if (cause) {
        buffer_append_string(record->out, ",\"error\":");
        json_append_string(record->out, cause, strlen(cause));
    }
    if (file) {
        buffer_append_string(record->out, ",\"file\":");
        json_append_string(record->out, file, strlen(file));
    }
    buffer_append_string(record->out, "}\n");
}

static void start_row(Record *record)
{
    Buffer *out = record->out;
    buffer_append_string(out, record->schema->start);
    number_append_integer(out, (int64_t)record->number);
    buffer_append_string(out, ",");
    if (record->line)
        number_append_integer(out, (int64_t)record->line);
    buffer_append_string(out, ",");
    buffer_append(out, record->status.bytes, record->status.length);
}

static void append_host_cell(Buffer *out, const char *text)
{
    buffer_append_string(out, ",");
    if (text)
        csv_append_cell(out, text, strlen(text));
}

/* ---- Rows ---- */

static bool copy_part_of_cell(void *context, const char *bytes, size_t length, GError **error)
{
    Record *record = context;
    csv_append_doubling_quotes(record->out, bytes, length);
    return !is_waiting(record) || spool_settle(&record->waiting, error);
}

static void append_cell(Record *record, const TableCell *cell)
{
    buffer_append_string(record->out, ",");
    if (!cell->quoted && !cell->text.filed && !cell->text.tail.failed) {
        buffer_append(record->out, cell->text.tail.bytes, cell->text.tail.length);
        return;
    }
    GError *error = NULL;
    buffer_append_string(record->out, "\"");
    if (!spool_replay(&cell->text, copy_part_of_cell, record, &error))
        fail(record, error);
    buffer_append_string(record->out, "\"");
}

static void empty_cell(TableCell *cell)
{
    spool_reset(&cell->text);
    cell->quoted = false;
}

static void empty_row(Record *record)
{
    for (guint column = 0; column < record->schema->columns->len; column++)
        empty_cell(&record->cells[column]);
    record->column = record->schema->columns->len;
    record->row_has_values = false;
}

static void write_row(Record *record, const char *cause)
{
    const Schema *schema = record->schema;
    start_row(record);
    for (guint column = 0; column < schema->columns->len; column++)
        append_cell(record, &record->cells[column]);
    if (schema->has_error_column)
        append_host_cell(record->out, cause);
    if (schema->names_file)
        append_host_cell(record->out, task_file_name(record->task));
    buffer_append_string(record->out, CSV_LINE_END);
}

static void close_all(Record *record)
{
    while (record->depth)
        record_close_innermost(record);
}

void record_end_row(Record *record)
{
    close_all(record);
    write_row(record, NULL);
    empty_row(record);
    record_settle(record);
}

/* ---- Values ---- */

/* Values mostly come in the order of their columns, so the search starts after the latest. */
static guint find_column(const Record *record, const char *name)
{
    const GPtrArray *columns = record->schema->columns;
    guint column = record->column;
    for (guint tried = 0; tried < columns->len; tried++) {
        column = column + 1 < columns->len ? column + 1 : 0;
        if (strcmp(columns->pdata[column], name) == 0)
            return column;
    }
    return columns->len;
}

void record_place_value(Record *record, const char *name)
{
    if (record_is_at_cell(record)) {
        record->row_has_values = true;
        record->column = find_column(record, name);
        empty_cell(&record->cells[record->column]);
        record->value = &record->cells[record->column].text.tail;
        return;
    }
    if (!record->schema->is_table)
        record->value = record->out;
    if (!record->is_first)
        buffer_append_string(record->value, ",");
    record->is_first = false;
    if (!record_is_in_list(record)) {
        json_append_string(record->value, name, strlen(name));
        buffer_append_string(record->value, ":");
    }
}

void record_close_innermost(Record *record)
{
    buffer_append(record->value, &record->closers[--record->depth], 1);
    record->is_first = false;
}

void record_settle(Record *record)
{
    if (!is_waiting(record))
        return;
    if (record->column == record->schema->columns->len)
        empty_cell(&record->cells[record->column]);
    GError *error = NULL;
    if (!spool_settle(&record->waiting, &error) ||
        !spool_settle(&record->cells[record->column].text, &error))
        fail(record, error);
}

/* ---- Cases ---- */

static void begin(Record *record, uint64_t line, gr_text status)
{
    record->number = record->task->shared.number + record->task->shared.index;
    record->line = line;
    record->status = status;
    record->is_first = false;
    record->depth = 0;
    record->printed.length = 0;
    record->printed.failed = false;
    spool_reset(&record->waiting);
    empty_row(record);
    if (!record->schema->is_table)
        start_object(record);
}

void record_enter(Record *record, Task *task)
{
    const bool in_pieces = task->is_piece;
    record->task = task;
    record->out = in_pieces ? &record->waiting.tail : task_output(task);
    if (!task->shared.piece)
        begin(record, task_line(task), in_pieces ? LITERAL("\0") : status_word(task));
}

static bool put_out_with_status(void *context, const char *bytes, size_t length, GError **error)
{
    (void)error;
    Task *task = context;
    const gr_text status = status_word(task);
    const char *end = bytes + length;
    for (const char *mark; (mark = memchr(bytes, 0, (size_t)(end - bytes))); bytes = mark + 1) {
        buffer_append(task_output(task), bytes, (size_t)(mark - bytes));
        buffer_append(task_output(task), status.bytes, status.length);
    }
    buffer_append(task_output(task), bytes, (size_t)(end - bytes));
    task_drain(task);
    return true;
}

void record_leave(Record *record)
{
    Task *task = record->task;
    if (task->shared.more)
        return;
    close_all(record);
    if (!record->schema->is_table)
        end_object(record, NULL);
    else if (record->row_has_values)
        write_row(record, NULL);

    GError *error = NULL;
    if (is_waiting(record) && task->shared.status != GR_ERROR &&
        !spool_replay(&record->waiting, put_out_with_status, task, &error))
        fail(record, error);
}

void record_failure(Record *record, Task *task, uint64_t line, const char *cause)
{
    record->task = task;
    record->out = task_output(task);
    begin(record, line, LITERAL("error"));
    if (record->schema->is_table)
        write_row(record, cause);
    else
        end_object(record, cause);
}
