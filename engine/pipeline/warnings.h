/* Limits repeated warnings: the first few with the same text are shown, and then their total. */
#ifndef ENGINE_PIPELINE_WARNINGS_H
#define ENGINE_PIPELINE_WARNINGS_H

#include "engine/base/diagnostic.h"

enum {
    MOST_WARNING_KINDS = 20
};

/* All zeros is a filter that has seen no warning. */
typedef struct WarningFilter {
    struct {
        char *text;
        uint64_t count;
    } kinds[MOST_WARNING_KINDS];
    size_t kind_count;
    uint64_t others; /* warnings of further kinds, which are only counted */
} WarningFilter;

/* Counts a warning, and says whether to show it. */
bool warnings_admit(WarningFilter *filter, const char *text);
/* Reports the totals of those that were held back, and frees what the filter holds. */
void warnings_finish(WarningFilter *filter, const Reporter *reporter, const char *file);

#endif
