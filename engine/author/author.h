/* The commands for people who write plugins. */
#ifndef ENGINE_AUTHOR_AUTHOR_H
#define ENGINE_AUTHOR_AUTHOR_H

#include "engine/base/sink.h"

/* --new-plugin: makes the folder `name`, with a working plugin in it. It overwrites nothing. */
gridrun_result author_new_plugin(const char *name, const Reporter *reporter);

#define AUTHOR_USUAL_SECONDS 20.0

/* What --test-plugin is to test, and on what terms. */
typedef struct Candidate {
    const char *path;
    const char *const *host_flags; /* the names of the program's flags, to NULL */
    int32_t simd;                  /* the highest vector level to try */
    double seconds;                /* that one run of the plugin may take */
} Candidate;

/* --test-plugin: writes TAP, and returns GRIDRUN_BAD_INPUT if a check failed. None of the plugin's
 * code runs in this process, which must have one thread. */
gridrun_result author_test_plugin(const Candidate *candidate, Sink *tap, const Reporter *reporter);

#endif
