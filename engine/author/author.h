/* The commands for people who write plugins. They are part of the program, but use the library's
 * internals, because they call single slots of a plugin, which the public interface cannot. */
#ifndef ENGINE_AUTHOR_AUTHOR_H
#define ENGINE_AUTHOR_AUTHOR_H

#include "engine/base/sink.h"

/* --new-plugin: makes the folder `name`, with a working plugin in it, from the template "rules" or
 * "slots". It overwrites nothing. */
gridrun_result author_new_plugin(const char *name, const char *template, const Reporter *reporter);

#define AUTHOR_USUAL_SECONDS 20.0

/* What --test-plugin is to test, and how. */
typedef struct TestSettings {
    const char *path;
    const char *const *host_flags; /* the names of the program's flags, to NULL */
    int32_t simd;                  /* the highest vector level to try */
    double seconds;                /* the time limit for one run of the plugin */
} TestSettings;

/* --test-plugin: writes TAP, and returns GRIDRUN_BAD_INPUT if a check failed. None of the plugin's
 * code runs in this process, which must have one thread. */
gridrun_result author_test_plugin(const TestSettings *settings, Sink *tap,
                                  const Reporter *reporter);

#endif
