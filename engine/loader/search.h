/* Finds plugin files, without loading any. */
#ifndef ENGINE_LOADER_SEARCH_H
#define ENGINE_LOADER_SEARCH_H

#include "engine/base/error.h"

/* All the folders in search order: `first` (strings), GRIDRUN_PLUGIN_PATH, the user's and the
 * installed one. */
GStrv search_folders(const GPtrArray *first);

/* The names of the plugins in the folders, sorted, each once. */
GStrv search_names(GStrv folders);

/* The files of that name in the folders. The first is the plugin; it hides the rest. */
GStrv search_files(GStrv folders, const char *name);

/* The file that `name` means: itself if it has a `/`. If there is none, the error lists the names
 * and suggests the nearest. */
char *search_plugin(GStrv folders, const char *name, GError **error);

#endif
