/* A handle's life and its settings. */
#include "handle.h"

#include "catalogue.h"
#include "machine.h"
#include "recognise.h"
#include "settings.h"

#include "engine/host/status.h"
#include "engine/loader/search.h"

const char *gridrun_version(void)
{
    return PACKAGE_VERSION;
}

static void pass_on(void *context, const gridrun_message *message)
{
    gridrun *handle = context;
    if (!handle->error && g_str_equal(message->severity, "error")) {
        handle->error = g_strchomp(g_strdup(message->text));
        handle->error_file = g_strdup(message->file);
    }
    handle->warnings += g_str_equal(message->severity, "warning");
    if (handle->client.receive)
        handle->client.receive(handle->client.context, message);
}

gridrun *gridrun_new(void)
{
    gridrun *handle = g_new0(gridrun, 1);
    handle->folders = g_ptr_array_new_with_free_func(g_free);
    handle->settings = options_new(settings_table);
    handle->reporter = (Reporter){pass_on, handle};
    return handle;
}

static void drop_plugin(gridrun *handle)
{
    g_clear_pointer(&handle->recogniser, recogniser_free);
    g_clear_pointer(&handle->options, options_free);
    g_clear_pointer(&handle->plugin, plugin_free);
}

void gridrun_free(gridrun *handle)
{
    if (!handle)
        return;
    drop_plugin(handle);
    g_ptr_array_unref(handle->folders);
    options_free(handle->settings);
    buffer_clear(&handle->output);
    g_free(handle->error);
    g_free(handle->error_file);
    g_free(handle);
}

void gridrun_on_message(gridrun *handle, gridrun_message_fn receive, void *context)
{
    handle->client = (Reporter){receive, context};
}

const char *gridrun_error(const gridrun *handle)
{
    return handle->error ? handle->error : "";
}

uint64_t gridrun_warnings(const gridrun *handle)
{
    return handle->warnings;
}

void gridrun_get_progress(const gridrun *handle, gridrun_progress *progress)
{
    int32_t simd = 0;
    machine_simd(&simd, NULL);
    const gridrun_progress whole = {.size = MIN(progress->size, sizeof whole),
                                    .cases = handle->progress.cases,
                                    .done = handle->progress.done,
                                    .total = handle->progress.total,
                                    .threads = handle->progress.threads,
                                    .simd = machine_simd_name(simd)};
    memcpy(progress, &whole, whole.size);
}

void gridrun_add_plugin_dir(gridrun *handle, const char *folder)
{
    g_ptr_array_add(handle->folders, g_strdup(folder));
}

void handle_begin_call(gridrun *handle)
{
    g_clear_pointer(&handle->error, g_free);
    g_clear_pointer(&handle->error_file, g_free);
    handle->warnings = 0;
}

bool handle_has_plugin(gridrun *handle)
{
    if (!handle->plugin)
        report(&handle->reporter, SEVERITY_ERROR, NULL, "no plugin has been chosen");
    return handle->plugin;
}

Plugin *handle_load(gridrun *handle, const char *path)
{
    g_autoptr(GError) error = NULL;
    if (handle->before_load)
        handle->before_load(path);
    if (status_page)
        g_strlcpy(status_page->loading, path, sizeof status_page->loading);
    Plugin *plugin = plugin_open(path, &error);
    if (status_page)
        *status_page->loading = '\0';
    if (!plugin)
        report_error(&handle->reporter, path, error);
    return plugin;
}

gridrun_result handle_choose(gridrun *handle, const char *path)
{
    drop_plugin(handle);
    handle->plugin = path ? handle_load(handle, path) : NULL;
    if (!handle->plugin)
        return path ? GRIDRUN_PLUGIN_FAILED : GRIDRUN_OK;
    handle->options = options_new(handle->plugin->table.options);
    handle->info = catalogue_describe(handle->plugin);
    return GRIDRUN_OK;
}

gridrun_result gridrun_use(gridrun *handle, const char *plugin)
{
    handle_begin_call(handle);
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) folders = search_folders(handle->folders);
    g_autofree char *path = search_plugin(folders, plugin, &error);
    const gridrun_result result = handle_choose(handle, path);
    return path ? result : report_error(&handle->reporter, NULL, error);
}

const gridrun_plugin_info *gridrun_chosen(const gridrun *handle)
{
    return handle->plugin ? &handle->info : NULL;
}

const gr_option *gridrun_settings(uint64_t *option_size)
{
    if (option_size)
        *option_size = sizeof *settings_table;
    return settings_table;
}

gridrun_result gridrun_set(gridrun *handle, const char *name, const char *value)
{
    handle_begin_call(handle);
    g_autoptr(GError) error = NULL;
    if (!settings_set(handle->settings, name, value, &error))
        return report_error(&handle->reporter, NULL, error);
    return GRIDRUN_OK;
}

gridrun_result gridrun_set_option(gridrun *handle, const char *name, const char *value)
{
    handle_begin_call(handle);
    if (!handle_has_plugin(handle))
        return GRIDRUN_BAD_USAGE;
    g_autoptr(GError) error = NULL;
    if (!options_set(handle->options, name, value, &error))
        return report_error(&handle->reporter, NULL, error);
    return GRIDRUN_OK;
}
