#include "attempt.h"

#include "engine/render/formats.h"

#include <inttypes.h>

enum {
    SEED = 1,
    MOST_OUTPUT_BYTES = 64 << 20,
    MOST_SHOWN_BYTES = 400,
    /* On bad input, a plugin is asked to stop after the time limit divided by this. */
    CANCEL_DIVISOR = 10
};

void outcome_clear(Outcome *outcome)
{
    if (outcome->output)
        g_string_free(outcome->output, TRUE);
    g_free(outcome->cause);
    g_free(outcome->error);
}

gr_text attempt_sample(const Harness *harness)
{
    const char *sample = harness->plugin->table.sample_input;
    if (!sample)
        harness_skip(harness, "the descriptor has no sample_input");
    return gr_text_of(sample);
}

/* In the form that the shell's printf reads, so that the author can repeat the run. */
static void append_quoted(GString *out, const char *bytes, size_t length)
{
    g_string_append_c(out, '\'');
    for (size_t i = 0; i < MIN(length, MOST_SHOWN_BYTES); i++) {
        if (bytes[i] == '\n')
            g_string_append(out, "\\n");
        else if (g_ascii_isprint(bytes[i]) && !strchr("\\'%", bytes[i]))
            g_string_append_c(out, bytes[i]);
        else
            g_string_append_printf(out, "\\%03o", (guchar)bytes[i]);
    }
    g_string_append(out, length > MOST_SHOWN_BYTES ? "'..." : "'");
}

static void announce(const Harness *harness, const Attempt *attempt)
{
    static const char *const levels[] = {"portable", "avx2"};
    g_autoptr(GString) step = g_string_new("with");
    if (attempt->levels_lower)
        g_string_append_printf(step, " GRIDRUN_SIMD=%s",
                               levels[harness->settings->simd - attempt->levels_lower]);
    g_string_append_printf(step, " --jobs %u", MAX(attempt->jobs, 1));
    if (attempt->format)
        g_string_append_printf(step, " --format %s", attempt->format);
    if (attempt->book)
        g_string_append(step, " --book");
    if (attempt->option)
        g_string_append_printf(step, " --%s%s%s", attempt->option, attempt->value ? " " : "",
                               attempt->value ? attempt->value : "");
    if (attempt->keep_going)
        g_string_append(step, " --keep-going");
    if (attempt->count)
        g_string_append_printf(step, " --%s %" PRIu64 " --seed %d",
                               attempt->trials ? attempt->trials : "generate", attempt->count,
                               SEED);
    if (attempt->stage)
        g_string_printf(step, "in %s", attempt->stage);
    if (attempt->input.bytes) {
        g_string_append(step, ", on the input ");
        append_quoted(step, attempt->input.bytes, attempt->input.length);
    }
    if (attempt->hint)
        g_string_append_printf(step, "\n%s", attempt->hint);
    harness_announce(harness, step->str);
}

static void keep_first_error(void *context, const gridrun_message *message)
{
    Outcome *outcome = context;
    if (!outcome->error && g_str_equal(message->severity, "error")) {
        outcome->cause = g_strdup(message->cause);
        outcome->error = g_strdup(message->text);
    }
}

static int keep_output(void *context, const char *bytes, uint64_t length)
{
    GString *output = context;
    g_string_append_len(output, bytes, (gssize)length);
    return output->len > MOST_OUTPUT_BYTES;
}

static int64_t give_line(void *context, char *bytes, uint64_t capacity)
{
    gr_text *rest = context;
    gr_text after = *rest;
    gr_take_until(&after, '\n');
    const uint64_t length = MIN(rest->length - after.length, capacity);
    memcpy(bytes, gr_take_bytes(rest, length).bytes, length);
    return (int64_t)length;
}

static gridrun_result drive(const Harness *harness, Attempt *attempt, const Request *request,
                            Sink *sink)
{
    g_autoptr(Source) source = NULL;
    if (attempt->line_by_line)
        source = source_new_callback("input", give_line, &attempt->input);
    else if (attempt->input.bytes)
        source = source_new_memory("input", attempt->input.bytes, attempt->input.length);
    if (attempt->slot)
        return pipeline_call(request, source, sink, attempt->stage, attempt->slot,
                             attempt->context);
    if (attempt->renderer)
        return pipeline_run(request, &source, 1, attempt->renderer, sink);

    g_autoptr(GError) error = NULL;
    const FormatChoice format = {.name = attempt->format ? attempt->format : "text",
                                 .book = attempt->book};
    g_autoptr(Renderer) renderer = format_renderer_new(&format, harness->plugin, &error);
    if (!renderer)
        harness_fail(harness, "%s", error->message);
    return pipeline_run(request, &source, source != NULL, renderer, sink);
}

Outcome attempt_run(const Harness *harness, Attempt attempt)
{
    announce(harness, &attempt);
    g_autoptr(Options) options = options_new(harness->plugin->table.options);
    g_autofree char *count = g_strdup_printf("%" PRIu64, attempt.count);
    if (attempt.trials && !options_set(options, attempt.trials, count, NULL))
        harness_fail(harness, "--%s does not accept %s", attempt.trials, count);
    if (attempt.option && !options_set(options, attempt.option, attempt.value, NULL))
        harness_skip(harness, "an option of the plugin's has replaced the one that this needs");

    Outcome outcome = {.output = g_string_new(NULL)};
    Progress progress = {0};
    const Request request = {
        .plugin = harness->plugin,
        .options = options,
        .reporter = {keep_first_error, &outcome},
        .simd = harness->settings->simd - attempt.levels_lower,
        .jobs = MAX(attempt.jobs, 1),
        .keep_going = attempt.keep_going,
        .timeout = attempt.cancel_seconds,
        .generate = attempt.trials ? 0 : attempt.count,
        .seed = SEED,
        .strict = attempt.strict,
        .progress = &progress,
    };
    Sink sink = {.write = keep_output, .context = outcome.output};
    const int64_t start = g_get_monotonic_time();
    outcome.result = drive(harness, &attempt, &request, &sink);
    outcome.seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    outcome.cases = progress.cases;
    if (sink.failure)
        harness_fail(harness,
                     "the output does not end; does parse return GR_END at the input's end?");
    return outcome;
}

Outcome attempt_succeed(const Harness *harness, Attempt attempt)
{
    const Outcome outcome = attempt_run(harness, attempt);
    if (outcome.result != GRIDRUN_OK)
        harness_fail(harness, "%s", outcome.error);
    return outcome;
}

void attempt_pass(const Harness *harness, Attempt attempt)
{
    Outcome outcome = attempt_succeed(harness, attempt);
    outcome_clear(&outcome);
}

bool attempt_survive(const Harness *harness, Attempt attempt)
{
    attempt.cancel_seconds = harness->settings->seconds / CANCEL_DIVISOR;
    g_auto(Outcome) outcome = attempt_run(harness, attempt);
    if (outcome.seconds >= attempt.cancel_seconds)
        return false;
    if (!outcome.cause || g_str_equal(outcome.cause, OUT_OF_MEMORY))
        return true;
    if (outcome.result > GRIDRUN_BAD_USAGE || g_str_has_suffix(outcome.cause, "gave no reason"))
        harness_fail(harness, "%s", outcome.error);
    return true;
}

static void append_line(GString *out, const GString *text, size_t start)
{
    const char *end = memchr(text->str + start, '\n', text->len - start);
    if (start == text->len)
        g_string_append(out, "nothing more");
    else
        append_quoted(out, text->str + start,
                      (end ? (size_t)(end + 1 - text->str) : text->len) - start);
}

void attempt_compare(const Harness *harness, const GString *actual, const GString *expected,
                     const char *expected_from)
{
    if (g_string_equal(actual, expected))
        return;
    size_t line = 1, start = 0;
    for (size_t i = 0; i < MIN(actual->len, expected->len) && actual->str[i] == expected->str[i];) {
        if (actual->str[i++] == '\n') {
            line++;
            start = i;
        }
    }
    g_autoptr(GString) both = g_string_new("expected ");
    append_line(both, expected, start);
    g_string_append(both, "\n but got ");
    append_line(both, actual, start);
    harness_fail(harness, "line %zu of the output differs from %s\n%s", line, expected_from,
                 both->str);
}
