#include "destination.h"

#include "engine/base/path.h"
#include "engine/input/encoding.h"

#include <errno.h>
#include <unistd.h>

static void add_paths(GPtrArray *paths, const Options *options, const gr_option *table)
{
    for (; options && table->name; table++) {
        const char *path = options_get(options, table->name)->text;
        if (path && (table->type == GR_OPTION_FILE || table->type == GR_OPTION_OUTPUT))
            g_ptr_array_add(paths, (char *)path);
    }
}

/* Lists every file that the run uses, with the inputs last. */
static void list_paths(Destination *destination, const gridrun *handle, const FileUse *use)
{
    GPtrArray *paths = destination->paths = g_ptr_array_new();
    g_snprintf(destination->descriptor_path, sizeof destination->descriptor_path, "/dev/fd/%d",
               destination->sink.descriptor);
    g_ptr_array_add(paths,
                    destination->path ? (char *)destination->path : destination->descriptor_path);
    if (handle->plugin) {
        g_ptr_array_add(paths, handle->plugin->path);
        add_paths(paths, handle->options, handle->plugin->table.options);
    }
    for (const char *const *path = use->others; path && *path; path++)
        g_ptr_array_add(paths, (char *)*path);
    for (size_t i = 0; i < use->count; i++) {
        if (!use->inputs[i].bytes)
            g_ptr_array_add(paths, (char *)use->inputs[i].name);
    }
    if (use->reads_standard_input)
        g_ptr_array_add(paths, (char *)"-");
    g_ptr_array_add(paths, NULL);
}

static bool is_text_input(const FileUse *use, const char *path)
{
    bool is_input = use->reads_standard_input && g_str_equal(path, "-");
    for (size_t i = 0; i < use->count; i++)
        is_input = is_input || use->inputs[i].name == path;
    g_autoptr(Source) source = source_new_path(path);
    gr_text head = {0};
    return is_input && source_open(source, NULL) && source_head(source, &head, NULL) &&
           !encoding_is_binary(head);
}

/* No output may be a file that the run also uses in another way. The one exception is a text input,
 * which can be replaced by its answers once they are all there. */
static bool check_overlap(Destination *destination, const gridrun *handle, const FileUse *use,
                          GError **error)
{
    const char *const *paths = (const char *const *)destination->paths->pdata;
    for (const gr_option *option = handle->plugin ? handle->plugin->table.options : NULL;
         option && option->name; option++) {
        const char *path = options_get(handle->options, option->name)->text;
        if (option->type == GR_OPTION_OUTPUT && path && !path_check_alone(paths, path, error))
            return false;
    }
    if (!destination->path && destination->sink.descriptor < 0)
        return true;
    const char *twin = path_find_twin(paths, paths[0]);
    destination->replaces_input = twin && !use->is_command && destination->path &&
                                  !path_is_stream(destination->path) && is_text_input(use, twin);
    return !twin || destination->replaces_input || path_check_alone(paths, paths[0], error);
}

static bool open_path(Destination *destination, GError **error)
{
    const char *path = destination->path;
    if (!*path)
        return error_set(error, GRIDRUN_BAD_USAGE, "--output needs the name of a file");
    if (path_descriptor(path) >= 0 && path_descriptor(path) == destination->sink.descriptor)
        return true;
    if (!path_is_stream(path)) {
        destination->draft = draft_new(path, error);
        destination->sink =
            (Sink){.descriptor = destination->draft ? destination->draft->descriptor : -1};
        return destination->draft;
    }
    destination->sink = (Sink){.descriptor = path_open_stream(path)};
    destination->owns_descriptor = destination->sink.descriptor >= 0;
    return destination->owns_descriptor ||
           error_set(error, GRIDRUN_OUTPUT_FAILED, "cannot write %s: %s", path, g_strerror(errno));
}

gridrun_result destination_open(Destination *destination, gridrun *handle,
                                const gridrun_output *output, const FileUse *use)
{
    *destination =
        (Destination){.sink = {(int)output->descriptor, output->write, .context = output->context},
                      .path = g_strcmp0(output->path, "-") ? output->path : NULL};
    g_autoptr(GError) error = NULL;
    if (suffix_choose_format(destination, handle, use->is_command, &error) &&
        suffix_check_inputs(handle, use->is_command ? 0 : use->count, &error)) {
        list_paths(destination, handle, use);
        if (check_overlap(destination, handle, use, &error) &&
            (!destination->path || open_path(destination, &error)))
            return GRIDRUN_OK;
    }
    return destination_close(destination, handle, report_error(&handle->reporter, NULL, error),
                             false);
}

gridrun_result destination_close(Destination *destination, gridrun *handle, gridrun_result result,
                                 bool is_whole)
{
    g_autoptr(Draft) draft = destination->draft;
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&destination->paths, g_ptr_array_unref);
    suffix_restore_options(destination, handle);
    if (destination->owns_descriptor)
        close(destination->sink.descriptor);
    if (!draft || result == GRIDRUN_BAD_USAGE)
        return result;
    if (result && (!is_whole || destination->replaces_input || destination->sink.failure))
        report(&handle->reporter, SEVERITY_NOTE, NULL, "%s was not written, since the run failed",
               destination->path);
    else if (!draft_commit(draft, &error))
        return report_error(&handle->reporter, NULL, error);
    return result;
}
