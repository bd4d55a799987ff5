/* The ways to run a handle's plugin. */
#include "handle.h"

#include "catalogue.h"
#include "destination.h"
#include "inputs.h"
#include "recognise.h"
#include "settings.h"

#include "engine/render/formats.h"

#include <unistd.h>

bool handle_generates(const gridrun *handle)
{
    return options_get(handle->settings, "generate")->given ||
           (handle->options && options_trials(handle->options));
}

bool handle_make_request(gridrun *handle, bool random, Request *request)
{
    *request = (Request){.plugin = handle->plugin,
                         .options = handle->options,
                         .genres = handle->recogniser ? &handle->recogniser->genres : NULL,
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

/* Answers the sources with a renderer of their own. `requests` has one for each source if they are
 * for different plugins. */
static gridrun_result run_with_renderer(const Request *const *requests, bool mixed,
                                        Source *const *sources, size_t count,
                                        const FormatChoice *format, Sink *sink)
{
    g_autoptr(GError) error = NULL;
    requests[0]->progress->is_finished = false;
    g_autoptr(Renderer) renderer = format_renderer_new(format, requests[0]->plugin, &error);
    if (!renderer)
        return report_error(&requests[0]->reporter, NULL, error);
    return mixed ? pipeline_run_mixed(requests, sources, count, renderer, sink)
                 : pipeline_run(requests[0], sources, count, renderer, sink);
}

static bool refuse_to_share(const char *option, GError **error)
{
    return error_set(error, GRIDRUN_BAD_USAGE,
                     "the files hold different puzzles, which cannot share --%s; run gridrun once "
                     "for each puzzle",
                     option);
}

/* Is the run one that another plugin can have a part in? Each would use an option's file afresh. */
static bool check_sharing(const Request *usual, const Plugin *other, const FormatChoice *format,
                          GError **error)
{
    for (const gr_option *option = usual->plugin->table.options; option->name; option++) {
        if ((option->type == GR_OPTION_FILE || option->type == GR_OPTION_OUTPUT) &&
            options_get(usual->options, option->name)->given)
            return refuse_to_share(option->name, error);
    }
    /* The rules layer gives all genres the same columns. */
    if (g_str_equal(format->name, "csv") &&
        (!other->describe.columns || other->describe.columns != usual->plugin->describe.columns))
        return refuse_to_share("format csv", error);
    return usual->shards ? refuse_to_share("shard", error) : format_check(format, other, error);
}

static void free_options(void *options)
{
    options_free(options);
}

/* Turns a copy of the usual request into one for another plugin, with the options that the user
 * gave. `options_of` keeps those of each plugin. */
static bool redirect(Request *request, const Plugin *other, GHashTable *options_of, GError **error)
{
    Options *options = g_hash_table_lookup(options_of, other);
    if (!options) {
        options = options_new(other->table.options);
        g_hash_table_insert(options_of, (void *)other, options);
        const gr_option *unknown = options_copy_given(options, request->options);
        if (unknown)
            return refuse_to_share(unknown->name, error);
    }
    request->plugin = other;
    request->options = options;
    return true;
}

/* Pictures of different puzzles share one renderer, and so one sheet or book. So does the text of
 * genres, which a blank line parts. Other text is simply joined, as are JSON and CSV, whose
 * renderers are made for one plugin. */
static gridrun_result run_mixed(const Request *usual, const Inputs *inputs, FormatChoice format,
                                Sink *sink)
{
    const size_t count = inputs->sources->len;
    Source *const *sources = (Source **)inputs->sources->pdata;
    g_autofree Request *requests = g_new(Request, count);
    g_autofree const Request **pointers = g_new(const Request *, count);
    g_autoptr(GHashTable) options_of = g_hash_table_new_full(NULL, NULL, NULL, free_options);
    g_autoptr(GError) error = NULL;
    bool has_genre = false;
    format_check(&format, usual->plugin, &error);
    for (size_t i = 0; i < count && !error; i++) {
        const CatalogueEntry *entry = inputs->entries->pdata[i];
        requests[i] = *usual;
        pointers[i] = &requests[i];
        if (entry && check_sharing(usual, entry->plugin, &format, &error))
            redirect(&requests[i], entry->plugin, options_of, &error);
        has_genre = has_genre || requests[i].plugin->genre.table.size;
    }
    if (error)
        return report_error(&usual->reporter, NULL, error);
    if (format_draws(&format) || (has_genre && g_str_equal(format.name, "text")))
        return run_with_renderer(pointers, true, sources, count, &format, sink);

    gridrun_result worst = GRIDRUN_OK;
    for (size_t i = 0; i < count && (!i || usual->progress->is_finished); i++) {
        const gridrun_result result =
            run_with_renderer(pointers + i, false, sources + i, 1, &format, sink);
        worst = MAX(worst, result);
        format.continues = format.continues || usual->progress->cases;
    }
    return worst;
}

static gridrun_result run_inputs(gridrun *handle, const Inputs *inputs, Destination *destination)
{
    g_autoptr(GError) error = NULL;
    if (handle_generates(handle) && !check_generating(handle, &error))
        return report_error(&handle->reporter, NULL, error);
    Request request;
    if (!handle_make_request(handle, handle_generates(handle), &request))
        return GRIDRUN_BAD_USAGE;

    request.paths_in_use = (const char *const *)destination->paths->pdata;

    const Options *settings = handle->settings;
    const FormatChoice format = {
        .name = destination->format,
        .terminal = isatty(destination->sink.descriptor),
        .several_files = inputs->sources->len > 1,
        .continues = request.shard > 1,
        .reporter = handle->reporter,
        .generates = request.generate > 0,
        .book = options_get(settings, "book")->integer,
        .title = options_get(settings, "title")->text,
        .paper = options_get(settings, "paper")->text,
        .per_page = (uint64_t)options_get(settings, "per-page")->integer,
        .solutions_per_page = (uint64_t)options_get(settings, "solutions-per-page")->integer,
        .first_number = (uint64_t)options_get(settings, "first-number")->integer,
    };
    if (inputs->entries)
        return run_mixed(&request, inputs, format, &destination->sink);
    return run_with_renderer(&(const Request *){&request}, false, (Source **)inputs->sources->pdata,
                             inputs->sources->len, &format, &destination->sink);
}

/* Returns false, and reports it, if there is no plugin to run. */
static bool begin_run(gridrun *handle)
{
    Progress *progress = &handle->progress;
    progress->is_finished = false;
    progress->cases = 0;
    progress->done = 0;
    progress->total = 0;
    progress->threads = 0;
    handle_begin_call(handle);
    return handle_has_plugin(handle);
}

static gridrun_result run_to_output(gridrun *handle, const Inputs *inputs, const FileUse *use,
                                    const gridrun_output *output)
{
    Destination destination;
    gridrun_result result = destination_open(&destination, handle, output, use);
    if (result)
        return result;
    result = run_inputs(handle, inputs, &destination);
    /* Under --keep-going a run may fail and still have answered all that it could. */
    return destination_close(&destination, handle, result,
                             handle->progress.is_finished && handle->progress.cases);
}

gridrun_result gridrun_run_files(gridrun *handle, const gridrun_input *inputs, uint64_t count,
                                 const gridrun_output *output)
{
    if (!begin_run(handle))
        return GRIDRUN_BAD_USAGE;
    if (count && handle_generates(handle)) {
        report(&handle->reporter, SEVERITY_ERROR, NULL,
               "this run makes its own cases, and would not read %s", inputs->name);
        return GRIDRUN_BAD_USAGE;
    }
    const FileUse use = {inputs, count,
                         .reads_standard_input = !count && !handle_generates(handle)};
    g_auto(Inputs) found = {0};
    gridrun_result result = inputs_init(&found, handle, inputs, count);
    if (result)
        return result;
    result = run_to_output(handle, &found, &use, output);
    if (result == GRIDRUN_BAD_INPUT)
        inputs_suggest_plugin(&found, handle);
    return result;
}

static gridrun_result run_source(gridrun *handle, Source *source, gridrun_write_fn write,
                                 void *context)
{
    if (!begin_run(handle))
        return GRIDRUN_BAD_USAGE;
    g_auto(Inputs) inputs = {.sources = g_ptr_array_new()};
    g_ptr_array_add(inputs.sources, source);
    return run_to_output(handle, &inputs, &(FileUse){0},
                         &(gridrun_output){.write = write, .context = context, .descriptor = -1});
}

gridrun_result gridrun_run_buffer(gridrun *handle, const char *input, uint64_t length,
                                  const char **output, uint64_t *output_length)
{
    /* The input may be the output of the run before. */
    G_GNUC_UNUSED g_auto(Buffer) former = handle->output;
    handle->output = (Buffer){0};
    g_autoptr(Source) source = source_new_memory("<buffer>", input, length);
    const Sink sink = sink_to_buffer(&handle->output);
    const gridrun_result result = run_source(handle, source, sink.write, sink.context);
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
    return run_source(handle, source, write, context);
}
