/* The contest slots must agree: validate and parse must accept what write_test and shrink make. */
#include "checks.h"
#include "mutate.h"

#include "engine/host/run.h"
#include "engine/judge/slots.h"

enum {
    TEST_CASES = 3,
    MOST_SHRINKS = 40,
    VALIDATED_MUTATIONS = 100
};

static Attempt validation(gr_text input)
{
    return (Attempt){.input = input, .stage = "validate", .slot = slots_validate, .strict = true};
}

static void expect_valid(const Harness *harness, const GString *test)
{
    if (harness->plugin->contest.validate)
        attempt_pass(harness, validation(text_of(test)));
    attempt_pass(harness, (Attempt){.input = text_of(test)});
}

static void try_validate(const Harness *harness, gr_text input)
{
    static const char nonsense[] = "?! no puzzle ~ at all\n";
    g_auto(Outcome) outcome =
        attempt_run(harness, validation((gr_text){nonsense, strlen(nonsense)}));
    if (outcome.result != GRIDRUN_BAD_INPUT)
        harness_fail(harness, "validate does not find fault with nonsense");
    mutate_and_run(harness, validation(input), VALIDATED_MUTATIONS);
}

static void try_shrink(const Harness *harness, const GString *test)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) latest = g_string_new(test->str);
    for (int round = 0; round < MOST_SHRINKS; round++) {
        if (!g_hash_table_add(seen, g_strdup(latest->str)))
            harness_fail(harness,
                         "shrink comes back to a file that it has simplified, and never ends");
        ShrinkCall call = {0};
        const Attempt attempt = {
            .input = text_of(latest), .stage = "shrink", .slot = slots_shrink, .context = &call};
        g_auto(Outcome) outcome = attempt_succeed(harness, attempt);
        if (call.exhausted)
            return;
        expect_valid(harness, outcome.output);
        g_string_assign(latest, outcome.output->str);
    }
}

static void try_write_test(const Harness *harness, uint32_t scale)
{
    const gr_contest *contest = &harness->plugin->contest;
    const uint64_t cases = contest->most_cases ? MIN(contest->most_cases, TEST_CASES) : TEST_CASES;
    TestCall call = {.number = scale, .cases = cases, .scale = scale};
    const Attempt attempt = {.stage = "write_test", .slot = slots_write_test, .context = &call};
    g_auto(Outcome) first = attempt_succeed(harness, attempt);
    g_auto(Outcome) second = attempt_succeed(harness, attempt);
    attempt_compare(harness, second.output, first.output, "that for the same seed");
    expect_valid(harness, first.output);
    if (contest->shrink && scale < FULL_SCALE)
        try_shrink(harness, first.output);
}

/* Offers accept each printed answer with every character wrong. */
static void offer_wrong_answer(Renderer *renderer, Task *task)
{
    (void)renderer;
    const Plugin *plugin = task->run->plugin;
    Buffer *output = task->output;
    g_auto(Buffer) answer = {0};
    task->output = &answer;
    plugin->table.print(&task->shared);
    task->output = output;
    if (task->is_piece || !answer.length)
        return;

    for (size_t i = 0; i < answer.length; i++)
        answer.bytes[i] = answer.bytes[i] == '\n' ? '\n' : '~';
    const char *wrong =
        plugin->contest.accept(&task->shared, (gr_text){answer.bytes, answer.length});
    if (!wrong || wrong < answer.bytes || wrong > answer.bytes + answer.length)
        task_fail(task, GRIDRUN_PLUGIN_FAILED,
                  "accept does not point at a wrong character in an answer made of '~'");
}

void check_contest(const Harness *harness)
{
    static const uint32_t scales[] = {1, 10, FULL_SCALE};
    const gr_contest *contest = &harness->plugin->contest;
    if (!contest->size)
        harness_skip(harness, "not offered");
    for (size_t i = 0; contest->write_test && i < G_N_ELEMENTS(scales); i++)
        try_write_test(harness, scales[i]);

    const char *sample = harness->plugin->table.sample_input;
    const gr_text input = gr_text_of(sample ? sample : "");
    if (contest->validate)
        try_validate(harness, input);
    if (contest->write_test && contest->accept && !contest->has_other_answers)
        harness_advise(harness, "advice: fill in has_other_answers, for --package");
    if (contest->accept && sample) {
        Renderer renderer = {.in_order = true, .render = offer_wrong_answer};
        attempt_pass(harness, (Attempt){.input = input, .renderer = &renderer});
    }
}
