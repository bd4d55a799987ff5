#include "data.h"

#include "escape.h"
#include "values.h"

#include "engine/host/run.h"

typedef struct DataRenderer {
    Renderer renderer;
    Schema schema;
    bool describes; /* else the printed text is the one field */
    bool wants_header;

    /* Whole cases are rendered on many threads, but those of one job never at once. Jobs are few
     * and are reused, so each has a record, which keeps its memory. */
    GMutex lock;
    GHashTable *record_of_job;
    Record *in_pieces;
} DataRenderer;

static void release_record(void *record)
{
    record_free(record);
}

static Record *record_for_whole_case(DataRenderer *data, const Task *task)
{
    g_mutex_lock(&data->lock);
    Record *record = g_hash_table_lookup(data->record_of_job, task->job);
    if (!record) {
        record = record_new(&data->schema);
        g_hash_table_insert(data->record_of_job, task->job, record);
    }
    g_mutex_unlock(&data->lock);
    return record;
}

static void ask_for_columns(DataRenderer *data, Task *task)
{
    static const char *const printed[] = {PRINTED_FIELD, NULL};
    GPtrArray *columns = data->schema.columns;
    const char *const *name =
        data->describes ? task->run->plugin->describe.columns(&task->shared) : printed;
    for (; name && *name; name++) {
        if (!**name || values_name_is_reserved(*name) ||
            g_ptr_array_find_with_equal_func(columns, *name, g_str_equal, NULL))
            task_fail(task, GRIDRUN_PLUGIN_FAILED,
                      "the plugin's column `%s` has no name of its own", *name);
        g_ptr_array_add(columns, g_strdup(*name));
    }
}

static void write_header(const Schema *schema, Buffer *out)
{
    buffer_append_string(out, "plugin,case,line,status");
    for (guint column = 0; column < schema->columns->len; column++) {
        const char *name = schema->columns->pdata[column];
        buffer_append_string(out, ",");
        csv_append_cell(out, name, strlen(name));
    }
    buffer_append_string(out, schema->has_error_column ? ",error" : "");
    buffer_append_string(out, schema->names_file ? ",file" : "");
    buffer_append_string(out, CSV_LINE_END);
}

static void begin(Renderer *renderer, Task *task)
{
    DataRenderer *data = (DataRenderer *)renderer;
    data->schema.has_error_column = task->run->keep_going;
    if (data->schema.is_table)
        ask_for_columns(data, task);
    if (data->wants_header && !task->fatal)
        write_header(&data->schema, task_output(task));
    data->in_pieces = record_new(&data->schema);
}

static void render(Renderer *renderer, Task *task)
{
    DataRenderer *data = (DataRenderer *)renderer;
    if (!task->rendering)
        task->rendering = task->is_piece ? data->in_pieces : record_for_whole_case(data, task);
    Record *record = task->rendering;
    record_enter(record, task);

    Buffer *output = task->output;
    task->output = &record->printed;
    if (data->describes)
        task->run->plugin->describe.describe(&task->shared, &host_record);
    else
        task->run->plugin->table.print(&task->shared);
    task->output = output;

    if (data->describes)
        record->printed.length = 0;
    else
        values_add_printed(record);
    record_leave(record);
}

static void render_failure(Renderer *renderer, Task *task, const char *cause)
{
    DataRenderer *data = (DataRenderer *)renderer;
    const uint64_t line = task->shared.piece ? data->in_pieces->line : task_line(task);
    record_failure(record_for_whole_case(data, task), task, line, cause ? cause : "");
}

static void free_renderer(Renderer *renderer)
{
    DataRenderer *data = (DataRenderer *)renderer;
    g_clear_pointer(&data->in_pieces, record_free);
    g_hash_table_unref(data->record_of_job);
    g_mutex_clear(&data->lock);
    g_ptr_array_unref(data->schema.columns);
    g_free(data->schema.start);
    g_free(data);
}

static char *start_of_records(bool is_table, const char *plugin)
{
    g_auto(Buffer) start = {0};
    buffer_append_string(&start, is_table ? "" : "{\"plugin\":");
    (is_table ? csv_append_cell : json_append_string)(&start, plugin, strlen(plugin));
    buffer_append_string(&start, is_table ? "," : ",\"case\":");
    return g_strndup(start.bytes, start.length);
}

Renderer *data_renderer_new(int32_t output, const FormatChoice *choice, const Plugin *plugin)
{
    const bool is_table = output == GR_OUTPUT_TABLE;
    DataRenderer *data = g_new0(DataRenderer, 1);
    data->describes = plugin->describe.describe && (plugin->describe.columns || !is_table);
    data->renderer = (Renderer){.output = data->describes ? output : GR_OUTPUT_TEXT,
                                .begin = begin,
                                .render = render,
                                .render_failure = render_failure,
                                .free = free_renderer};
    data->schema = (Schema){.is_table = is_table,
                            .start = start_of_records(is_table, plugin->table.name),
                            .columns = g_ptr_array_new_with_free_func(g_free),
                            .names_file = choice->several_files};
    data->wants_header = is_table && !choice->continues;
    g_mutex_init(&data->lock);
    data->record_of_job = g_hash_table_new_full(NULL, NULL, NULL, release_record);
    return &data->renderer;
}
