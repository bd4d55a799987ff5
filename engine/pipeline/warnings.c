#include "warnings.h"

#include <inttypes.h>

enum {
    SHOWN_OF_A_KIND = 5
};

bool warnings_admit(WarningFilter *filter, const char *text)
{
    size_t kind = 0;
    while (kind < filter->kind_count && !g_str_equal(filter->kinds[kind].text, text))
        kind++;
    if (kind == MOST_WARNING_KINDS) {
        filter->others++;
        return false;
    }
    if (kind == filter->kind_count)
        filter->kinds[filter->kind_count++].text = g_strdup(text);
    return ++filter->kinds[kind].count <= SHOWN_OF_A_KIND;
}

void warnings_finish(WarningFilter *filter, const Reporter *reporter, const char *file)
{
    const Place place = {.file = file};
    for (size_t kind = 0; kind < filter->kind_count; kind++) {
        if (filter->kinds[kind].count > SHOWN_OF_A_KIND)
            report(reporter, SEVERITY_WARNING, &place, "%" PRIu64 " in all, the first %d shown: %s",
                   filter->kinds[kind].count, SHOWN_OF_A_KIND, filter->kinds[kind].text);
        g_free(filter->kinds[kind].text);
    }
    if (filter->others)
        report(reporter, SEVERITY_WARNING, &place, "%" PRIu64 " more not shown", filter->others);
}
