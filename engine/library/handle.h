/* Inside a gridrun handle. The program, which is linked with the library's parts, uses this for
 * what no library may do: containing faults, and drawing on a terminal. */
#ifndef ENGINE_LIBRARY_HANDLE_H
#define ENGINE_LIBRARY_HANDLE_H

#include "engine/pipeline/pipeline.h"

struct gridrun {
    GPtrArray *folders; /* that were added */
    Options *settings;
    Plugin *plugin;
    Options *options;

    Reporter reporter; /* notes the first error, and passes everything on to `client` */
    Reporter client;
    char *error;
    Buffer output;

    bool among_files; /* is each run one of several, with a plugin for each file? */
    Progress progress;
    void (*abandon)(gridrun_result result); /* see Request */
    const char *volatile loading;           /* the file that is being loaded, if any */
};

/* Forgets the error of the call before. */
void handle_begin_call(gridrun *handle);
/* If not, that has been reported. */
bool handle_has_plugin(gridrun *handle);

/* Does the run make its cases, rather than read them? */
bool handle_generates(const gridrun *handle);
/* The request for the chosen plugin. False after reporting bad usage. */
bool handle_make_request(gridrun *handle, bool random, Request *request);
/* Runs over sources. `terminal` says whether the sink is one. */
gridrun_result handle_run(gridrun *handle, Source *const *sources, size_t count, Sink *sink,
                          bool terminal);

/* Sources for paths, to NULL; for none, standard input, unless the run generates. */
GPtrArray *handle_sources(const gridrun *handle, const char *const *paths);

#endif
