/* What the suffix of an output's name asks for: a format, or an option of the plugin. */
#include "catalogue.h"
#include "destination.h"

#include "engine/render/formats.h"

static const gr_suffix *find_suffix(const Plugin *plugin, const char *suffix)
{
    const gr_suffix *row = plugin ? plugin->recognise.suffixes : NULL;
    while (row && row->suffix && !g_str_equal(row->suffix, suffix))
        row++;
    return row && row->suffix ? row : NULL;
}

static bool reads_suffix(void *suffix, const Plugin *plugin, size_t input)
{
    (void)input;
    return find_suffix(plugin, suffix);
}

/* Whoever asks for such a suffix would not want plain text under it. Asking all plugins takes a
 * child process, which the usual suffixes of text are spared. */
static bool names_other_format(const gridrun *handle, char *suffix)
{
    static const char *const plain[] = {"", ".ans", ".in", ".out", ".txt", NULL};
    static const char *const others[] = {".bmp", ".eps",  ".gif",  ".gz",   ".jpeg", ".jpg", ".sav",
                                         ".tif", ".tiff", ".webp", ".xlsx", ".xml",  ".zip", NULL};
    if (g_strv_contains(plain, suffix))
        return false;
    if (g_strv_contains(others, suffix) || find_suffix(handle->plugin, suffix))
        return true;
    g_autoptr(GPtrArray) catalogue = catalogue_new(handle->folders);
    g_autofree bool *answers =
        catalogue_ask(catalogue, 1, reads_suffix, suffix, &reporter_to_nobody, NULL);
    return answers && memchr(answers, true, catalogue->len);
}

/* Gives the handle a copy of its options with the suffix's one added, until the run is over. */
static bool add_option(Destination *destination, gridrun *handle, const gr_suffix *row,
                       GError **error)
{
    const gr_value *given = options_get(handle->options, row->option);
    if (given->given)
        return g_strcmp0(given->text, row->value) == 0 ||
               error_set(error, GRIDRUN_BAD_USAGE, "a file that ends in %s needs --%s %s",
                         row->suffix, row->option, row->value);
    destination->users_options = handle->options;
    handle->options = options_new(handle->plugin->table.options);
    options_copy_given(handle->options, destination->users_options);
    return options_set(handle->options, row->option, row->value, error);
}

void suffix_restore_options(Destination *destination, gridrun *handle)
{
    if (destination->users_options) {
        options_free(handle->options);
        handle->options = g_steal_pointer(&destination->users_options);
    }
}

bool suffix_check_inputs(const gridrun *handle, size_t count, GError **error)
{
    const gr_suffix *row = handle->plugin ? handle->plugin->recognise.suffixes : NULL;
    for (; count > 1 && row && row->suffix; row++) {
        if (row->option && !g_strcmp0(options_get(handle->options, row->option)->text, row->value))
            return error_set(error, GRIDRUN_BAD_USAGE,
                             "%s files cannot be joined: give one input at a time", row->suffix);
    }
    return true;
}

bool suffix_choose_format(Destination *destination, gridrun *handle, bool is_command,
                          GError **error)
{
    const gr_value *setting = options_get(handle->settings, "format");
    const char *path = destination->path;
    destination->format = setting->text;
    if (!path)
        return true;
    const char *dot = strrchr(path, '.');
    g_autofree char *suffix = g_ascii_strdown(dot && !strchr(dot, '/') ? dot : "", -1);
    const gr_suffix *row = is_command ? NULL : find_suffix(handle->plugin, suffix);
    if (row && row->option && (!setting->given || g_str_equal(setting->text, "text")))
        return add_option(destination, handle, row, error);
    if (setting->given)
        return true;
    if (format_of_path(path)) {
        destination->format = format_of_path(path);
        return true;
    }
    return !names_other_format(handle, suffix) ||
           error_set(error, GRIDRUN_BAD_USAGE,
                     "cannot write the kind of file that '%s' names: end it in .png, .svg, .pdf, "
                     ".csv, .json or .txt, or add --format",
                     path);
}
