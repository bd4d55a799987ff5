/* Checks that the sample gets the right answer in every way of running the plugin. */
#include "attempt.h"
#include "checks.h"

#include <inttypes.h>

enum {
    THREADS = 4,
    THREAD_ROUNDS = 4,
    /* The sample is repeated until it is this large, or until a run of it takes the time limit
     * divided by TIME_DIVISOR. */
    ENOUGH_BYTES = 1 << 20,
    ENOUGH_CASES = 10000,
    TIME_DIVISOR = 400
};

void check_sample(const Harness *harness)
{
    const Attempt attempt = {.input = attempt_sample(harness)};
    if (!harness->plugin->table.sample_output)
        harness_skip(harness, "the descriptor has no sample_output");
    g_autoptr(GString) expected = g_string_new(harness->plugin->table.sample_output);
    g_auto(Outcome) first = attempt_succeed(harness, attempt);
    attempt_compare(harness, first.output, expected, "sample_output");
    g_auto(Outcome) second = attempt_succeed(harness, attempt);
    attempt_compare(harness, second.output, expected,
                    "that of the run before; is state kept in a global?");
}

static void expect_same(const Harness *harness, const Outcome *usual, Attempt attempt,
                        const char *usually)
{
    g_auto(Outcome) outcome = attempt_run(harness, attempt);
    if (outcome.result != usual->result && outcome.error)
        harness_fail(harness, "%s", outcome.error);
    attempt_compare(harness, outcome.output, usual->output, usually);
}

void check_line_by_line(const Harness *harness)
{
    const gr_text sample = attempt_sample(harness);
    g_auto(Outcome) usual = attempt_run(harness, (Attempt){.input = sample});
    expect_same(harness, &usual, (Attempt){.input = sample, .line_by_line = true},
                "that for a file; from a pipe, gr_peek holds only what has arrived");
}

void check_silence(const Harness *harness)
{
    Outcome outcome = attempt_run(harness, (Attempt){.input = attempt_sample(harness)});
    outcome_clear(&outcome);
}

/* The ways in which a format holds many cases. */
typedef enum Framing {
    FRAMING_NONE,      /* the cases just follow each other */
    FRAMING_LAST_LINE, /* a last line such as "0 0" ends the input */
    FRAMING_COUNT,     /* the first line gives the number of cases */
    FRAMINGS
} Framing;

static GString *repeat_sample(gr_text sample, Framing framing, uint64_t times)
{
    GString *copies = g_string_new(NULL);
    const char *start = sample.bytes, *end = sample.bytes + sample.length;
    if (framing == FRAMING_COUNT) {
        const uint64_t count = g_ascii_strtoull(start, (char **)&start, 10);
        g_string_printf(copies, "%" PRIu64, count * times);
    } else if (framing == FRAMING_LAST_LINE) {
        for (end -= end > start; end > start && end[-1] != '\n';)
            end--;
    }
    for (uint64_t i = 0; i < times; i++) {
        g_string_append_len(copies, start, end - start);
        if (end > start && end[-1] != '\n')
            g_string_append_c(copies, '\n');
    }
    return framing == FRAMING_LAST_LINE ? g_string_append(copies, end) : copies;
}

/* The first framing in which the sample twice over has twice the cases, or FRAMINGS. */
static Framing find_framing(const Harness *harness, gr_text sample)
{
    g_auto(Outcome) once = attempt_run(harness, (Attempt){.input = sample});
    Framing framing = FRAMING_NONE;
    for (; framing < FRAMINGS; framing++) {
        g_autoptr(GString) copies = repeat_sample(sample, framing, 2);
        g_auto(Outcome) twice = attempt_run(harness, (Attempt){.input = text_of(copies)});
        if (twice.result == GRIDRUN_OK && twice.cases == 2 * once.cases)
            break;
    }
    return framing;
}

/* Enough copies of the sample to keep all threads busy, as far as the format allows. */
static GString *make_many_cases(const Harness *harness)
{
    const gr_text sample = attempt_sample(harness);
    const Framing framing = find_framing(harness, sample);
    GString *copies = g_string_new(sample.bytes);
    if (framing == FRAMINGS)
        harness_advise(harness,
                       "the sample cannot be repeated in one file, so it was run as it is");
    for (uint64_t times = 2; framing < FRAMINGS && times * sample.length < ENOUGH_BYTES;
         times *= 4) {
        g_autoptr(GString) larger = repeat_sample(sample, framing, times);
        g_auto(Outcome) outcome = attempt_run(harness, (Attempt){.input = text_of(larger)});
        if (outcome.result != GRIDRUN_OK || !outcome.cases)
            break;
        g_string_assign(copies, larger->str);
        if (outcome.cases > ENOUGH_CASES ||
            outcome.seconds > harness->settings->seconds / TIME_DIVISOR)
            break;
    }
    return copies;
}

void check_threads(const Harness *harness)
{
    g_autoptr(GString) copies = make_many_cases(harness);
    g_auto(Outcome) usual = attempt_run(harness, (Attempt){.input = text_of(copies)});
    for (int round = 0; round < THREAD_ROUNDS; round++)
        expect_same(harness, &usual, (Attempt){.input = text_of(copies), .jobs = THREADS},
                    "that on one thread; under GR_PARALLEL, solve and print may change only their "
                    "own task and scratch");
}

void check_vector_levels(const Harness *harness)
{
    const gr_text sample = attempt_sample(harness);
    if (harness->settings->simd == GR_SIMD_PORTABLE)
        harness_skip(harness, "only the portable level is available");
    g_auto(Outcome) usual = attempt_run(harness, (Attempt){.input = sample});
    for (int32_t lower = 1; lower <= harness->settings->simd; lower++)
        expect_same(harness, &usual, (Attempt){.input = sample, .levels_lower = lower},
                    "that at the highest level");
}
