/* Runs one check of a plugin in a child process, where the plugin can do no harm to the next. */
#ifndef ENGINE_AUTHOR_EXAM_H
#define ENGINE_AUTHOR_EXAM_H

#include "author.h"

#include "engine/loader/plugin.h"

typedef enum Grade {
    GRADE_NONE, /* the child has given none yet */
    GRADE_PASSED,
    GRADE_SKIPPED,
    GRADE_FAILED
} Grade;

/* What a check is given, in the child. */
typedef struct Exam {
    const Candidate *candidate;
    const Plugin *plugin;
    struct Sheet *sheet; /* shared with the parent */
} Exam;

typedef struct Check {
    const char *name;
    void (*run)(const Exam *exam); /* passes by returning; NULL only loads the plugin */
    bool must_be_silent;           /* on standard output and standard error */
} Check;

/* In the parent. Appends to `remarks` the lines that explain the grade, as bytes of any kind. */
Grade exam_run(const Candidate *candidate, const Check *check, GString *remarks);

/* Each of these ends the check. */
G_NORETURN G_GNUC_PRINTF(2, 3) void exam_fail(const Exam *exam, const char *format, ...);
G_NORETURN void exam_skip(const Exam *exam, const char *reason);

/* A line of advice, which fails nothing. */
void exam_advise(const Exam *exam, const char *advice);
/* Says what the plugin is about to be given, for a failure's remarks, and restarts the clock. */
void exam_announce(const Exam *exam, const char *step);

#endif
