/* --stress. Tests come in rounds, each from the smallest to the statement's full bounds. A test
 * depends on the seed and its number alone, so a seed finds the same failure on every machine. */
#include "slots.h"
#include "stress_report.h"
#include "verdict.h"

#include "engine/render/text.h"

enum {
    SEARCH_SECONDS = 3,
    /* Shrinking may take this many times the time limit, or the usual one if that is longer. */
    SHRINK_LIMITS = 5,
    USUAL_LIMIT_SECONDS = 2,
    SHELL_CANNOT_RUN = 126,
    SHELL_NOT_FOUND = 127
};

static const uint32_t round_of_scales[] = {1, 1, 2, 2, 3, 4, 6, 10, 16, 30, 60, FULL_SCALE};

typedef struct Stress {
    Judge judge; /* with a request for the plugin alone */
    Submission submission;
} Stress;

static void test_clear(StressTest *test)
{
    buffer_clear(&test->input);
    execution_clear(&test->execution);
    *test = (StressTest){0};
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StressTest, test_clear)

static bool has_failed(const StressTest *test)
{
    return test->execution.ending != ENDING_CLEAN || test->verdict.grade != GRADE_RIGHT;
}

static bool fail_alike(const StressTest *one, const StressTest *other)
{
    return one->execution.ending == other->execution.ending &&
           one->verdict.grade == other->verdict.grade;
}

static gridrun_result run_test(const Stress *stress, StressTest *test)
{
    g_autoptr(GError) error = NULL;
    if (!submission_run(&stress->submission, text_of_buffer(&test->input), &test->execution,
                        &error))
        return report_error(&stress->judge.request.reporter, NULL, error);
    if (test->execution.ending != ENDING_CLEAN)
        return GRIDRUN_OK;
    g_autoptr(Source) source = slots_test_source(text_of_buffer(&test->input));
    return compare(&stress->judge, source, text_of_buffer(&test->execution.output), &test->verdict);
}

static gridrun_result write_and_run(const Stress *stress, uint64_t number, StressTest *test)
{
    const uint32_t scale = round_of_scales[(number - 1) % G_N_ELEMENTS(round_of_scales)];
    const TestCall call = slots_test_at_scale(stress->judge.request.plugin, number, scale);
    Sink sink = sink_to_buffer(&test->input);
    const gridrun_result result = slots_make_test(&stress->judge.request, call, &sink);
    return result ? result : run_test(stress, test);
}

static int64_t time_in(double seconds)
{
    return g_get_monotonic_time() + (int64_t)(seconds * G_USEC_PER_SEC);
}

/* Replaces a failed test by ever simpler ones that fail alike. After a success the same attempt is
 * tried on the new input, since the bolder ones have just failed. It stops when a whole pass
 * through the attempts finds nothing simpler. */
static gridrun_result shrink(const Stress *stress, StressTest *test)
{
    const int64_t deadline =
        time_in(SHRINK_LIMITS * MAX(stress->submission.seconds, USUAL_LIMIT_SECONDS));
    bool has_shrunk = false;
    for (uint64_t attempt = 0; g_get_monotonic_time() < deadline;) {
        g_auto(StressTest) simpler = {0};
        gridrun_result result = slots_make_simpler(
            &stress->judge.request, text_of_buffer(&test->input), attempt, &simpler.input);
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
            simpler = (StressTest){0};
            has_shrunk = true;
        } else {
            attempt++;
        }
    }
    return GRIDRUN_OK;
}

static gridrun_result show_failure(const Stress *stress, uint64_t tests, const StressTest *test)
{
    g_auto(Buffer) right = {0};
    Sink capture = sink_to_buffer(&right);
    g_autoptr(Source) source = slots_test_source(text_of_buffer(&test->input));
    g_autoptr(Renderer) renderer = text_renderer_new();
    const gridrun_result result =
        pipeline_run(&stress->judge.request, &source, 1, renderer, &capture);
    if (result)
        return result;
    return stress_report_failure(&stress->judge, &stress->submission, tests, test,
                                 text_of_buffer(&right));
}

static bool could_not_start(const Execution *execution)
{
    return execution->ending == ENDING_STATUS &&
           (execution->number == SHELL_CANNOT_RUN || execution->number == SHELL_NOT_FOUND);
}

/* If `tests` is 0, it runs for SEARCH_SECONDS, and at least for one whole round. */
static gridrun_result search(const Stress *stress, const char *program, uint64_t tests)
{
    const int64_t deadline = time_in(SEARCH_SECONDS);
    const uint64_t least = tests ? tests : G_N_ELEMENTS(round_of_scales);
    uint64_t done = 0;
    while (done < least || (!tests && g_get_monotonic_time() < deadline)) {
        g_auto(StressTest) test = {0};
        gridrun_result result = write_and_run(stress, ++done, &test);
        if (result)
            return result;
        if (done == 1 && could_not_start(&test.execution)) {
            const gr_text why = text_trim(text_of_buffer(&test.execution.errors));
            report(&stress->judge.request.reporter, SEVERITY_ERROR, NULL, "cannot run '%s': %.*s",
                   program, (int)why.length, why.bytes);
            return GRIDRUN_BAD_USAGE;
        }
        if (has_failed(&test)) {
            if (stress->judge.request.plugin->contest.shrink)
                result = shrink(stress, &test);
            return result ? result : show_failure(stress, done, &test);
        }
    }
    return stress_report_success(&stress->judge, done);
}

/* The plugin's warnings are about files that the user never sees. */
static void pass_errors(void *context, const gridrun_message *message)
{
    const Reporter *reporter = context;
    if (g_str_equal(message->severity, "error"))
        reporter->receive(reporter->context, message);
}

gridrun_result judge_stress(const Judge *judge, const char *program, const char *files)
{
    const Request *request = &judge->request;
    if (verdict_require_tests(judge, "stress"))
        return GRIDRUN_BAD_USAGE;
    g_autoptr(GError) error = NULL;
    g_auto(Submission)
        submission = {.seconds = request->timeout > 0 ? request->timeout : USUAL_LIMIT_SECONDS};
    if (!submission_init(&submission, program, files, &error))
        return report_error(&request->reporter, NULL, error);

    Reporter reporter = request->reporter;
    Stress stress = {*judge, submission};
    stress.judge.request.reporter = (Reporter){pass_errors, &reporter};
    stress.judge.request.jobs = 1;
    stress.judge.request.timeout = 0;
    stress.judge.request.generate = 0;
    return search(&stress, program, request->generate);
}
