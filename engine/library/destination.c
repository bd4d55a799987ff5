#include "destination.h"

#include "engine/render/formats.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

/* Whoever asks for one of these would not want plain text under its name. */
static bool names_other_format(const char *path)
{
    static const char *const suffixes[] = {".bmp", ".eps",  ".gif",  ".jpeg", ".jpg",
                                           ".tif", ".tiff", ".webp", ".xlsx", NULL};
    const char *dot = strrchr(path, '.');
    g_autofree char *suffix = g_ascii_strdown(dot ? dot : "", -1);
    return g_strv_contains(suffixes, suffix);
}

static bool choose_format(Destination *destination, const gridrun *handle, GError **error)
{
    const gr_value *setting = options_get(handle->settings, "format");
    const char *path = destination->path;
    destination->format = setting->text;
    if (!path || setting->given)
        return true;
    if (format_of_path(path))
        destination->format = format_of_path(path);
    return !names_other_format(path) ||
           error_set(error, GRIDRUN_BAD_USAGE,
                     "cannot write the kind of file that '%s' names: end it in .png, .svg, .pdf, "
                     ".csv, .json or .txt, or add --format",
                     path);
}

static bool open_path(Destination *destination, GError **error)
{
    const char *path = destination->path;
    if (!*path)
        return error_set(error, GRIDRUN_BAD_USAGE, "--output needs the name of a file");
    if (!draft_is_stream(path)) {
        destination->draft = draft_new(path, error);
        destination->sink =
            (Sink){.descriptor = destination->draft ? destination->draft->descriptor : -1};
        return destination->draft;
    }
    destination->sink = (Sink){.descriptor = open(path, O_WRONLY | O_APPEND | O_CLOEXEC)};
    destination->owns_descriptor = true;
    return destination->sink.descriptor >= 0 ||
           error_set(error, GRIDRUN_OUTPUT_FAILED, "cannot write %s: %s", path, g_strerror(errno));
}

gridrun_result destination_open(Destination *destination, gridrun *handle,
                                const gridrun_output *output)
{
    *destination = (Destination){.sink = {(int)output->descriptor, output->write, output->context},
                                 .path = g_strcmp0(output->path, "-") ? output->path : NULL};
    g_autoptr(GError) error = NULL;
    if (!choose_format(destination, handle, &error) ||
        (destination->path && !open_path(destination, &error)))
        return report_error(&handle->reporter, NULL, error);
    return GRIDRUN_OK;
}

gridrun_result destination_close(Destination *destination, gridrun *handle, gridrun_result result)
{
    g_autoptr(Draft) draft = destination->draft;
    g_autoptr(GError) error = NULL;
    if (destination->owns_descriptor)
        close(destination->sink.descriptor);
    if (draft && !result && !draft_commit(draft, &error))
        return report_error(&handle->reporter, NULL, error);
    if (draft && result && result != GRIDRUN_BAD_USAGE)
        report(&handle->reporter, SEVERITY_NOTE, NULL, "%s was not written, since the run failed",
               destination->path);
    return result;
}
