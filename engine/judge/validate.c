/* --validate. The host finds the faults of layout and the plugin all others; the two lists are
 * shown as one, in the order of the file. */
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
    const Reporter *reporter; /* where the violations that are shown go */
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

/* Passes the messages on, and lists the errors among them as the items of a JSON array. */
typedef struct Listing {
    const Reporter *reporter;
    Buffer json;
} Listing;

static void list_message(void *context, const gridrun_message *message)
{
    Listing *listing = context;
    listing->reporter->receive(listing->reporter->context, message);
    if (!g_str_equal(message->severity, "error"))
        return;
    buffer_append_string(&listing->json, listing->json.length ? ",{" : "{");
    if (message->line)
        verdict_add_number(&listing->json, "line", message->line);
    if (message->column)
        verdict_add_number(&listing->json, "column", message->column);
    verdict_add_text(&listing->json, "cause", gr_text_of(message->cause));
    buffer_append_string(&listing->json, "}");
}

static gridrun_result write_verdict(const Judge *judge, const Findings *findings,
                                    const Buffer *listed)
{
    const gridrun_result result = findings->count ? GRIDRUN_BAD_INPUT : GRIDRUN_OK;
    if (judge->as_json) {
        Buffer json = verdict_begin_json(judge, result ? "invalid" : "valid");
        verdict_add_text(&json, "file", gr_text_of(findings->file));
        verdict_add_number(&json, "violations", findings->count);
        buffer_append_string(&json, ",\"errors\":[");
        buffer_append(&json, listed->bytes, listed->length);
        buffer_append_string(&json, "]");
        return verdict_write_json(judge, result, &json);
    }
    g_autofree char *name = words_printable(findings->file);
    if (!result)
        return verdict_write(judge, result, "%s: valid\n", name);
    return verdict_write(judge, result, "%s: %" PRIu64 " violation%s\n", name, findings->count,
                         PLURAL(findings->count));
}

/* Counts the file in `judged` if it gets a verdict. */
static gridrun_result validate(const Judge *judge, Source *source, size_t *judged)
{
    const Request *request = &judge->request;
    g_autoptr(GError) error = NULL;
    g_auto(Document) document = {0};
    if (!document_read(&document, source, &error) &&
        (!document.is_open || error->code != GRIDRUN_BAD_INPUT))
        return report_error(&request->reporter, source_name(source), error);

    g_autoptr(GArray) kinds = g_array_new(FALSE, FALSE, sizeof(Kind));
    g_array_set_clear_func(kinds, clear_kind);
    Listing listing = {.reporter = &request->reporter};
    Findings findings = {.reporter = &(Reporter){list_message, &listing},
                         .file = source_name(source),
                         .kinds = kinds};
    gridrun_result result = GRIDRUN_OK;
    if (error) {
        on_layout_fault(&findings, (Place){0}, error->message);
    } else {
        layout_inspect(&document, !(request->plugin->table.flags & GR_HASH_IS_DATA),
                       on_layout_fault, &findings);
        result = ask_plugin(request, document.text, &findings);
    }
    show_the_rest(&findings);
    if (result <= GRIDRUN_BAD_INPUT) {
        ++*judged;
        result = write_verdict(judge, &findings, &listing.json);
    }
    buffer_clear(&listing.json);
    return result;
}

gridrun_result judge_validate(Judge *judge, Source *const *sources, size_t count)
{
    if (!judge->request.plugin->contest.validate)
        return verdict_refuse(judge, "validate");
    gridrun_result worst = GRIDRUN_OK;
    size_t judged = 0;
    for (size_t i = 0; i < count && worst <= GRIDRUN_BAD_INPUT; i++) {
        const gridrun_result result = validate(judge, sources[i], &judged);
        worst = MAX(worst, result);
    }
    if (judged == count)
        judge->grade = worst ? GRADE_INVALID : GRADE_RIGHT;
    return worst;
}
