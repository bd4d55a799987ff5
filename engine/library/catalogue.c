#include "catalogue.h"

#include "engine/host/recognise.h"
#include "engine/input/encoding.h"
#include "engine/loader/probe.h"
#include "engine/loader/search.h"

static void free_entry(void *item)
{
    CatalogueEntry *entry = item;
    g_free(entry->name);
    g_strfreev(entry->files);
    plugin_free(entry->plugin);
    g_free(entry);
}

GPtrArray *catalogue_new(gridrun *handle)
{
    GPtrArray *catalogue = g_ptr_array_new_with_free_func(free_entry);
    g_auto(GStrv) folders = search_folders(handle->folders);
    g_auto(GStrv) names = search_names(folders);
    for (GStrv name = names; *name; name++) {
        g_autoptr(GError) error = NULL;
        g_auto(GStrv) files = search_files(folders, *name);
        Plugin *plugin = *files ? plugin_open_carefully(*files, &error) : NULL;
        if (error)
            report(&handle->reporter, SEVERITY_WARNING, &(Place){.file = *files}, "%s",
                   error->message);
        if (!plugin)
            continue;
        CatalogueEntry *entry = g_new(CatalogueEntry, 1);
        *entry = (CatalogueEntry){g_strdup(*name), g_steal_pointer(&files), plugin};
        g_ptr_array_add(catalogue, entry);
    }
    return catalogue;
}

gridrun_result gridrun_list(gridrun *handle, gridrun_plugin_fn receive, void *context)
{
    handle_begin_call(handle);
    g_autoptr(GPtrArray) catalogue = catalogue_new(handle);
    for (guint i = 0; i < catalogue->len; i++) {
        const CatalogueEntry *entry = catalogue->pdata[i];
        const gr_plugin *table = &entry->plugin->table;
        receive(context, &(gridrun_plugin_info){.size = sizeof(gridrun_plugin_info),
                                                .name = entry->name,
                                                .version = table->version ? table->version : "",
                                                .summary = table->summary ? table->summary : "",
                                                .path = entry->files[0],
                                                .hides = (const char *const *)entry->files + 1});
    }
    return GRIDRUN_OK;
}

typedef struct Glimpse {
    const Plugin *plugin;
    gr_text head;
} Glimpse;

static bool recognises(const void *context)
{
    const Glimpse *glimpse = context;
    return recognise_head(glimpse->plugin, glimpse->head);
}

static GPtrArray *find_candidates(const GPtrArray *catalogue, gr_text head,
                                  const Reporter *reporter)
{
    GPtrArray *candidates = g_ptr_array_new();
    for (guint i = 0; i < catalogue->len; i++) {
        CatalogueEntry *entry = catalogue->pdata[i];
        g_autoptr(GError) error = NULL;
        bool answer = false;
        if (entry->plugin->recognise.recognise &&
            !probe_ask(recognises, &(Glimpse){entry->plugin, head}, "in recognise", &answer,
                       &error)) {
            report(reporter, SEVERITY_WARNING, &(Place){.file = entry->files[0]}, "%s",
                   error->message);
            entry->plugin->recognise.recognise = NULL; /* it would fail for every file */
        }
        if (answer)
            g_ptr_array_add(candidates, entry);
    }
    return candidates;
}

static void explain_choice(const GPtrArray *entries, bool recognised, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "",
                               ((const CatalogueEntry *)entries->pdata[i])->name);
    error_set(error, GRIDRUN_BAD_USAGE, "%s; choose one with --plugin NAME: %s",
              recognised ? "several plugins recognise this input"
                         : "no plugin recognises this input",
              names->str);
}

static const CatalogueEntry *recognise_open_source(const GPtrArray *catalogue, Source *source,
                                                   const Reporter *reporter, GError **error)
{
    g_autoptr(GPtrArray) candidates = NULL;
    gr_text head = {0};
    /* A pipe may have given no more than a title or a header so far. */
    do {
        if (!source_head(source, &head, error))
            return NULL;
        g_clear_pointer(&candidates, g_ptr_array_unref);
        candidates = find_candidates(catalogue, head, reporter);
        if (candidates->len == 1 && head.length)
            return candidates->pdata[0];
    } while (!encoding_is_binary(head) && source_extend_head(source, error));

    if (*error)
        return NULL;
    if (!head.length)
        error_set(error, GRIDRUN_BAD_INPUT, "the input is empty");
    else if (!candidates->len && encoding_is_binary(head))
        error_set(error, GRIDRUN_BAD_INPUT, NOT_TEXT ", and no plugin recognises it");
    else
        explain_choice(candidates->len ? candidates : catalogue, candidates->len, error);
    return NULL;
}

const CatalogueEntry *catalogue_recognise(const GPtrArray *catalogue, Source *source,
                                          const Reporter *reporter, GError **error)
{
    if (!source_open(source, error))
        return NULL;
    const CatalogueEntry *entry = recognise_open_source(catalogue, source, reporter, error);
    if (source_length(source) >= 0)
        source_close(source);
    return entry;
}
