/* All the plugins that a handle can find. */
#ifndef ENGINE_LIBRARY_CATALOGUE_H
#define ENGINE_LIBRARY_CATALOGUE_H

#include "handle.h"

typedef struct CatalogueEntry {
    char *name;
    GStrv files; /* the plugin's, then those that it hides */
    Plugin *plugin;
} CatalogueEntry;

/* The entries of those that load, in name order. It warns of the others. */
GPtrArray *catalogue_new(gridrun *handle);

/* The one entry that recognises the source's content. The source stays unread. The error is
 * GRIDRUN_BAD_INPUT for a file that is unreadable, empty or binary, and else GRIDRUN_BAD_USAGE. */
const CatalogueEntry *catalogue_recognise(const GPtrArray *catalogue, Source *source,
                                          const Reporter *reporter, GError **error);

#endif
