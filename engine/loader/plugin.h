/* A plugin that has been loaded and checked. */
#ifndef ENGINE_LOADER_PLUGIN_H
#define ENGINE_LOADER_PLUGIN_H

#include "engine/base/error.h"
#include "engine/rules/rules.h"

#include <gridrun/ext/book.h>
#include <gridrun/ext/contest.h>
#include <gridrun/ext/describe.h>
#include <gridrun/ext/draw.h>
#include <gridrun/ext/generate.h>
#include <gridrun/ext/recognise.h>
#include <gridrun/ext/split.h>

/* The tables are copies at this host's size, so a slot that the plugin lacks is NULL, as is every
 * slot of an extension that it does not offer. `options` is never NULL. */
typedef struct Plugin {
    char *path;
    gr_plugin table;
    gr_book book;
    gr_contest contest;
    gr_describe describe;
    gr_draw draw;
    gr_generate generate;
    gr_recognise recognise;
    gr_split split;
    Genre genre;
} Plugin;

/* Loads the file in this process, for good: its code is never unmapped. */
Plugin *plugin_open(const char *path, GError **error);
void plugin_free(Plugin *plugin);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plugin, plugin_free)

bool plugin_name_is_valid(const char *name);

#endif
