/* The rules layer, as the rest of the engine sees it. It is written like a plugin, on the public
 * ABI, and stands in for whatever the plugin of a genre leaves out. */
#ifndef ENGINE_RULES_RULES_H
#define ENGINE_RULES_RULES_H

#include <glib.h>
#include <gridrun/ext/rules.h>
#include <stdbool.h>

/* A plugin's genre. The puzzles that the layer makes point to `table`. */
typedef struct Genre {
    gr_genre table; /* at this host's size; all zeros if the plugin offers none */
    const char *name;
    const gr_option *options; /* the plugin's own come first, and then the layer's */
    size_t own_options;
    char *help;
} Genre;

/* The service gridrun.rules/1. The host must also answer GR_GENRE_ID, with the plugin's Genre. */
extern const gr_rules rules_service;

/* A service of the host for the layer alone, which lets one file hold puzzles of many genres. It
 * is NULL if the user has named the plugin. */
#define RULES_GENRES_ID "gridrun.private.genres"
typedef struct RulesGenres {
    /* In parse: the installed genre that recognises `text`, or NULL. It outlives the run. */
    const Genre *(*find)(void *context, gr_text text);
    void *context;
} RulesGenres;

/* Fills in the rest of a genre whose `table` is set, and what its descriptor lacks. That gets a new
 * table of options, which the caller frees. Returns what is wrong with the two, or NULL. */
const char *rules_complete(Genre *genre, gr_plugin *descriptor);
void rules_clear(Genre *genre);
/* The extensions that the genre has unless its plugin offers them. */
const gr_extension *rules_extensions(const Genre *genre);

/* Does the first line of `text` name this genre, as an address does? It runs no code of the
 * plugin's. */
bool rules_recognise(const Genre *genre, gr_text text);
/* The genre that an address in the line names, in ASCII; empty if there is none. */
gr_text rules_name_in_address(gr_text line);

#endif
