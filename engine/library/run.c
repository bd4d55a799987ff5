/* The ways to run a handle's plugin. */
#include "handle.h"

#include "settings.h"

#include "engine/render/formats.h"

bool handle_generates(const gridrun *handle)
{
    return options_get(handle->settings, "generate")->given ||
           (handle->options && options_trials(handle->options));
}

bool handle_make_request(gridrun *handle, bool random, Request *request)
{
    *request = (Request){.plugin = handle->plugin,
                         .options = handle->options,
                         .reporter = handle->reporter,
                         .progress = &handle->progress,
                         .abandon = handle->abandon};
    g_autoptr(GError) error = NULL;
    if (!settings_apply(handle->settings, random, request, &error))
        report_error(&handle->reporter, NULL, error);
    return !error;
}

static bool check_generating(const gridrun *handle, GError **error)
{
    if (!handle->plugin->generate.plan)
        return error_set(error, GRIDRUN_BAD_USAGE, "the plugin '%s' cannot generate puzzles%s",
                         handle->plugin->table.name,
                         handle->plugin->contest.write_test ? ", only test files: add --judge"
                                                            : "");
    if (options_get(handle->settings, "generate")->given && options_trials(handle->options))
        return error_set(error, GRIDRUN_BAD_USAGE,
                         "--generate does not go with an option that runs trials");
    return true;
}

gridrun_result handle_run(gridrun *handle, Source *const *sources, size_t count, Sink *sink,
                          bool terminal)
{
    handle_begin_call(handle);
    if (!handle_has_plugin(handle))
        return GRIDRUN_BAD_USAGE;
    g_autoptr(GError) error = NULL;
    if (handle_generates(handle) && !check_generating(handle, &error))
        return report_error(&handle->reporter, NULL, error);
    Request request;
    if (!handle_make_request(handle, handle_generates(handle), &request))
        return GRIDRUN_BAD_USAGE;

    const FormatChoice format = {
        .name = options_get(handle->settings, "format")->text,
        .terminal = terminal,
        .several_files = count > 1 || handle->among_files,
        .continues = request.shard > 1,
        .per_page = (uint64_t)options_get(handle->settings, "per-page")->integer,
    };
    g_autoptr(Renderer) renderer = format_renderer_new(&format, handle->plugin, &error);
    if (!renderer)
        return report_error(&handle->reporter, NULL, error);
    return pipeline_run(&request, sources, count, renderer, sink);
}

gridrun_result gridrun_run_buffer(gridrun *handle, const char *input, uint64_t length,
                                  const char **output, uint64_t *output_length)
{
    /* The input may be the output of the run before. */
    G_GNUC_UNUSED g_auto(Buffer) former = handle->output;
    handle->output = (Buffer){0};
    g_autoptr(Source) source = source_new_memory("<buffer>", input, length);
    Sink sink = sink_to_buffer(&handle->output);
    const gridrun_result result = handle_run(handle, &source, 1, &sink, false);
    if (handle->output.bytes)
        handle->output.bytes[handle->output.length] = '\0';
    *output = handle->output.bytes ? handle->output.bytes : "";
    if (output_length)
        *output_length = handle->output.length;
    return result;
}

gridrun_result gridrun_run_stream(gridrun *handle, const char *name, gridrun_read_fn read,
                                  gridrun_write_fn write, void *context)
{
    g_autoptr(Source) source = source_new_callback(name ? name : "<stream>", read, context);
    return handle_run(handle, &source, 1, &(Sink){.write = write, .context = context}, false);
}

static void free_source(void *source)
{
    source_free(source);
}

GPtrArray *handle_sources(const gridrun *handle, const char *const *paths)
{
    /* With room for one, the array is not NULL even if it stays empty. */
    GPtrArray *sources = g_ptr_array_new_full(1, free_source);
    for (; paths && *paths; paths++)
        g_ptr_array_add(sources, source_new_path(*paths));
    if (!sources->len && !handle_generates(handle))
        g_ptr_array_add(sources, source_new_path("-"));
    return sources;
}
