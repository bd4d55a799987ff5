/* --stress. Tests come in rounds, each from the smallest to the statement's full bounds. A test
 * depends on the seed and its number alone, so a seed finds the same failure on every machine. */
#include "judge.h"

#include "compare.h"
#include "slots.h"
#include "submission.h"
#include "verdict.h"

#include "engine/base/words.h"
#include "engine/render/text.h"

#include <inttypes.h>

enum {
    SEARCH_SECONDS = 3,
    /* Shrinking may take this many times the time limit, or the usual one if that is longer. */
    SHRINK_LIMITS = 5,
    USUAL_LIMIT_SECONDS = 2,
    USUAL_MOST_CASES = 20,
    /* How much more of the program's output is shown than the right answer has. */
    SPARE_LINES = 20,
    SPARE_BYTES = 4 << 10,
    SHELL_CANNOT_RUN = 126,
    SHELL_NOT_FOUND = 127
};

static const uint32_t round_of_scales[] = {1, 1, 2, 2, 3, 4, 6, 10, 16, 30, 60, FULL_SCALE};

typedef struct Stress {
    Request request; /* for the plugin */
    char *command;
    double limit;
} Stress;

/* A test, and what the program made of it. */
typedef struct Test {
    Buffer input;
    Submission submission;
    Verdict verdict; /* if it ended cleanly */
} Test;

static void test_clear(Test *test)
{
    buffer_clear(&test->input);
    submission_clear(&test->submission);
    *test = (Test){0};
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Test, test_clear)

static bool has_failed(const Test *test)
{
    return test->submission.ending != ENDING_CLEAN || test->verdict.grade != GRADE_RIGHT;
}

static bool fail_alike(const Test *one, const Test *other)
{
    return one->submission.ending == other->submission.ending &&
           one->verdict.grade == other->verdict.grade;
}

static Source *source_of(const Test *test)
{
    return source_new_memory("<test>", test->input.bytes, test->input.length);
}

static gridrun_result run_test(const Stress *stress, Test *test)
{
    g_autoptr(GError) error = NULL;
    if (!submission_run(stress->command, text_of_buffer(&test->input), stress->limit,
                        &test->submission, &error))
        return report_error(&stress->request.reporter, NULL, error);
    if (test->submission.ending != ENDING_CLEAN)
        return GRIDRUN_OK;
    g_autoptr(Source) source = source_of(test);
    return compare(&stress->request, source, text_of_buffer(&test->submission.output),
                   &test->verdict);
}

static gridrun_result write_and_run(const Stress *stress, uint64_t number, Test *test)
{
    const uint32_t scale = round_of_scales[(number - 1) % G_N_ELEMENTS(round_of_scales)];
    const uint64_t most = stress->request.plugin->contest.most_cases;
    const TestCall call = {number, MIN(scale, most ? most : USUAL_MOST_CASES), scale};
    Sink sink = sink_to_buffer(&test->input);
    const gridrun_result result = slots_make_test(&stress->request, call, &sink);
    return result ? result : run_test(stress, test);
}

static int64_t time_in(double seconds)
{
    return g_get_monotonic_time() + (int64_t)(seconds * G_USEC_PER_SEC);
}

/* Replaces a failed test by ever simpler ones that fail alike. After a success the same attempt is
 * tried on the new input, since the bolder ones have just failed. It stops when a whole pass
 * through the attempts finds nothing simpler. */
static gridrun_result shrink(const Stress *stress, Test *test)
{
    const int64_t deadline = time_in(SHRINK_LIMITS * MAX(stress->limit, USUAL_LIMIT_SECONDS));
    bool has_shrunk = false;
    for (uint64_t attempt = 0; g_get_monotonic_time() < deadline;) {
        g_auto(Test) simpler = {0};
        gridrun_result result = slots_make_simpler(&stress->request, text_of_buffer(&test->input),
                                                   attempt, &simpler.input);
        if (!result && simpler.input.length)
            result = run_test(stress, &simpler);
        if (result || (!simpler.input.length && !has_shrunk))
            return result;
        if (!simpler.input.length) {
            attempt = 0;
            has_shrunk = false;
        } else if (fail_alike(&simpler, test)) {
            test_clear(test);
            *test = simpler;
            simpler = (Test){0};
            has_shrunk = true;
        } else {
            attempt++;
        }
    }
    return GRIDRUN_OK;
}

static void append_headline(GString *out, const Stress *stress, const Test *test)
{
    const int number = test->submission.number;
    switch (test->submission.ending) {
    case ENDING_CLEAN:
        g_string_append_printf(out, "%s: ", test->verdict.headline);
        words_append_printable(out, test->verdict.cause, strlen(test->verdict.cause));
        break;
    case ENDING_STATUS:
        g_string_append_printf(out, "Crash: exit status %d", number);
        break;
    case ENDING_SIGNAL:
        g_string_append_printf(out, "Crash: signal %d (%s)", number, g_strsignal(number));
        break;
    case ENDING_TIMEOUT:
        g_string_append_printf(out, "Time-out: still running after the time limit of %g s",
                               stress->limit);
        break;
    case ENDING_OUTPUT_LIMIT:
        g_string_append_printf(out, "Too much output: over %d MiB", SUBMISSION_MOST_OUTPUT_MIB);
        break;
    }
    g_string_append_c(out, '\n');
}

/* Shows `text`, cut off where it grows much longer than `model`. */
static void append_section(GString *out, const char *title, gr_text text, gr_text model)
{
    const uint64_t most_lines = text_locate(model, text_end(model)).line + SPARE_LINES;
    gr_text shown = {text.bytes, MIN(text.length, 2 * model.length + SPARE_BYTES)};
    g_string_append_printf(out, "--- %s\n", title);
    for (uint64_t count = 0; shown.length && count < most_lines; count++) {
        const gr_text line = text_take_line(&shown);
        words_append_printable(out, line.bytes, line.length);
        g_string_append_c(out, '\n');
    }
    if (shown.bytes < text_end(text))
        g_string_append(out, "[...]\n");
}

static gridrun_result show_failure(const Stress *stress, const Test *test, Sink *sink)
{
    g_auto(Buffer) right = {0};
    Sink capture = sink_to_buffer(&right);
    g_autoptr(Source) source = source_of(test);
    g_autoptr(Renderer) renderer = text_renderer_new();
    const gridrun_result result = pipeline_run(&stress->request, &source, 1, renderer, &capture);
    if (result)
        return result;

    const gr_text input = text_of_buffer(&test->input);
    const gr_text expected = text_of_buffer(&right);
    const gr_text errors = text_of_buffer(&test->submission.errors);
    g_autoptr(GString) out = g_string_new(NULL);
    append_headline(out, stress, test);
    append_section(out, "input", input, input);
    append_section(out, "expected output", expected, expected);
    append_section(out, "actual output", text_of_buffer(&test->submission.output), expected);
    if (errors.length)
        append_section(out, "standard error", errors, errors);
    g_string_append(out, "---\n");
    return verdict_write(&stress->request, sink, GRIDRUN_BAD_INPUT, "%s", out->str);
}

static bool could_not_start(const Submission *submission)
{
    return submission->ending == ENDING_STATUS &&
           (submission->number == SHELL_CANNOT_RUN || submission->number == SHELL_NOT_FOUND);
}

/* If `tests` is 0, it runs for SEARCH_SECONDS, and at least for one whole round. */
static gridrun_result search(const Stress *stress, const char *program, uint64_t tests, Sink *sink)
{
    const int64_t deadline = time_in(SEARCH_SECONDS);
    const uint64_t least = tests ? tests : G_N_ELEMENTS(round_of_scales);
    uint64_t done = 0;
    while (done < least || (!tests && g_get_monotonic_time() < deadline)) {
        g_auto(Test) test = {0};
        gridrun_result result = write_and_run(stress, ++done, &test);
        if (result)
            return result;
        if (done == 1 && could_not_start(&test.submission)) {
            const gr_text why = text_trim(text_of_buffer(&test.submission.errors));
            report(&stress->request.reporter, SEVERITY_ERROR, NULL, "cannot run '%s': %.*s",
                   program, (int)why.length, why.bytes);
            return GRIDRUN_BAD_USAGE;
        }
        if (has_failed(&test)) {
            if (stress->request.plugin->contest.shrink)
                result = shrink(stress, &test);
            return result ? result : show_failure(stress, &test, sink);
        }
    }
    return verdict_write(&stress->request, sink, GRIDRUN_OK, "No failure in %" PRIu64 " test%s\n",
                         done, PLURAL(done));
}

/* The plugin's warnings are about files that the user never sees. */
static void pass_errors(void *context, const gridrun_message *message)
{
    const Reporter *reporter = context;
    if (g_str_equal(message->severity, "error"))
        reporter->receive(reporter->context, message);
}

gridrun_result judge_stress(const Request *request, const char *program, Sink *sink)
{
    if (!request->plugin->contest.write_test)
        return verdict_refuse(request, "stress");
    g_autoptr(GError) error = NULL;
    g_autofree char *command = submission_command(program, &error);
    if (!command)
        return report_error(&request->reporter, NULL, error);

    Reporter reporter = request->reporter;
    const Stress stress = {.request = {.plugin = request->plugin,
                                       .options = request->options,
                                       .reporter = {pass_errors, &reporter},
                                       .simd = request->simd,
                                       .seed = request->seed,
                                       .abandon = request->abandon},
                           .command = command,
                           .limit = request->timeout > 0 ? request->timeout : USUAL_LIMIT_SECONDS};
    return search(&stress, program, request->generate, sink);
}
