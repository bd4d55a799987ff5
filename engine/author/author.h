/* The commands for people who write plugins. */
#ifndef ENGINE_AUTHOR_AUTHOR_H
#define ENGINE_AUTHOR_AUTHOR_H

#include "engine/base/sink.h"

/* --new-plugin: makes the folder `name`, with a working plugin in it. It overwrites nothing. */
gridrun_result author_new_plugin(const char *name, const Reporter *reporter);

/* --test-plugin: checks the plugin at `path` and writes TAP. None of the plugin's code runs in this
 * process. `host_flags` are the names of the program's own flags, to NULL, and `seconds` is the
 * time limit of a check, or 0 for the default. GRIDRUN_BAD_INPUT means that a check failed. */
gridrun_result author_test_plugin(const char *path, const char *const *host_flags, double seconds,
                                  Sink *tap, const Reporter *reporter);

#endif
