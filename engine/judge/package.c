/* --package: chooses the tests of a problem package. Each is valid, unlike the others, and has only
 * one right answer, so that a judge's default comparison serves. */
#include "kattis.h"
#include "slots.h"
#include "verdict.h"

#include "engine/host/run.h"
#include "engine/render/text.h"

enum {
    LEAST_TESTS = 10,
    MOST_DRAWS = 200, /* for one test */
    /* The last test is the longest of this many, so that it reaches the statement's bounds. */
    RIVALS_OF_LAST = 24
};

static const uint32_t scales[] = {1,  1,  2,          3,          4,          6,
                                  10, 16, 25,         40,         60,         80,
                                  90, 95, FULL_SCALE, FULL_SCALE, FULL_SCALE, FULL_SCALE};

typedef struct Test {
    Buffer input, answer;
} Test;

static void test_clear(void *test)
{
    buffer_clear(&((Test *)test)->input);
    buffer_clear(&((Test *)test)->answer);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Test, test_clear)

typedef struct Package {
    Renderer renderer; /* the text format, which also asks whether each case has other answers */
    Renderer *text;
    Request request; /* whose messages go to on_message */
    const Reporter *reporter;
    bool is_trying_sample;
    bool is_doubtful; /* the latest test drew a warning, or has other answers */
    uint64_t drawn;
    GArray *tests; /* the sample, and then the secret ones */
} Package;

/* A warning is how a plugin says that a puzzle has several solutions, so it rules a test out. */
static void on_message(void *context, const gridrun_message *message)
{
    Package *package = context;
    package->is_doubtful |= g_str_equal(message->severity, "warning");
    if (!g_str_equal(message->severity, "error"))
        return;
    if (package->is_trying_sample)
        report(package->reporter, SEVERITY_WARNING, NULL, "the plugin's sample is left out: %s",
               message->cause);
    else
        package->reporter->receive(package->reporter->context, message);
}

static void render(Renderer *renderer, Task *task)
{
    Package *package = (Package *)renderer;
    const gr_contest *contest = &task->run->plugin->contest;
    package->text->render(package->text, task);
    if (!task->shared.more && contest->has_other_answers &&
        contest->has_other_answers(&task->shared))
        package->is_doubtful = true;
}

/* Validates the test, fills in its answer and sets `is_doubtful`. */
static gridrun_result answer(Package *package, Test *test)
{
    package->is_doubtful = false;
    if (package->request.plugin->contest.validate) {
        g_auto(Buffer) ignored = {0};
        Sink verdicts = sink_to_buffer(&ignored);
        g_autoptr(Source) source = slots_test_source(text_of_buffer(&test->input));
        const gridrun_result result =
            judge_validate(&(Judge){.request = package->request, .sink = &verdicts}, &source, 1);
        if (result)
            return result;
    }
    g_autoptr(Source) source = slots_test_source(text_of_buffer(&test->input));
    Sink sink = sink_to_buffer(&test->answer);
    return pipeline_run(&package->request, &source, 1, &package->renderer, &sink);
}

static bool is_new(const Package *package, const Buffer *input)
{
    for (guint i = 0; i < package->tests->len; i++) {
        const Buffer *other = &g_array_index(package->tests, Test, i).input;
        if (other->length == input->length &&
            text_common(text_of_buffer(other), text_of_buffer(input)) == input->length)
            return false;
    }
    return true;
}

static void keep(Package *package, Test *test)
{
    g_array_append_vals(package->tests, test, 1);
    *test = (Test){0};
}

/* Adds the longest of the first `rivals` tests that will do, or nothing if none does. */
static gridrun_result add_test(Package *package, uint32_t scale, unsigned rivals)
{
    g_auto(Test) best = {0};
    for (unsigned draw = 0; draw < MOST_DRAWS && rivals; draw++) {
        g_auto(Test) test = {0};
        Sink sink = sink_to_buffer(&test.input);
        const TestCall call = slots_test_at_scale(package->request.plugin, ++package->drawn, scale);
        gridrun_result result = slots_make_test(&package->request, call, &sink);
        if (!result)
            result = answer(package, &test);
        if (result)
            return result;
        if (package->is_doubtful || !is_new(package, &test.input))
            continue;
        rivals--;
        if (test.input.length > best.input.length) {
            test_clear(&best);
            best = test;
            test = (Test){0};
        }
    }
    if (best.input.length)
        keep(package, &best);
    return GRIDRUN_OK;
}

/* If the plugin's own sample will not do, a small generated test takes its place. */
static gridrun_result add_sample(Package *package)
{
    const char *sample = package->request.plugin->table.sample_input;
    if (sample) {
        g_auto(Test) test = {0};
        buffer_append_string(&test.input, sample);
        package->is_trying_sample = true;
        const gridrun_result result = answer(package, &test);
        package->is_trying_sample = false;
        if (result > GRIDRUN_BAD_INPUT)
            return result;
        if (!result && !package->is_doubtful)
            keep(package, &test);
    }
    return package->tests->len ? GRIDRUN_OK : add_test(package, 2, 1);
}

static gridrun_result choose_tests(Package *package)
{
    gridrun_result result = add_sample(package);
    for (size_t i = 0; i < G_N_ELEMENTS(scales) && !result; i++)
        result = add_test(package, scales[i], i + 1 == G_N_ELEMENTS(scales) ? RIVALS_OF_LAST : 1);
    if (result || package->tests->len > LEAST_TESTS)
        return result;
    report(package->reporter, SEVERITY_ERROR, NULL,
           "the plugin did not write %d different tests that have one right answer and draw no "
           "warning",
           LEAST_TESTS);
    return GRIDRUN_BAD_INPUT;
}

static void add_tests(Folder *folder, const GArray *tests)
{
    for (guint i = 0; i < tests->len; i++) {
        const Test *test = &g_array_index(tests, Test, i);
        g_autofree char *stem =
            i ? g_strdup_printf("data/secret/%02u", i) : g_strdup("data/sample/1");
        g_autofree char *input = g_strconcat(stem, ".in", NULL);
        g_autofree char *answer = g_strconcat(stem, ".ans", NULL);
        folder_add(folder, input, text_of_buffer(&test->input));
        folder_add(folder, answer, text_of_buffer(&test->answer));
    }
}

gridrun_result judge_package(const Judge *judge, const char *path)
{
    const gr_contest *contest = &judge->request.plugin->contest;
    const Reporter *reporter = &judge->request.reporter;
    if (verdict_require_tests(judge, "package"))
        return GRIDRUN_BAD_USAGE;

    g_autoptr(Renderer) text = text_renderer_new();
    g_autoptr(GArray) tests = g_array_new(FALSE, FALSE, sizeof(Test));
    g_array_set_clear_func(tests, test_clear);
    Package package = {.renderer = {.output = GR_OUTPUT_TEXT, .in_order = true, .render = render},
                       .text = text,
                       .request = judge->request,
                       .reporter = reporter,
                       .tests = tests};
    package.request.reporter = (Reporter){on_message, &package};
    package.request.keep_going = false;
    package.request.jobs = 1;
    const gridrun_result result = choose_tests(&package);
    if (result)
        return result;

    const bool needs_checker = contest->accept && !contest->has_other_answers;
    g_autoptr(GError) error = NULL;
    Folder folder = folder_begin(path, true);
    add_tests(&folder, tests);
    kattis_add_files(&folder, &judge->request, needs_checker);
    if (!folder_end(&folder, &error))
        return report_error(reporter, NULL, error);

    if (needs_checker)
        report(reporter, SEVERITY_WARNING, NULL,
               "the plugin does not say which tests have several right answers, so the package "
               "calls gridrun as its checker: install it on the judge");
    if (!kattis_allows_name(path))
        report(reporter, SEVERITY_WARNING, NULL,
               "Kattis takes only a folder whose name has just lower-case letters and digits");
    report(reporter, SEVERITY_NOTE, &(Place){.file = path},
           "wrote a sample and %u secret tests; now put your statement in problem_statement/",
           tests->len - 1);
    return GRIDRUN_OK;
}
