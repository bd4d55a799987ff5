/* The sample's answer is right, however the run is made. */
#include "attempt.h"
#include "checks.h"

#include <inttypes.h>

enum {
    THREADS = 4,
    THREAD_ROUNDS = 4,
    /* A crowd of cases grows until it is this large, or takes this part of the time limit. */
    CROWD_BYTES = 1 << 20,
    CROWD_CASES = 10000,
    CROWD_SHARE = 400
};

void check_sample(const Exam *exam)
{
    const Attempt attempt = {.input = attempt_sample(exam)};
    if (!exam->plugin->table.sample_output)
        exam_skip(exam, "the descriptor has no sample_output");
    g_autoptr(GString) expected = g_string_new(exam->plugin->table.sample_output);
    g_auto(Outcome) first = attempt_succeed(exam, attempt);
    attempt_compare(exam, first.output, expected, "sample_output");
    g_auto(Outcome) second = attempt_succeed(exam, attempt);
    attempt_compare(exam, second.output, expected,
                    "that of the run before; is state kept in a global?");
}

static void expect_same(const Exam *exam, const Outcome *usual, Attempt attempt,
                        const char *usually)
{
    g_auto(Outcome) outcome = attempt_run(exam, attempt);
    if (outcome.result != usual->result && outcome.error)
        exam_fail(exam, "%s", outcome.error);
    attempt_compare(exam, outcome.output, usual->output, usually);
}

void check_trickle(const Exam *exam)
{
    const gr_text sample = attempt_sample(exam);
    g_auto(Outcome) usual = attempt_run(exam, (Attempt){.input = sample});
    expect_same(exam, &usual, (Attempt){.input = sample, .trickles = true},
                "that for a file; from a pipe, gr_peek holds only what has arrived");
}

void check_silence(const Exam *exam)
{
    Outcome outcome = attempt_run(exam, (Attempt){.input = attempt_sample(exam)});
    outcome_clear(&outcome);
}

/* The ways in which a format holds many cases. */
typedef enum Framing {
    FRAMING_NONE,
    FRAMING_LAST_LINE, /* one that ends the input: "0 0" */
    FRAMING_COUNT,     /* on the first line */
    FRAMINGS
} Framing;

static GString *repeat_sample(gr_text sample, Framing framing, uint64_t times)
{
    GString *crowd = g_string_new(NULL);
    const char *start = sample.bytes, *end = sample.bytes + sample.length;
    if (framing == FRAMING_COUNT) {
        const uint64_t count = g_ascii_strtoull(start, (char **)&start, 10);
        g_string_printf(crowd, "%" PRIu64, count * times);
    } else if (framing == FRAMING_LAST_LINE) {
        for (end -= end > start; end > start && end[-1] != '\n';)
            end--;
    }
    for (uint64_t i = 0; i < times; i++) {
        g_string_append_len(crowd, start, end - start);
        if (end > start && end[-1] != '\n')
            g_string_append_c(crowd, '\n');
    }
    return framing == FRAMING_LAST_LINE ? g_string_append(crowd, end) : crowd;
}

/* The first framing in which the sample twice over has twice the cases, or FRAMINGS. */
static Framing find_framing(const Exam *exam, gr_text sample)
{
    g_auto(Outcome) once = attempt_run(exam, (Attempt){.input = sample});
    Framing framing = FRAMING_NONE;
    for (; framing < FRAMINGS; framing++) {
        g_autoptr(GString) crowd = repeat_sample(sample, framing, 2);
        g_auto(Outcome) twice = attempt_run(exam, (Attempt){.input = text_of(crowd)});
        if (twice.result == GRIDRUN_OK && twice.cases == 2 * once.cases)
            break;
    }
    return framing;
}

/* Enough copies of the sample to keep all threads busy, as far as the format allows. */
static GString *gather_crowd(const Exam *exam)
{
    const gr_text sample = attempt_sample(exam);
    const Framing framing = find_framing(exam, sample);
    GString *crowd = g_string_new(sample.bytes);
    if (framing == FRAMINGS)
        exam_advise(exam, "the sample cannot be repeated in one file, so it was run as it is");
    for (uint64_t times = 2; framing < FRAMINGS && times * sample.length < CROWD_BYTES;
         times *= 4) {
        g_autoptr(GString) larger = repeat_sample(sample, framing, times);
        g_auto(Outcome) outcome = attempt_run(exam, (Attempt){.input = text_of(larger)});
        if (outcome.result != GRIDRUN_OK || !outcome.cases)
            break;
        g_string_assign(crowd, larger->str);
        if (outcome.cases > CROWD_CASES || outcome.seconds > exam->candidate->seconds / CROWD_SHARE)
            break;
    }
    return crowd;
}

void check_threads(const Exam *exam)
{
    g_autoptr(GString) crowd = gather_crowd(exam);
    g_auto(Outcome) usual = attempt_run(exam, (Attempt){.input = text_of(crowd)});
    for (int round = 0; round < THREAD_ROUNDS; round++)
        expect_same(exam, &usual, (Attempt){.input = text_of(crowd), .jobs = THREADS},
                    "that on one thread; under GR_PARALLEL, solve and print may change only their "
                    "own task and scratch");
}

void check_vector_levels(const Exam *exam)
{
    const gr_text sample = attempt_sample(exam);
    if (exam->candidate->simd == GR_SIMD_PORTABLE)
        exam_skip(exam, "only the portable level is available");
    g_auto(Outcome) usual = attempt_run(exam, (Attempt){.input = sample});
    for (int32_t lower = 1; lower <= exam->candidate->simd; lower++)
        expect_same(exam, &usual, (Attempt){.input = sample, .levels_lower = lower},
                    "that at the highest level");
}
