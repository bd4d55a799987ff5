/* The extensions that a plugin offers. The renderers themselves refuse a call that breaks their
 * contract, so for data and drawings it is enough to run them. */
#include "checks.h"
#include "mutate.h"

enum {
    RENDERED_MUTATIONS = 60,
    RECOGNISED_MUTATIONS = 300,
    GENERATED_CASES = 8
};

static void need(const Harness *harness, bool is_offered)
{
    if (!is_offered)
        harness_skip(harness, "not offered");
}

static void try_format(const Harness *harness, const char *format)
{
    Attempt attempt = {.input = attempt_sample(harness), .format = format};
    g_auto(Outcome) first = attempt_succeed(harness, attempt);
    mutate_and_run(harness, attempt, RENDERED_MUTATIONS);
    attempt.jobs = 4;
    g_auto(Outcome) second = attempt_succeed(harness, attempt);
    attempt_compare(harness, second.output, first.output, "that of an earlier run");
}

void check_describe(const Harness *harness)
{
    need(harness, harness->plugin->describe.describe);
    try_format(harness, "json");
    if (harness->plugin->describe.columns)
        try_format(harness, "csv");
    else
        harness_advise(harness, "advice: fill in columns, for CSV");
}

void check_draw(const Harness *harness)
{
    need(harness, harness->plugin->draw.draw);
    try_format(harness, "pretty");
}

void check_book(const Harness *harness)
{
    need(harness, harness->plugin->book.draw);
#ifdef HAVE_CAIRO
    attempt_pass(harness,
                 (Attempt){.input = attempt_sample(harness), .format = "pdf", .book = true});
#else
    harness_skip(harness, "this gridrun was built without Cairo");
#endif
}

/* Returns false if the plugin says that it needs other options for this. */
static bool try_making(const Harness *harness, Attempt attempt)
{
    g_auto(Outcome) alone = attempt_run(harness, attempt);
    if (alone.result == GRIDRUN_BAD_USAGE)
        return false;
    if (alone.result != GRIDRUN_OK)
        harness_fail(harness, "%s", alone.error);
    attempt.jobs = 4;
    g_auto(Outcome) together = attempt_succeed(harness, attempt);
    attempt_compare(harness, together.output, alone.output,
                    "that on one thread; take all randomness from gr_random_stream");
    if (!attempt.trials)
        attempt_pass(harness, (Attempt){.input = text_of(alone.output)});
    return true;
}

void check_generate(const Harness *harness)
{
    need(harness, harness->plugin->generate.plan);
    bool tried = try_making(harness, (Attempt){.count = GENERATED_CASES});
    for (const gr_option *option = harness->plugin->table.options; option->name; option++) {
        const double count = CLAMP(GENERATED_CASES, option->min, option->max ? option->max : 1e9);
        if (option->type == GR_OPTION_TRIALS)
            tried |=
                try_making(harness, (Attempt){.count = (uint64_t)count, .trials = option->name});
    }
    if (!tried)
        harness_skip(harness, "it makes nothing with its options at their defaults");
}

/* The copies have no spare byte, so that a sanitizer sees a read past their end. */
static bool recognises(const Harness *harness, gr_text start)
{
    const bool is_text = g_utf8_validate(start.bytes, (gssize)start.length, NULL);
    const char *last = is_text ? memrchr(start.bytes, '\n', start.length) : NULL;
    const uint64_t text_length = last ? (uint64_t)(last + 1 - start.bytes) : 0;
    g_autofree char *bytes = g_memdup2(start.bytes, start.length);
    g_autofree char *text = g_memdup2(start.bytes, text_length);

    g_autofree char *shown = g_strndup(start.bytes, start.length);
    g_autofree char *escaped = g_strescape(shown, NULL);
    g_autofree char *step = g_strdup_printf("in recognise, on the input \"%s\"", escaped);
    harness_announce(harness, step);
    return harness->plugin->recognise.recognise((gr_text){bytes ? bytes : "", start.length},
                                                (gr_text){text ? text : "", text_length});
}

void check_recognise(const Harness *harness)
{
    static const char *const noise[] = {"", "\x89\xfe\x01\x7f\xc0 noise \xff\n"};
    need(harness, harness->plugin->recognise.recognise);
    for (size_t i = 0; i < G_N_ELEMENTS(noise); i++) {
        if (recognises(harness, gr_text_of(noise[i])))
            harness_fail(harness,
                         "it claims what is no puzzle, so gridrun FILE could choose no other");
    }

    const gr_text sample = attempt_sample(harness);
    /* The plain form of the rules layer names no genre, so none could claim it. */
    if (!recognises(harness, sample) && !harness->plugin->genre.table.size)
        harness_fail(harness, "it does not recognise its own sample");
    for (uint64_t length = 1; length < sample.length; length++)
        recognises(harness, (gr_text){sample.bytes, length});
    for (unsigned seed = 0; seed < RECOGNISED_MUTATIONS; seed++) {
        g_autoptr(GString) mutant = mutate(sample, seed);
        recognises(harness, text_of(mutant));
    }
}
