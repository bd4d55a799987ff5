/* The commands for people who write plugins. */
#ifndef ENGINE_AUTHOR_AUTHOR_H
#define ENGINE_AUTHOR_AUTHOR_H

#include "engine/base/sink.h"

/* --new-plugin: makes the folder `name`, with a working plugin in it. It overwrites nothing. */
gridrun_result author_new_plugin(const char *name, const Reporter *reporter);

/* What --test-plugin is to test, and on what terms. */
typedef struct Candidate {
    const char *path;
    const gr_option *const *host_flags; /* the program's tables of flags, to NULL */
    int32_t simd;                       /* the highest vector level to try */
    double seconds;                     /* that one run of the plugin may take */
} Candidate;

/* --test-plugin: writes TAP, and returns GRIDRUN_BAD_INPUT if a check failed. None of the plugin's
 * code runs in this process, which must have one thread and no handler for a crash or an exit. */
gridrun_result author_test_plugin(const Candidate *candidate, Sink *tap, const Reporter *reporter);

#endif
