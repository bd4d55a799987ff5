/* Finds the plugin that an input's content is meant for. */
#ifndef ENGINE_LIBRARY_RECOGNISE_H
#define ENGINE_LIBRARY_RECOGNISE_H

#include "catalogue.h"

#include "engine/input/source.h"

typedef struct Recogniser {
    GPtrArray *catalogue;
    const Reporter *reporter;
    GHashTable *known;   /* the entry for each source that has been recognised, by its name */
    GHashTable *streams; /* the sources whose heads have been read for good, by their names */
    RulesGenres genres;  /* for a file whose addresses are of several genres */
    bool *has_genre;     /* by entry; NULL until such a file needs it */
} Recogniser;

/* For the plugins in `folders` and the usual ones. It warns of broken plugins to `reporter`. */
Recogniser *recogniser_new(const GPtrArray *folders, const Reporter *reporter);
void recogniser_free(Recogniser *recogniser);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recogniser, recogniser_free)

/* Recognises all the files among the sources at once, so that recognise_source need not start a
 * process for each. It leaves streams alone, and errors to that function. */
void recognise_ahead(Recogniser *recogniser, const GPtrArray *sources);

/* The one entry that recognises the source's content. The source stays unread. The error is
 * GRIDRUN_BAD_INPUT for a file that is unreadable, empty or binary, and GRIDRUN_BAD_USAGE where no
 * plugin recognises it, or several do. */
CatalogueEntry *recognise_source(Recogniser *recogniser, Source *source, GError **error);

/* As gridrun_identify, for a file's head. `chosen` may be NULL. */
const char *recognise_quietly(const GPtrArray *folders, const Plugin *chosen, gr_text head);

#endif
