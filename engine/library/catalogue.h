/* All the plugins that can be found. They are tried in a child process before they are trusted, so
 * that a broken one spoils no run that does not use it. */
#ifndef ENGINE_LIBRARY_CATALOGUE_H
#define ENGINE_LIBRARY_CATALOGUE_H

#include "engine/base/diagnostic.h"
#include "engine/base/options.h"
#include "engine/loader/plugin.h"

typedef struct CatalogueEntry {
    char *name;
    GStrv files;    /* the plugin's, then those that it hides */
    bool is_broken; /* it has been warned of, and is asked nothing more */
    Plugin *plugin; /* NULL until this process needs it */
} CatalogueEntry;

/* The entries for the usual folders after `first`, in name order. Nothing is loaded yet. */
GPtrArray *catalogue_new(const GPtrArray *first);

/* Puts an entry for a plugin's file in front of the others. */
void catalogue_prepend(GPtrArray *catalogue, const char *name, const char *path);

/* Asks each plugin whether it recognises each of `count` inputs, all in one child process, and
 * warns of the plugins that fail there. Returns the answers, with a row for each input and a column
 * for each entry, or NULL if there could be no child. */
typedef bool (*Question)(void *context, const Plugin *plugin, size_t input);
bool *catalogue_ask(GPtrArray *catalogue, size_t count, Question question, void *context,
                    const Reporter *reporter, GError **error);

/* What the library's clients are told of a plugin. */
gridrun_plugin_info catalogue_describe(const Plugin *plugin);

#endif
