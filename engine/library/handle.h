/* Inside a gridrun handle. Outside this folder, only the program's fault handlers and its contest
 * and author commands look here. */
#ifndef ENGINE_LIBRARY_HANDLE_H
#define ENGINE_LIBRARY_HANDLE_H

#include "engine/pipeline/pipeline.h"

struct gridrun {
    GPtrArray *folders; /* those that were added */
    Options *settings;
    Plugin *plugin; /* the chosen one, or NULL */
    Options *options;
    gridrun_plugin_info info;
    struct Recogniser *recogniser; /* NULL unless content chose the plugin */

    Reporter reporter; /* notes errors and warnings, and passes everything on to `client` */
    Reporter client;
    char *error, *error_file; /* the latest call's first error, and the file that it names */
    uint64_t warnings;
    Buffer output;
    Progress progress;

    void (*abandon)(gridrun_result result); /* see Request */
    void (*before_load)(const char *path);
};

/* Forgets the error and the warnings of the call before. */
void handle_begin_call(gridrun *handle);
/* Returns false, and reports it, if no plugin has been chosen. */
bool handle_has_plugin(gridrun *handle);
/* Loads a plugin's file. Returns NULL after reporting why it could not. */
Plugin *handle_load(gridrun *handle, const char *path);
/* Makes the plugin in that file the chosen one, or with NULL none. */
gridrun_result handle_choose(gridrun *handle, const char *path);

/* Does the run make its cases, rather than read them? */
bool handle_generates(const gridrun *handle);
/* The request for the chosen plugin. Returns false after reporting bad usage. */
bool handle_make_request(gridrun *handle, bool random, Request *request);

#endif
