/* Runs one check of a plugin in a child process, so that a crash spoils no other check. */
#ifndef ENGINE_AUTHOR_HARNESS_H
#define ENGINE_AUTHOR_HARNESS_H

#include "author.h"

#include "engine/loader/plugin.h"

typedef enum CheckResult {
    CHECK_UNFINISHED,
    CHECK_PASSED,
    CHECK_SKIPPED,
    CHECK_FAILED
} CheckResult;

/* What a check is given, in the child. */
typedef struct Harness {
    const TestSettings *settings;
    const Plugin *plugin;
    struct SharedPage *page; /* shared with the parent */
} Harness;

typedef struct Check {
    const char *name;
    void (*run)(const Harness *harness); /* passes by returning; NULL only loads the plugin */
    bool must_be_silent; /* fails if the plugin writes to standard output or error */
} Check;

/* Called in the parent. Appends to `remarks` the lines that explain the result, unescaped. */
CheckResult harness_run(const TestSettings *settings, const Check *check, GString *remarks);

/* Each of these ends the check. */
G_NORETURN G_GNUC_PRINTF(2, 3) void harness_fail(const Harness *harness, const char *format, ...);
G_NORETURN void harness_skip(const Harness *harness, const char *reason);

/* A line of advice, which fails nothing. */
void harness_advise(const Harness *harness, const char *advice);
/* Says what the plugin is about to be given, for a failure's remarks, and restarts the clock. */
void harness_announce(const Harness *harness, const char *step);

#endif
