/* Errors, warnings and notes in a compiler's form, and where they go. */
#ifndef ENGINE_BASE_DIAGNOSTIC_H
#define ENGINE_BASE_DIAGNOSTIC_H

#include "error.h"

#include <gridrun/plugin.h>

typedef enum Severity {
    SEVERITY_NOTE,
    SEVERITY_WARNING,
    SEVERITY_ERROR
} Severity;

/* Each part may be missing: the file, then the line, then the line's text. */
typedef struct Place {
    const char *file;
    uint64_t line;
    gr_text text;  /* the whole line, without its end */
    size_t offset; /* of the byte that is meant, in `text` */
} Place;

typedef struct Reporter {
    gridrun_message_fn receive;
    void *context;
} Reporter;

extern const Reporter reporter_to_nobody;

/* `place` may be NULL. The cause may hold any bytes. */
G_GNUC_PRINTF(4, 5)
void report(const Reporter *reporter, Severity severity, const Place *place, const char *format,
            ...);

/* Reports the error and returns its code. `file` may be NULL. */
gridrun_result report_error(const Reporter *reporter, const char *file, const GError *error);

#endif
