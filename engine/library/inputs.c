#include "inputs.h"

#include "recognise.h"

static void free_source(void *source)
{
    if (source)
        source_free(source);
}

static GPtrArray *new_sources(const gridrun_input *given, size_t count)
{
    GPtrArray *sources = g_ptr_array_new_with_free_func(free_source);
    for (const gridrun_input *input = given; count && input < given + count; input++)
        g_ptr_array_add(sources, input->bytes
                                     ? source_new_memory(input->name, input->bytes, input->length)
                                     : source_new_path(input->name));
    if (!count)
        g_ptr_array_add(sources, source_new_path("-"));
    return sources;
}

static bool is_empty(Source *source)
{
    gr_text head = {0};
    return !source_open(source, NULL) || !source_head(source, &head, NULL) || !head.length;
}

gridrun_result gridrun_recognise(gridrun *handle, const gridrun_input *inputs, uint64_t count)
{
    handle_begin_call(handle);
    handle_choose(handle, NULL);
    g_autoptr(GPtrArray) sources = new_sources(inputs, count);
    if (!count && is_empty(sources->pdata[0]))
        return GRIDRUN_OK;

    g_autoptr(Recogniser) recogniser = recogniser_new(handle->folders, &handle->reporter);
    recognise_ahead(recogniser, sources);
    const CatalogueEntry *entry = NULL;
    for (guint i = 0; !entry; i++) {
        g_autoptr(GError) error = NULL;
        Source *source = sources->pdata[i];
        entry = recognise_source(recogniser, source, &error);
        if (!entry && (error->code != GRIDRUN_BAD_INPUT || i + 1 == sources->len))
            return report_error(&handle->reporter, source_name(source), error);
        if (source_expected_length(source) < 0)
            g_hash_table_replace(recogniser->streams, (char *)source_name(source),
                                 g_steal_pointer(&sources->pdata[i]));
    }
    const gridrun_result result = handle_choose(handle, entry->files[0]);
    handle->recogniser = g_steal_pointer(&recogniser);
    return result;
}

static const char *identify(const gridrun *handle, Source *source)
{
    gr_text head = source_kept_head(source);
    if (source_expected_length(source) >= 0 && source_open(source, NULL))
        source_head(source, &head, NULL);
    return head.length ? recognise_quietly(handle->folders, handle->plugin, head) : NULL;
}

const char *gridrun_identify(gridrun *handle, const gridrun_input *input)
{
    g_autoptr(GPtrArray) sources = new_sources(input, 1);
    return identify(handle, sources->pdata[0]);
}

void inputs_suggest_plugin(const Inputs *inputs, gridrun *handle)
{
    /* The input is known not to be the chosen plugin's only if that plugin says so. */
    if (handle->recogniser || !handle->plugin->recognise.recognise)
        return;
    guint i = 0;
    while (i < inputs->sources->len &&
           g_strcmp0(source_name(inputs->sources->pdata[i]), handle->error_file) != 0)
        i++;
    const char *name =
        i < inputs->sources->len ? identify(handle, inputs->sources->pdata[i]) : NULL;
    if (name && !g_str_equal(name, handle->plugin->table.name))
        report(&handle->reporter, SEVERITY_NOTE, &(Place){.file = handle->error_file},
               "this looks like input for %s, not for %s: try --plugin %s", name,
               handle->plugin->table.name, name);
}

/* A pipe's head cannot be read twice, so a source that holds one takes the place of the new one. */
static void take_back_streams(GPtrArray *sources, GHashTable *streams)
{
    for (guint i = 0; i < sources->len; i++) {
        void *stream = NULL;
        if (g_hash_table_steal_extended(streams, source_name(sources->pdata[i]), NULL, &stream)) {
            source_free(sources->pdata[i]);
            sources->pdata[i] = stream;
        }
    }
}

/* NULL stands for the chosen plugin. It also gets an unreadable file, to report it in its turn. */
static gridrun_result find_entries(gridrun *handle, const GPtrArray *sources, GPtrArray *entries)
{
    recognise_ahead(handle->recogniser, sources);
    for (guint i = 0; i < sources->len; i++) {
        g_autoptr(GError) error = NULL;
        CatalogueEntry *entry = recognise_source(handle->recogniser, sources->pdata[i], &error);
        if (!entry && error->code != GRIDRUN_BAD_INPUT)
            return report_error(&handle->reporter, source_name(sources->pdata[i]), error);
        if (entry && g_str_equal(entry->files[0], handle->plugin->path))
            entry = NULL;
        if (entry && !entry->plugin && !(entry->plugin = handle_load(handle, entry->files[0])))
            return GRIDRUN_PLUGIN_FAILED;
        g_ptr_array_add(entries, entry);
    }
    return GRIDRUN_OK;
}

gridrun_result inputs_init(Inputs *inputs, gridrun *handle, const gridrun_input *given,
                           size_t count)
{
    *inputs = (Inputs){.sources = new_sources(given, count)};
    if (!handle->recogniser || handle_generates(handle))
        return GRIDRUN_OK;
    take_back_streams(inputs->sources, handle->recogniser->streams);
    g_autoptr(GPtrArray) entries = g_ptr_array_new();
    const gridrun_result result = find_entries(handle, inputs->sources, entries);
    /* The files may have changed by the next run. */
    g_hash_table_remove_all(handle->recogniser->known);
    for (guint i = 0; i < entries->len && !inputs->entries; i++) {
        if (entries->pdata[i])
            inputs->entries = g_ptr_array_ref(entries);
    }
    return result;
}

void inputs_clear(Inputs *inputs)
{
    g_clear_pointer(&inputs->sources, g_ptr_array_unref);
    g_clear_pointer(&inputs->entries, g_ptr_array_unref);
}
