/* The host's own options for a run, and the request that they make. */
#ifndef ENGINE_LIBRARY_SETTINGS_H
#define ENGINE_LIBRARY_SETTINGS_H

#include "engine/pipeline/pipeline.h"

extern const gr_option settings_table[];

/* Sets one of the table, with the checks that a table cannot state. */
bool settings_set(Options *settings, const char *name, const char *text, GError **error);

/* Completes a request that has its plugin, options and reporter. If the work is `random` and has no
 * seed, it draws one and reports it. */
bool settings_apply(const Options *settings, bool random, Request *request, GError **error);

#endif
