#include "catalogue.h"

#include "handle.h"

#include "engine/loader/probe.h"
#include "engine/loader/search.h"

#include <errno.h>

static void free_entry(void *item)
{
    CatalogueEntry *entry = item;
    g_free(entry->name);
    g_strfreev(entry->files);
    g_clear_pointer(&entry->plugin, plugin_free);
    g_free(entry);
}

GPtrArray *catalogue_new(const GPtrArray *first)
{
    GPtrArray *catalogue = g_ptr_array_new_with_free_func(free_entry);
    g_auto(GStrv) folders = search_folders(first);
    g_auto(GStrv) names = search_names(folders);
    for (GStrv name = names; *name; name++) {
        CatalogueEntry *entry = g_new(CatalogueEntry, 1);
        *entry = (CatalogueEntry){.name = g_strdup(*name), .files = search_files(folders, *name)};
        entry->is_broken = !*entry->files;
        g_ptr_array_add(catalogue, entry);
    }
    return catalogue;
}

void catalogue_prepend(GPtrArray *catalogue, const char *name, const char *path)
{
    CatalogueEntry *entry = g_new(CatalogueEntry, 1);
    *entry = (CatalogueEntry){.name = g_strdup(name),
                              .files = g_strdupv((char *[]){(char *)path, NULL})};
    g_ptr_array_insert(catalogue, 0, entry);
}

/* The probe's steps are a table with a column for each entry. Its first row loads the plugins, and
 * each later row asks them about one input. */
typedef struct Asking {
    GPtrArray *catalogue;
    Question question;
    void *context;
    const Reporter *reporter;
} Asking;

static bool is_text(const char *string)
{
    return !string || g_utf8_validate(string, -1, NULL);
}

/* This runs in the child. Loading also reads the strings that a list shows. */
static bool take_step(void *context, size_t step)
{
    const Asking *asking = context;
    CatalogueEntry *entry = asking->catalogue->pdata[step % asking->catalogue->len];
    const size_t row = step / asking->catalogue->len;
    g_autoptr(GError) error = NULL;
    if (!entry->is_broken && !entry->plugin)
        entry->plugin = plugin_open(entry->files[0], &error);
    if (error && error_shortage(error->message))
        probe_give_up(error_shortage(error->message));
    entry->is_broken = entry->is_broken || !entry->plugin;
    if (entry->is_broken)
        return false;
    return row ? asking->question(asking->context, entry->plugin, row - 1)
               : is_text(entry->plugin->table.version) && is_text(entry->plugin->table.summary);
}

static void note_fault(void *context, size_t step, const char *cause)
{
    const Asking *asking = context;
    CatalogueEntry *entry = asking->catalogue->pdata[step % asking->catalogue->len];
    report(asking->reporter, SEVERITY_WARNING, &(Place){.file = entry->files[0]},
           "the plugin %s %s", cause,
           step < asking->catalogue->len ? "while loading" : "in recognise");
    entry->is_broken = true;
}

/* Loads a plugin that did no harm in the child, or warns of why it is refused. */
static bool load_here(CatalogueEntry *entry, const Reporter *reporter)
{
    g_autoptr(GError) error = NULL;
    if (!entry->is_broken && !entry->plugin)
        entry->plugin = plugin_open(entry->files[0], &error);
    if (error) {
        report(reporter, SEVERITY_WARNING, &(Place){.file = entry->files[0]}, "%s", error->message);
        entry->is_broken = true;
    }
    return !entry->is_broken;
}

bool *catalogue_ask(GPtrArray *catalogue, size_t count, Question question, void *context,
                    const Reporter *reporter, GError **error)
{
    const size_t columns = catalogue->len;
    /* Without a descriptor to spare, the folders could not be read and only seemed empty. */
    g_autoptr(GDir) root = columns ? NULL : g_dir_open("/", 0, NULL);
    if (!columns && !root && error_shortage(g_strerror(errno))) {
        error_set(error, GRIDRUN_PLUGIN_FAILED, "cannot look for plugins: %s",
                  error_shortage(g_strerror(errno)));
        return NULL;
    }
    const Probe probe = {(count + 1) * columns, take_step, note_fault,
                         &(Asking){catalogue, question, context, reporter}};
    bool *answers = probe_run(&probe, error);
    for (size_t i = 0; answers && i < columns; i++) {
        if (!answers[i])
            load_here(catalogue->pdata[i], reporter);
    }
    return answers ? memmove(answers, answers + columns, count * columns * sizeof *answers) : NULL;
}

gridrun_plugin_info catalogue_describe(const Plugin *plugin)
{
    static const char *const nothing[] = {NULL};
    const gr_plugin *table = &plugin->table;
    return (gridrun_plugin_info){.size = sizeof(gridrun_plugin_info),
                                 .name = table->name,
                                 .version = table->version ? table->version : "",
                                 .summary = table->summary ? table->summary : "",
                                 .path = plugin->path,
                                 .hides = nothing,
                                 .help = table->help,
                                 .sample_input = table->sample_input,
                                 .sample_output = table->sample_output,
                                 .options = table->options,
                                 .option_size = sizeof *table->options,
                                 .recognises = plugin->recognise.recognise != NULL};
}

gridrun_result gridrun_list(gridrun *handle, gridrun_plugin_fn receive, void *context)
{
    handle_begin_call(handle);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) catalogue = catalogue_new(handle->folders);
    g_free(catalogue_ask(catalogue, 0, NULL, NULL, &handle->reporter, &error));
    if (error)
        return report_error(&handle->reporter, NULL, error);
    for (guint i = 0; i < catalogue->len; i++) {
        CatalogueEntry *entry = catalogue->pdata[i];
        if (!load_here(entry, &handle->reporter))
            continue;
        gridrun_plugin_info info = catalogue_describe(entry->plugin);
        info.name = entry->name;
        info.hides = (const char *const *)entry->files + 1;
        receive(context, &info);
    }
    return GRIDRUN_OK;
}
