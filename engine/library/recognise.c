#include "recognise.h"

#include "engine/host/recognise.h"

static void free_source(void *source)
{
    source_free(source);
}

static bool has_genre(G_GNUC_UNUSED void *context, const Plugin *plugin, G_GNUC_UNUSED size_t input)
{
    return plugin->genre.table.size;
}

/* Loads a plugin that did no harm in the child. NULL if it has no genre. */
static const Genre *genre_of_entry(CatalogueEntry *entry)
{
    if (!entry->plugin)
        entry->plugin = plugin_open(entry->files[0], NULL);
    return entry->plugin && entry->plugin->genre.table.size ? &entry->plugin->genre : NULL;
}

/* The first call loads the plugins of all genres, once a child process has tried them. */
static const Genre *find_genre(void *context, gr_text text)
{
    Recogniser *recogniser = context;
    GPtrArray *catalogue = recogniser->catalogue;
    if (!recogniser->has_genre)
        recogniser->has_genre =
            catalogue_ask(catalogue, 1, has_genre, NULL, recogniser->reporter, NULL);
    for (guint i = 0; recogniser->has_genre && i < catalogue->len; i++) {
        const Genre *genre = recogniser->has_genre[i] ? genre_of_entry(catalogue->pdata[i]) : NULL;
        if (genre && rules_recognise(genre, text))
            return genre;
    }
    return NULL;
}

Recogniser *recogniser_new(const GPtrArray *folders, const Reporter *reporter)
{
    Recogniser *recogniser = g_new(Recogniser, 1);
    *recogniser =
        (Recogniser){.catalogue = catalogue_new(folders),
                     .reporter = reporter,
                     .genres = {find_genre, recogniser},
                     .known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                     .streams = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_source)};
    return recogniser;
}

void recogniser_free(Recogniser *recogniser)
{
    g_hash_table_unref(recogniser->known);
    g_hash_table_unref(recogniser->streams);
    g_ptr_array_unref(recogniser->catalogue);
    g_free(recogniser->has_genre);
    g_free(recogniser);
}

/* The sources that the child process shows to the plugins, and the one that it has open. */
typedef struct Sample {
    Source *const *sources;
    Source *open;
    Head head;
} Sample;

static bool recognises(void *context, const Plugin *plugin, size_t input)
{
    Sample *sample = context;
    if (sample->open != sample->sources[input]) {
        g_clear_pointer(&sample->open, source_close);
        sample->open = sample->sources[input];
        gr_text bytes = {0};
        if (source_open(sample->open, NULL))
            source_head(sample->open, &bytes, NULL);
        head_set(&sample->head, bytes);
    }
    return recognise_head(plugin, &sample->head);
}

/* A genre recognises only what names it, so its yes outweighs that of a plugin which goes by the
 * look of the text. */
static void prefer_genres(GPtrArray *catalogue, bool *answers)
{
    if (memchr(answers, true, catalogue->len) == memrchr(answers, true, catalogue->len))
        return;
    g_autofree bool *of_genres = g_new0(bool, catalogue->len);
    for (guint i = 0; i < catalogue->len; i++)
        of_genres[i] = answers[i] && genre_of_entry(catalogue->pdata[i]);
    if (memchr(of_genres, true, catalogue->len))
        memcpy(answers, of_genres, catalogue->len * sizeof *answers);
}

static bool *ask(Recogniser *recogniser, Source *const *sources, size_t count, GError **error)
{
    GPtrArray *catalogue = recogniser->catalogue;
    bool *answers = catalogue_ask(catalogue, count, recognises, &(Sample){.sources = sources},
                                  recogniser->reporter, error);
    for (size_t i = 0; answers && i < count; i++)
        prefer_genres(catalogue, answers + i * catalogue->len);
    return answers;
}

/* If exactly one entry said yes to the source, returns it and remembers that. */
static CatalogueEntry *note_answers(Recogniser *recogniser, const Source *source,
                                    const bool *answers)
{
    const size_t count = recogniser->catalogue->len;
    const bool *yes = memchr(answers, true, count);
    if (!yes || yes != memrchr(answers, true, count))
        return NULL;
    CatalogueEntry *entry = recogniser->catalogue->pdata[yes - answers];
    g_hash_table_insert(recogniser->known, g_strdup(source_name(source)), entry);
    return entry;
}

void recognise_ahead(Recogniser *recogniser, const GPtrArray *sources)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    for (guint i = 0; i < sources->len; i++) {
        if (!g_hash_table_contains(recogniser->known, source_name(sources->pdata[i])) &&
            source_expected_length(sources->pdata[i]) > 0)
            g_ptr_array_add(files, sources->pdata[i]);
    }
    g_autofree bool *answers =
        files->len > 1 ? ask(recogniser, (Source **)files->pdata, files->len, NULL) : NULL;
    for (size_t i = 0; answers && i < files->len; i++)
        note_answers(recogniser, files->pdata[i], answers + i * recogniser->catalogue->len);
}

static void explain_failure(const GPtrArray *catalogue, gr_text head, const bool *answers,
                            GError **error)
{
    const bool several = memchr(answers, true, catalogue->len);
    gr_text rest = head;
    const gr_text genre = rules_name_in_address(gr_take_line(&rest));
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < catalogue->len; i++) {
        const CatalogueEntry *entry = catalogue->pdata[i];
        if (several ? answers[i] : !entry->is_broken)
            g_string_append_printf(names, "%s%s", names->len ? ", " : "", entry->name);
    }
    if (!several && encoding_is_binary(head))
        error_set(error, GRIDRUN_BAD_INPUT, NOT_TEXT ", and no plugin recognises it");
    else if (!several && genre.length)
        error_set(error, GRIDRUN_BAD_USAGE,
                  "no plugin recognises this address of '%.*s'; those installed are %s",
                  gr_text_shown(genre), genre.bytes, names->str);
    else
        error_set(error, GRIDRUN_BAD_USAGE, "%s; choose one with --plugin NAME: %s",
                  several ? "several plugins recognise this input"
                          : "no plugin recognises this input",
                  names->str);
}

static CatalogueEntry *recognise_open_source(Recogniser *recogniser, Source *source, GError **error)
{
    g_autofree bool *answers = NULL;
    gr_text head = {0};
    /* A pipe may have given no more than a title or a header so far. */
    do {
        if (!source_head(source, &head, error))
            return NULL;
        if (!head.length) {
            error_set(error, GRIDRUN_BAD_INPUT, "the input is empty");
            return NULL;
        }
        /* The child gets a copy of the head, as what it read from a pipe would be lost. */
        g_autoptr(Source) copy = source_new_memory("", head.bytes, head.length);
        g_free(answers);
        answers = ask(recogniser, &copy, 1, error);
        CatalogueEntry *entry = answers ? note_answers(recogniser, source, answers) : NULL;
        if (entry || !answers)
            return entry;
    } while (!encoding_is_binary(head) && source_extend_head(source, error));
    if (!*error)
        explain_failure(recogniser->catalogue, head, answers, error);
    return NULL;
}

CatalogueEntry *recognise_source(Recogniser *recogniser, Source *source, GError **error)
{
    CatalogueEntry *entry = g_hash_table_lookup(recogniser->known, source_name(source));
    if (entry || !source_open(source, error))
        return entry;
    entry = recognise_open_source(recogniser, source, error);
    if (source_length(source) >= 0)
        source_close(source);
    return entry;
}

const char *recognise_quietly(const GPtrArray *folders, const Plugin *chosen, gr_text head)
{
    g_autoptr(Recogniser) recogniser = recogniser_new(folders, &reporter_to_nobody);
    if (chosen)
        catalogue_prepend(recogniser->catalogue, chosen->table.name, chosen->path);
    g_autoptr(Source) source = source_new_memory("", head.bytes, head.length);
    g_autofree bool *answers = ask(recogniser, &source, 1, NULL);
    if (answers && chosen && answers[0])
        return g_intern_string(chosen->table.name);
    const CatalogueEntry *entry = answers ? note_answers(recogniser, source, answers) : NULL;
    return entry ? g_intern_string(entry->name) : NULL;
}
