/* The extensions that a plugin offers. The renderers themselves refuse a call that breaks their
 * contract, so for data and drawings it is enough to run them. */
#include "checks.h"
#include "damage.h"

enum {
    RENDERED_MUTATIONS = 60,
    RECOGNISED_MUTATIONS = 300,
    GENERATED_CASES = 8
};

static void need(const Exam *exam, bool is_offered)
{
    if (!is_offered)
        exam_skip(exam, "not offered");
}

static void try_format(const Exam *exam, const char *format)
{
    Attempt attempt = {.input = attempt_sample(exam), .format = format};
    g_auto(Outcome) first = attempt_succeed(exam, attempt);
    damage_try_mutations(exam, attempt, RENDERED_MUTATIONS);
    attempt.jobs = 4;
    g_auto(Outcome) second = attempt_succeed(exam, attempt);
    attempt_compare(exam, second.output, first.output, "that of an earlier run");
}

void check_describe(const Exam *exam)
{
    need(exam, exam->plugin->describe.describe);
    try_format(exam, "json");
    if (exam->plugin->describe.columns)
        try_format(exam, "csv");
    else
        exam_advise(exam, "advice: fill in columns, for CSV");
}

void check_draw(const Exam *exam)
{
    need(exam, exam->plugin->draw.draw);
    try_format(exam, "pretty");
}

/* Returns false if the plugin says that it needs other options for this. */
static bool try_making(const Exam *exam, Attempt attempt)
{
    g_auto(Outcome) alone = attempt_run(exam, attempt);
    if (alone.result == GRIDRUN_BAD_USAGE)
        return false;
    if (alone.result != GRIDRUN_OK)
        exam_fail(exam, "%s", alone.error);
    attempt.jobs = 4;
    g_auto(Outcome) together = attempt_succeed(exam, attempt);
    attempt_compare(exam, together.output, alone.output,
                    "that on one thread; take all randomness from gr_random_stream");
    if (!attempt.trials)
        attempt_pass(exam, (Attempt){.input = text_of(alone.output)});
    return true;
}

void check_generate(const Exam *exam)
{
    need(exam, exam->plugin->generate.plan);
    bool tried = try_making(exam, (Attempt){.count = GENERATED_CASES});
    for (const gr_option *option = exam->plugin->table.options; option->name; option++) {
        const double count = CLAMP(GENERATED_CASES, option->min, option->max ? option->max : 1e9);
        if (option->type == GR_OPTION_TRIALS)
            tried |= try_making(exam, (Attempt){.count = (uint64_t)count, .trials = option->name});
    }
    if (!tried)
        exam_skip(exam, "it makes nothing with its options at their defaults");
}

/* The copies are exact, so that a sanitizer sees a read past their end. */
static bool recognises(const Exam *exam, gr_text start)
{
    const bool is_text = g_utf8_validate(start.bytes, (gssize)start.length, NULL);
    const char *last = is_text ? memrchr(start.bytes, '\n', start.length) : NULL;
    const uint64_t text_length = last ? (uint64_t)(last + 1 - start.bytes) : 0;
    g_autofree char *bytes = g_memdup2(start.bytes, start.length);
    g_autofree char *text = g_memdup2(start.bytes, text_length);

    g_autofree char *shown = g_strndup(start.bytes, start.length);
    g_autofree char *escaped = g_strescape(shown, NULL);
    g_autofree char *step = g_strdup_printf("in recognise, on the input \"%s\"", escaped);
    exam_announce(exam, step);
    return exam->plugin->recognise.recognise((gr_text){bytes ? bytes : "", start.length},
                                             (gr_text){text ? text : "", text_length});
}

void check_recognise(const Exam *exam)
{
    static const char *const noise[] = {"", "\x89\xfe\x01\x7f\xc0 noise \xff\n"};
    need(exam, exam->plugin->recognise.recognise);
    for (size_t i = 0; i < G_N_ELEMENTS(noise); i++) {
        if (recognises(exam, (gr_text){noise[i], strlen(noise[i])}))
            exam_fail(exam, "it claims what is no puzzle, so gridrun FILE could choose no other");
    }

    const gr_text sample = attempt_sample(exam);
    if (!recognises(exam, sample))
        exam_fail(exam, "it does not recognise its own sample");
    for (uint64_t length = 1; length < sample.length; length++)
        recognises(exam, (gr_text){sample.bytes, length});
    for (unsigned seed = 0; seed < RECOGNISED_MUTATIONS; seed++) {
        g_autoptr(GString) mutant = damage_mutate(sample, seed);
        recognises(exam, text_of(mutant));
    }
}
