/* One run of the plugin within a check, through the same pipeline as any other run. */
#ifndef ENGINE_AUTHOR_CHECKS_ATTEMPT_H
#define ENGINE_AUTHOR_CHECKS_ATTEMPT_H

#include "engine/author/harness.h"
#include "engine/pipeline/pipeline.h"

#include <gridrun/scan.h>

/* What a user would ask for. Zeros mean text, on one thread, at the highest vector level. */
typedef struct Attempt {
    gr_text input; /* none if `bytes` is NULL */
    const char *format;
    bool book;
    const char *option, *value; /* one of the plugin's; a flag has no value */
    unsigned jobs;
    bool keep_going;
    bool line_by_line;     /* the input is a stream that gives a line at a time */
    int32_t levels_lower;  /* how many vector levels below the highest */
    uint64_t count;        /* the N of --generate, or of `trials` */
    const char *trials;    /* the name of an option of type GR_OPTION_TRIALS */
    double cancel_seconds; /* after which the plugin is asked to stop */

    const char *hint; /* a likely cause, which is shown if the check fails in this run */

    Renderer *renderer; /* instead of a format's */
    const char *stage;  /* if set, `slot` is called instead of the plugin's usual slots */
    SlotCall slot;
    void *context;
    bool strict;
} Attempt;

typedef struct Outcome {
    gridrun_result result;
    GString *output;
    char *cause, *error; /* the first error, bare and as the program would print it; or NULL */
    uint64_t cases;
    double seconds;
} Outcome;

void outcome_clear(Outcome *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, outcome_clear)

static inline gr_text text_of(const GString *string)
{
    return (gr_text){string->str, string->len};
}

/* The plugin's sample input. Without one, the check is skipped. */
gr_text attempt_sample(const Harness *harness);

Outcome attempt_run(const Harness *harness, Attempt attempt);
/* The same, but any error fails the check. */
Outcome attempt_succeed(const Harness *harness, Attempt attempt);
/* The same, where the output is of no interest. */
void attempt_pass(const Harness *harness, Attempt attempt);
/* The same for input that may be bad, where an error that gives a reason is right too. False if the
 * plugin was slow, and stopped when it was asked to. */
bool attempt_survive(const Harness *harness, Attempt attempt);

/* Fails the check, at the first line that differs, unless `actual` is `expected`. */
void attempt_compare(const Harness *harness, const GString *actual, const GString *expected,
                     const char *expected_from);

#endif
