#include "tally.h"

#include <inttypes.h>

enum {
    SHOWN_OF_A_KIND = 5,
    MOST_KINDS = 20
};

struct Tally {
    struct {
        char *text;
        uint64_t count;
    } kinds[MOST_KINDS];
    size_t kind_count;
    uint64_t others;
};

Tally *tally_new(void)
{
    return g_new0(Tally, 1);
}

bool tally_admit(Tally *tally, const char *text)
{
    size_t kind = 0;
    while (kind < tally->kind_count && !g_str_equal(tally->kinds[kind].text, text))
        kind++;
    if (kind == MOST_KINDS) {
        tally->others++;
        return false;
    }
    if (kind == tally->kind_count)
        tally->kinds[tally->kind_count++].text = g_strdup(text);
    return ++tally->kinds[kind].count <= SHOWN_OF_A_KIND;
}

void tally_finish(Tally *tally, const Reporter *reporter, const char *file)
{
    const Place place = {.file = file};
    for (size_t kind = 0; kind < tally->kind_count; kind++) {
        if (tally->kinds[kind].count > SHOWN_OF_A_KIND)
            report(reporter, SEVERITY_WARNING, &place, "%" PRIu64 " in all, the first %d shown: %s",
                   tally->kinds[kind].count, SHOWN_OF_A_KIND, tally->kinds[kind].text);
        g_free(tally->kinds[kind].text);
    }
    if (tally->others)
        report(reporter, SEVERITY_WARNING, &place, "%" PRIu64 " more not shown", tally->others);
    g_free(tally);
}
