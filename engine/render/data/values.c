#include "values.h"

#include "escape.h"
#include "number.h"

#include <math.h>

bool values_name_is_reserved(const char *name)
{
    static const char reserved[][8] = {"plugin", "case", "line", "status", "error", "file"};
    for (size_t i = 0; i < G_N_ELEMENTS(reserved); i++) {
        if (*name == *reserved[i] && strcmp(name, reserved[i]) == 0)
            return true;
    }
    return false;
}

/* NULL once the task has failed, and for a call from outside describe. */
static Record *record_of(gr_task *shared)
{
    Record *record = task_of(shared)->rendering;
    return record && task_of(shared)->output == &record->printed && shared->status != GR_ERROR
               ? record
               : NULL;
}

/* The record, ready for a value; or NULL. */
static Record *begin_value(gr_task *shared, const char *name)
{
    Record *record = record_of(shared);
    if (!record)
        return NULL;
    if (!record_is_in_list(record) && (!name || !*name)) {
        task_fail(record->task, GRIDRUN_PLUGIN_FAILED,
                  "the plugin described a value with no name outside a list");
        return NULL;
    }
    if (!record->depth && values_name_is_reserved(name)) {
        task_fail(record->task, GRIDRUN_PLUGIN_FAILED,
                  "the plugin described a value as `%s`, which is a name of the host's", name);
        return NULL;
    }
    if (record->task->is_piece)
        record_settle(record);
    record_place_value(record, name);
    return record;
}

static void add_null(gr_task *shared, const char *name)
{
    Record *record = begin_value(shared, name);
    if (record && !record_is_at_cell(record))
        buffer_append_string(record->value, "null");
}

static void add_boolean(gr_task *shared, const char *name, int32_t value)
{
    Record *record = begin_value(shared, name);
    if (record)
        buffer_append_string(record->value, value ? "true" : "false");
}

static void add_integer(gr_task *shared, const char *name, int64_t value)
{
    Record *record = begin_value(shared, name);
    if (record)
        number_append_integer(record->value, value);
}

static void add_real(gr_task *shared, const char *name, double value, int32_t decimals)
{
    if (!isfinite(value)) {
        add_null(shared, name);
        return;
    }
    Record *record = begin_value(shared, name);
    if (record)
        number_append_real(record->value, value, decimals);
}

static void extend_cell(Record *record, const char *bytes, size_t length)
{
    TableCell *cell = &record->cells[record->column];
    if (!spool_length(&cell->text) && csv_is_formula(bytes, length))
        buffer_append_string(record->value, "'");
    cell->quoted |= csv_append_characters(record->value, bytes, length);
}

static void add_text(gr_task *shared, const char *name, const char *bytes, uint64_t length)
{
    Record *record = begin_value(shared, name);
    if (record && record_is_at_cell(record))
        extend_cell(record, bytes, length);
    else if (record)
        json_append_string(record->value, bytes, length);
}

static void open_nested(gr_task *shared, const char *name, const char brackets[2])
{
    Record *record = begin_value(shared, name);
    if (!record)
        return;
    if (record->depth == DEEPEST_NESTING) {
        task_fail(record->task, GRIDRUN_PLUGIN_FAILED,
                  "the plugin nested more than %d lists and objects", DEEPEST_NESTING);
        return;
    }
    record->cells[record->column].quoted = true;
    buffer_append(record->value, &brackets[0], 1);
    record->closers[record->depth++] = brackets[1];
    record->is_first = true;
}

static void open_list(gr_task *shared, const char *name)
{
    open_nested(shared, name, "[]");
}

static void open_object(gr_task *shared, const char *name)
{
    open_nested(shared, name, "{}");
}

static void close_nested(gr_task *shared)
{
    Record *record = record_of(shared);
    if (record && record->depth)
        record_close_innermost(record);
    else if (record)
        task_fail(record->task, GRIDRUN_PLUGIN_FAILED,
                  "the plugin closed a list or object that was not open");
}

static void end_row(gr_task *shared)
{
    Record *record = record_of(shared);
    if (record && record->schema->is_table)
        record_end_row(record);
}

const gr_record host_record = {
    .size = sizeof host_record,
    .null = add_null,
    .boolean = add_boolean,
    .integer = add_integer,
    .real = add_real,
    .text = add_text,
    .list = open_list,
    .object = open_object,
    .close = close_nested,
    .end_row = end_row,
};

/* A character that a piece leaves unfinished stays in `printed` for the next. */
void values_add_printed(Record *record)
{
    const gr_task *shared = &record->task->shared;
    Buffer *printed = &record->printed;
    const bool is_json = !record->schema->is_table;
    const size_t length =
        shared->more ? utf8_complete_length(printed->bytes, printed->length) : printed->length;
    if (printed->failed) {
        task_fail(record->task, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
        return;
    }
    if (!shared->piece) {
        record_place_value(record, PRINTED_FIELD);
        buffer_append_string(record->value, is_json ? "\"" : "");
    }
    if (is_json)
        json_append_characters(record->value, printed->bytes, length);
    else
        extend_cell(record, printed->bytes, length);
    if (is_json && !shared->more)
        buffer_append_string(record->value, "\"");

    printed->length -= length;
    if (printed->length)
        memmove(printed->bytes, printed->bytes + length, printed->length);
    record_settle(record);
}
