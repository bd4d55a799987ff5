#include "stress_report.h"

#include "verdict.h"

#include "engine/base/words.h"

#include <inttypes.h>

/* How much more of the program's output is shown than the right answer has. */
enum {
    SPARE_LINES = 20,
    SPARE_BYTES = 4 << 10
};

static const struct {
    const char *title, *in_json;
} endings[] = {
    [ENDING_STATUS] = {"Crash", "crash"},
    [ENDING_SIGNAL] = {"Crash", "crash"},
    [ENDING_TIMEOUT] = {"Time-out", "time-out"},
    [ENDING_OUTPUT_LIMIT] = {"Too much output", "too-much-output"},
    [ENDING_NO_FILE] = {"No output", "missing"},
};

static char *explain(const Submission *submission, const StressTest *test)
{
    const int number = test->execution.number;
    switch (test->execution.ending) {
    case ENDING_STATUS:
        return g_strdup_printf("exit status %d", number);
    case ENDING_SIGNAL:
        return g_strdup_printf("signal %d (%s)", number, g_strsignal(number));
    case ENDING_TIMEOUT:
        return g_strdup_printf("still running after the time limit of %g s", submission->seconds);
    case ENDING_OUTPUT_LIMIT:
        return g_strdup_printf("over %d MiB", SUBMISSION_MOST_OUTPUT_MIB);
    case ENDING_NO_FILE:
        return g_strdup_printf("the program did not write %s%s", submission->files[1],
                               test->execution.output.length ? ", but printed this" : "");
    default:
        return g_strdup(test->verdict.cause);
    }
}

/* The start of `text`, with little more in it than `model` has. */
static gr_text shorten(gr_text text, gr_text model)
{
    const uint64_t most_lines = text_locate(model, gr_text_end(model)).line + SPARE_LINES;
    gr_text rest = {text.bytes, MIN(text.length, 2 * model.length + SPARE_BYTES)};
    for (uint64_t count = 0; rest.length && count < most_lines; count++)
        text_take_line(&rest);
    return gr_text_between(text.bytes, rest.bytes);
}

static void append_section(GString *out, const char *title, gr_text text)
{
    g_string_append_printf(out, "--- %s\n", title);
    while (text.length) {
        const gr_text line = text_take_line(&text);
        words_append_printable(out, line.bytes, line.length);
        g_string_append_c(out, '\n');
    }
}

/* The seed is text, because many readers of JSON would round a number of 64 bits. */
static Buffer begin_json(const Judge *judge, const char *verdict, uint64_t tests)
{
    g_autofree char *seed = g_strdup_printf("%" PRIu64, judge->request.seed);
    Buffer json = verdict_begin_json(judge, verdict);
    verdict_add_text(&json, "seed", gr_text_of(seed));
    verdict_add_number(&json, "tests", tests);
    return json;
}

gridrun_result stress_report_success(const Judge *judge, uint64_t tests)
{
    if (!judge->as_json)
        return verdict_write(judge, GRIDRUN_OK, "No failure in %" PRIu64 " test%s\n", tests,
                             PLURAL(tests));
    Buffer json = begin_json(judge, compare_grade_name(GRADE_RIGHT), tests);
    return verdict_write_json(judge, GRIDRUN_OK, &json);
}

gridrun_result stress_report_failure(const Judge *judge, const Submission *submission,
                                     uint64_t tests, const StressTest *test, gr_text expected)
{
    const Ending ending = test->execution.ending;
    const gr_text input = text_of_buffer(&test->input);
    const gr_text output = text_of_buffer(&test->execution.output);
    const gr_text shown = shorten(output, expected);
    const gr_text errors = text_of_buffer(&test->execution.errors);
    g_autofree char *cause = explain(submission, test);
    if (judge->as_json) {
        Buffer json = begin_json(
            judge, ending ? endings[ending].in_json : compare_grade_name(test->verdict.grade),
            tests);
        if (ending)
            verdict_add_text(&json, "cause", gr_text_of(cause));
        else
            compare_describe(&test->verdict, output, &json);
        verdict_add_text(&json, "input", input);
        verdict_add_text(&json, "expected", expected);
        verdict_add_text(&json, "actual", shown);
        verdict_add_text(&json, "errors", errors);
        return verdict_write_json(judge, GRIDRUN_BAD_INPUT, &json);
    }

    g_autoptr(GString) out = g_string_new(ending ? endings[ending].title : test->verdict.headline);
    g_string_append(out, ": ");
    words_append_printable(out, cause, strlen(cause));
    g_string_append_c(out, '\n');
    append_section(out, "input", input);
    append_section(out, "expected output", expected);
    append_section(out, "actual output", shown);
    if (shown.length < output.length)
        g_string_append(out, "[...]\n");
    if (errors.length)
        append_section(out, "standard error", errors);
    return verdict_write(judge, GRIDRUN_BAD_INPUT, "%s---\n", out->str);
}
