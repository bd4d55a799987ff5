/* --validate. The host finds the faults of layout and the plugin all others; the two lists are
 * shown as one, in the order of the file. */
#include "judge.h"

#include "layout.h"
#include "slots.h"
#include "verdict.h"

#include "engine/base/words.h"

#include <inttypes.h>

enum {
    SHOWN_OF_A_KIND = 10,
    MOST_KINDS = 100
};

typedef struct Kind {
    char *cause;
    uint64_t total;
} Kind;

typedef struct Findings {
    const Reporter *reporter;
    const char *file;
    GQueue waiting; /* faults of layout, as WaitingFault */
    GArray *kinds;
    uint64_t count, unshown;
} Findings;

/* A fault of layout, which is shown once the plugin's list has come as far. */
typedef struct WaitingFault {
    Place place;
    const char *cause;
} WaitingFault;

static void clear_kind(void *kind)
{
    g_free(((Kind *)kind)->cause);
}

/* Counts a violation. If it is to be shown, this returns a lasting copy of its cause. */
static const char *count_violation(Findings *findings, const char *cause)
{
    GArray *kinds = findings->kinds;
    findings->count++;
    guint index = 0;
    while (index < kinds->len && !g_str_equal(g_array_index(kinds, Kind, index).cause, cause))
        index++;
    if (index == MOST_KINDS) {
        findings->unshown++;
        return NULL;
    }
    if (index == kinds->len)
        g_array_append_vals(kinds, &(Kind){.cause = g_strdup(cause)}, 1);
    Kind *kind = &g_array_index(kinds, Kind, index);
    return ++kind->total <= SHOWN_OF_A_KIND ? kind->cause : NULL;
}

static void show_faults_to(Findings *findings, uint64_t line)
{
    const WaitingFault *fault = NULL;
    while ((fault = g_queue_peek_head(&findings->waiting)) && fault->place.line <= line) {
        report(findings->reporter, SEVERITY_ERROR, &fault->place, "%s", fault->cause);
        g_free(g_queue_pop_head(&findings->waiting));
    }
}

static void on_layout_fault(void *context, Place place, const char *cause)
{
    Findings *findings = context;
    place.file = findings->file;
    const WaitingFault fault = {place, count_violation(findings, cause)};
    if (fault.cause)
        g_queue_push_tail(&findings->waiting, g_memdup2(&fault, sizeof fault));
}

static void on_plugin_message(void *context, const gridrun_message *message)
{
    Findings *findings = context;
    if (!g_str_equal(message->severity, "error") || !count_violation(findings, message->cause))
        return;
    show_faults_to(findings, message->line ? message->line : UINT64_MAX);
    findings->reporter->receive(findings->reporter->context, message);
}

static void show_the_rest(Findings *findings)
{
    const Place place = {.file = findings->file};
    show_faults_to(findings, UINT64_MAX);
    for (guint i = 0; i < findings->kinds->len; i++) {
        const Kind *kind = &g_array_index(findings->kinds, Kind, i);
        if (kind->total > SHOWN_OF_A_KIND)
            report(findings->reporter, SEVERITY_NOTE, &place,
                   "%" PRIu64 " in all, the first %d shown: %s", kind->total, SHOWN_OF_A_KIND,
                   kind->cause);
    }
    if (findings->unshown)
        report(findings->reporter, SEVERITY_NOTE, &place, "%" PRIu64 " more not shown",
               findings->unshown);
}

static gridrun_result ask_plugin(const Request *request, gr_text text, Findings *findings)
{
    Request strict = *request;
    strict.strict = true;
    strict.reporter = (Reporter){on_plugin_message, findings};
    g_autoptr(Source) source = source_new_memory(findings->file, text.bytes, text.length);
    g_auto(Buffer) ignored = {0};
    Sink sink = sink_to_buffer(&ignored);
    return pipeline_call(&strict, source, &sink, "validate", slots_validate, NULL);
}

static gridrun_result validate(const Request *request, Source *source, Sink *sink)
{
    g_autoptr(GError) error = NULL;
    g_auto(Document) document = {0};
    if (!document_read(&document, source, &error))
        return report_error(&request->reporter, source_name(source), error);

    g_autoptr(GArray) kinds = g_array_new(FALSE, FALSE, sizeof(Kind));
    g_array_set_clear_func(kinds, clear_kind);
    Findings findings = {
        .reporter = &request->reporter, .file = source_name(source), .kinds = kinds};
    layout_inspect(&document, !(request->plugin->table.flags & GR_HASH_IS_DATA), on_layout_fault,
                   &findings);
    const gridrun_result result = ask_plugin(request, document.text, &findings);
    show_the_rest(&findings);
    if (result > GRIDRUN_BAD_INPUT)
        return result;

    g_autofree char *name = words_printable(findings.file);
    if (!findings.count)
        return verdict_write(request, sink, GRIDRUN_OK, "%s: valid\n", name);
    return verdict_write(request, sink, GRIDRUN_BAD_INPUT, "%s: %" PRIu64 " violation%s\n", name,
                         findings.count, PLURAL(findings.count));
}

gridrun_result judge_validate(const Request *request, Source *const *sources, size_t count,
                              Sink *sink)
{
    if (!request->plugin->contest.validate)
        return verdict_refuse(request, "validate");
    gridrun_result worst = GRIDRUN_OK;
    for (size_t i = 0; i < count && worst <= GRIDRUN_BAD_INPUT; i++) {
        const gridrun_result result = validate(request, sources[i], sink);
        worst = MAX(worst, result);
    }
    return worst;
}
