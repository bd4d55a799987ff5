#include "mutate.h"

#include "checks.h"

#include <gridrun/random.h>

enum {
    MUTATIONS = 600,
    MOST_CUTS = 400,
    /* A mutation can make a puzzle hard. After this many slow runs, no more are tried. */
    MOST_SLOW = 3
};

static void change_line(GString *text, size_t at, bool repeat)
{
    size_t start = at, end = at;
    while (start > 0 && text->str[start - 1] != '\n')
        start--;
    while (end < text->len && text->str[end++] != '\n') {
    }
    if (repeat)
        g_string_insert_len(text, (gssize)start, text->str + start, (gssize)(end - start));
    else
        g_string_erase(text, (gssize)start, (gssize)(end - start));
}

static void change_once(GString *text, gr_random *random)
{
    static const char *const insertions[] = {
        "0", "9",  "-",        " ",    "\n",    "x",          ".",
        ",", "%n", "\xc3\xa9", "\xff", "99999", "4294967297", "99999999999999999999",
    };
    const size_t at = gr_random_below(random, (uint32_t)text->len);
    const char *insertion = insertions[gr_random_below(random, G_N_ELEMENTS(insertions))];
    const uint32_t kind = gr_random_below(random, 8);
    if (kind < 2) {
        change_line(text, at, kind);
    } else if (kind < 4) {
        /* The text's own symbols get past the reader, to the puzzle's logic. */
        text->str[at] = text->str[gr_random_below(random, (uint32_t)text->len)];
    } else {
        if (kind < 7)
            g_string_erase(text, (gssize)at, 1);
        if (kind > 4)
            g_string_insert(text, (gssize)at, insertion);
    }
}

GString *mutate(gr_text text, uint64_t seed)
{
    gr_random random = gr_random_stream(0, seed);
    GString *mutant = g_string_new_len(text.bytes, (gssize)text.length);
    for (uint32_t changes = 1 + gr_random_below(&random, 3); changes && mutant->len; changes--)
        change_once(mutant, &random);
    return mutant;
}

static bool has_taken_too_long(const Harness *harness, unsigned slow)
{
    if (slow == MOST_SLOW)
        harness_advise(harness, "advice: some inputs took long, and the rest were not tried");
    return slow == MOST_SLOW;
}

void mutate_and_run(const Harness *harness, Attempt attempt, unsigned count)
{
    const gr_text original = attempt.input;
    for (unsigned seed = 0, slow = 0; seed < count && !has_taken_too_long(harness, slow); seed++) {
        g_autoptr(GString) mutant = mutate(original, seed);
        attempt.input = text_of(mutant);
        attempt.keep_going = seed % 2 && !attempt.slot;
        slow += !attempt_survive(harness, attempt);
    }
}

void check_empty(const Harness *harness)
{
    static const char *const inputs[] = {"", "\n", " \n\t\n\n", "# a comment\n", "A title\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(inputs); i++) {
        if (!attempt_survive(harness, (Attempt){.input = {inputs[i], strlen(inputs[i])}}))
            harness_fail(harness, "the plugin went on until it was cancelled");
    }
}

void check_cut_off(const Harness *harness)
{
    const gr_text sample = attempt_sample(harness);
    unsigned slow = 0;
    for (uint64_t length = 1; length < sample.length && !has_taken_too_long(harness, slow);
         length += 1 + sample.length / MOST_CUTS)
        slow += !attempt_survive(harness, (Attempt){.input = {sample.bytes, length}});
}

void check_mutated(const Harness *harness)
{
    mutate_and_run(harness, (Attempt){.input = attempt_sample(harness)}, MUTATIONS);
}
