/* The contest tools must agree: what write_test and shrink make, validate and parse accept. */
#include "checks.h"
#include "damage.h"

#include "engine/host/run.h"

enum {
    TEST_CASES = 3,
    MOST_SHRINKS = 40,
    VALIDATED_MUTATIONS = 100
};

static gr_status call_validate(gr_task *task, void *context)
{
    ((const gr_contest *)context)->validate(task);
    return GR_OK;
}

static Attempt validation(const Exam *exam, gr_text input)
{
    return (Attempt){.input = input,
                     .stage = "validate",
                     .slot = call_validate,
                     .context = (void *)&exam->plugin->contest,
                     .strict = true};
}

static void expect_valid(const Exam *exam, const GString *test)
{
    if (exam->plugin->contest.validate)
        attempt_pass(exam, validation(exam, text_of(test)));
    attempt_pass(exam, (Attempt){.input = text_of(test)});
}

static void try_validate(const Exam *exam, gr_text input)
{
    static const char nonsense[] = "?! no puzzle ~ at all\n";
    g_auto(Outcome) outcome =
        attempt_run(exam, validation(exam, (gr_text){nonsense, strlen(nonsense)}));
    if (outcome.result != GRIDRUN_BAD_INPUT)
        exam_fail(exam, "validate does not find fault with nonsense");
    damage_try_mutations(exam, validation(exam, input), VALIDATED_MUTATIONS);
}

typedef struct Call {
    const gr_contest *contest;
    uint32_t scale;
    gr_status status;
} Call;

static gr_status call_write_test(gr_task *task, void *context)
{
    const Call *call = context;
    const uint64_t most = call->contest->most_cases;
    gr_random random = gr_random_stream(task->run->seed, call->scale);
    return call->contest->write_test(task, &random, most ? MIN(most, TEST_CASES) : TEST_CASES,
                                     call->scale);
}

static gr_status call_shrink(gr_task *task, void *context)
{
    Call *call = context;
    return call->status = call->contest->shrink(task, 0);
}

static void try_shrink(const Exam *exam, const GString *test)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) latest = g_string_new(test->str);
    for (int round = 0; round < MOST_SHRINKS; round++) {
        if (!g_hash_table_add(seen, g_strdup(latest->str)))
            exam_fail(exam, "shrink comes back to a file that it has simplified, and never ends");
        Call call = {.contest = &exam->plugin->contest};
        g_auto(Outcome) outcome = attempt_succeed(exam, (Attempt){.input = text_of(latest),
                                                                  .stage = "shrink",
                                                                  .slot = call_shrink,
                                                                  .context = &call});
        if (call.status == GR_END)
            return;
        expect_valid(exam, outcome.output);
        g_string_assign(latest, outcome.output->str);
    }
}

static void try_write_test(const Exam *exam, uint32_t scale)
{
    Call call = {.contest = &exam->plugin->contest, .scale = scale};
    const Attempt attempt = {.stage = "write_test", .slot = call_write_test, .context = &call};
    g_auto(Outcome) first = attempt_succeed(exam, attempt);
    g_auto(Outcome) second = attempt_succeed(exam, attempt);
    attempt_compare(exam, second.output, first.output, "that for the same seed");
    expect_valid(exam, first.output);
    if (call.contest->shrink && scale < 100)
        try_shrink(exam, first.output);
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

void check_contest(const Exam *exam)
{
    static const uint32_t scales[] = {1, 10, 100};
    const gr_contest *contest = &exam->plugin->contest;
    if (!contest->size)
        exam_skip(exam, "not offered");
    for (size_t i = 0; contest->write_test && i < G_N_ELEMENTS(scales); i++)
        try_write_test(exam, scales[i]);

    const char *sample = exam->plugin->table.sample_input;
    const gr_text input = {sample ? sample : "", sample ? strlen(sample) : 0};
    if (contest->validate)
        try_validate(exam, input);
    if (contest->accept && sample) {
        Renderer renderer = {.in_order = true, .render = offer_wrong_answer};
        attempt_pass(exam, (Attempt){.input = input, .renderer = &renderer});
    }
}
