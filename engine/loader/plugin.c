#include "plugin.h"

#include "elf.h"
#include "module.h"

#include "engine/base/options.h"

#include <dlfcn.h>
#include <gridrun/ext/files.h>
#include <gridrun/ext/sat.h>
#include <gridrun/ext/tatham.h>

#define REFUSE(error, ...)                                                                         \
    error_set(error, GRIDRUN_PLUGIN_FAILED, "cannot load the plugin: " __VA_ARGS__)

/* The plugin's extensions that this host knows, and where each is kept. */
static const struct {
    const char *id;
    size_t offset, size;
} known_extensions[] = {
    {GR_BOOK_ID, offsetof(Plugin, book), sizeof(gr_book)},
    {GR_CONTEST_ID, offsetof(Plugin, contest), sizeof(gr_contest)},
    {GR_DESCRIBE_ID, offsetof(Plugin, describe), sizeof(gr_describe)},
    {GR_DRAW_ID, offsetof(Plugin, draw), sizeof(gr_draw)},
    {GR_GENERATE_ID, offsetof(Plugin, generate), sizeof(gr_generate)},
    {GR_GENRE_ID, offsetof(Plugin, genre.table), sizeof(gr_genre)},
    {GR_RECOGNISE_ID, offsetof(Plugin, recognise), sizeof(gr_recognise)},
    {GR_SPLIT_ID, offsetof(Plugin, split), sizeof(gr_split)},
};

bool plugin_name_is_valid(const char *name)
{
    return g_ascii_isalnum(*name) &&
           name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_")] == '\0';
}

/* Copies a struct of another minor version into zeroed memory. */
static void copy_sized(void *to, size_t our_size, const void *from, uint64_t their_size)
{
    memcpy(to, from, MIN(our_size, their_size));
}

static gr_option *copy_options(const gr_option *table, uint64_t row_size)
{
    GArray *rows = g_array_new(TRUE, TRUE, sizeof(gr_option));
    for (const char *row = (const char *)table; row; row += row_size) {
        gr_option option = {0};
        copy_sized(&option, sizeof option, row, row_size);
        if (!option.name)
            break;
        g_array_append_val(rows, option);
    }
    return (gr_option *)(void *)g_array_free(rows, FALSE);
}

static bool copy_extensions(Plugin *plugin, const gr_extension *offers, GError **error)
{
    for (const gr_extension *offer = offers; offer && offer->id; offer++) {
        for (size_t i = 0; i < G_N_ELEMENTS(known_extensions); i++) {
            if (!g_str_equal(offer->id, known_extensions[i].id))
                continue;
            const uint64_t *size = offer->table;
            if (!size || *size == 0)
                return REFUSE(error, "its extension %s has no table, or no `size` in it",
                              offer->id);
            /* The first table with an id counts, so a plugin's own win over its genre's. */
            uint64_t *kept = (uint64_t *)(void *)((char *)plugin + known_extensions[i].offset);
            if (*kept == 0)
                copy_sized(kept, known_extensions[i].size, offer->table, *size);
        }
    }
    return true;
}

/* The rules layer supplies what the plugin of a genre leaves out. */
static bool complete_genre(Plugin *plugin, GError **error)
{
    G_GNUC_UNUSED g_autofree gr_option *own_options = (gr_option *)plugin->table.options;
    const char *fault = rules_complete(&plugin->genre, &plugin->table);
    if (fault)
        return REFUSE(error, "%s", fault);
    if (!copy_extensions(plugin, rules_extensions(&plugin->genre), error))
        return false;
    if (!plugin->recognise.tatham_name)
        plugin->recognise.tatham_name = plugin->genre.table.tatham_name;
    return true;
}

static bool check_version(const gr_abi *abi, GError **error)
{
    if (abi->major == 0)
        return REFUSE(error,
                      "its ABI version is 0.%u, and this gridrun has %d.%d; set .abi = GR_ABI "
                      "and rebuild it against this gridrun's headers",
                      abi->minor, GR_ABI_MAJOR, GR_ABI_MINOR);
    return abi->major == GR_ABI_MAJOR ||
           REFUSE(error,
                  "it was built for ABI %u.%u, and this gridrun has ABI %d.%d; rebuild it "
                  "against this gridrun's headers, or upgrade gridrun",
                  abi->major, abi->minor, GR_ABI_MAJOR, GR_ABI_MINOR);
}

static bool check_slots(const gr_plugin *table, GError **error)
{
    const char *missing = !table->name    ? "name"
                          : !table->parse ? "parse"
                          : !table->solve ? "solve"
                          : !table->print ? "print"
                                          : NULL;
    if (missing)
        return REFUSE(error, "it lacks the required slot '%s'", missing);
    return plugin_name_is_valid(table->name) ||
           REFUSE(error, "its name '%s' is not made of lower-case letters, digits, - and _",
                  table->name);
}

static bool check_requirement(const char *id, GError **error)
{
#ifndef HAVE_CADICAL
    if (g_str_equal(id, GR_SAT_ID))
        return REFUSE(error,
                      "it requires the extension %s, and this gridrun was built without "
                      "CaDiCaL; install libcadical-dev and build gridrun again",
                      id);
#endif
    static const char *const services[] = {GR_ABI_1_1_ID, GR_FILES_ID, GR_JSON_ID,   GR_REASON_ID,
                                           GR_RULES_ID,   GR_SAT_ID,   GR_TATHAM_ID, NULL};
    bool known = g_strv_contains(services, id);
    for (size_t i = 0; i < G_N_ELEMENTS(known_extensions); i++)
        known = known || g_str_equal(id, known_extensions[i].id);
    return known ||
           REFUSE(error, "it requires the extension %s, which this gridrun lacks; upgrade gridrun",
                  id);
}

/* Checks and copies a descriptor that is already in memory. */
static Plugin *plugin_adopt(const gr_plugin *descriptor, const char *path, GError **error)
{
    if (!check_version(&descriptor->abi, error))
        return NULL;
    g_autoptr(Plugin) plugin = g_new0(Plugin, 1);
    gr_plugin *table = &plugin->table;
    plugin->path = g_strdup(path);
    copy_sized(table, sizeof *table, descriptor, descriptor->abi.size);
    table->options = copy_options(table->options, table->abi.option_size);
    if (!check_slots(table, error) || !option_check_table(table->options, error))
        return NULL;
    for (const char *const *id = table->required; id && *id; id++) {
        if (!check_requirement(*id, error))
            return NULL;
    }
    if (!copy_extensions(plugin, table->extensions, error) ||
        (plugin->genre.table.size && !complete_genre(plugin, error)))
        return NULL;
    return g_steal_pointer(&plugin);
}

Plugin *plugin_open(const char *path, GError **error)
{
    if (!elf_check_library(path, error))
        return NULL;
    /* A plugin may leave a thread or a destructor behind, so its code must stay. */
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    if (!library) {
        REFUSE(error, "%s", module_error());
        return NULL;
    }
    const gr_plugin *descriptor = dlsym(library, "gridrun_plugin");
    dlclose(library);
    if (!descriptor) {
        REFUSE(error, "it does not export the symbol gridrun_plugin");
        return NULL;
    }
    return plugin_adopt(descriptor, path, error);
}

void plugin_free(Plugin *plugin)
{
    g_free((gr_option *)plugin->table.options);
    rules_clear(&plugin->genre);
    g_free(plugin->path);
    g_free(plugin);
}
