/* A plugin on the rules layer. The host works each answer out from the rules, but in several ways:
 * by search, by counting and by steps. Where those disagree, one of the genre's own functions has
 * broken its contract. */
#include "checks.h"
#include "mutate.h"

enum {
    MUTATIONS_OF_A_MODE = 10
};

static Outcome run_mode(const Harness *harness, gr_text input, const char *mode)
{
    return attempt_succeed(harness, (Attempt){.input = input, .option = mode});
}

static bool are_all_unique(const Harness *harness, gr_text input)
{
    g_auto(Outcome) counts = run_mode(harness, input, "count");
    g_auto(GStrv) lines = g_strsplit(counts.output->str, "\n", -1);
    for (GStrv line = lines; *line; line++) {
        if (**line && !g_str_equal(*line, "1"))
            return false;
    }
    return true;
}

static void try_modes(const Harness *harness, gr_text sample, const GString *answers)
{
    static const char *const modes[] = {"first", "forced", "rate", "hint", "explain"};
    const bool is_unique = are_all_unique(harness, sample);
    if (!is_unique)
        harness_advise(harness, "advice: give the sample exactly one solution");
    for (size_t i = 0; i < G_N_ELEMENTS(modes); i++) {
        g_auto(Outcome) outcome = run_mode(harness, sample, modes[i]);
        const bool prints_answer = i < 2;
        if (is_unique && prints_answer)
            attempt_compare(harness, outcome.output, answers, "the only solution");
        mutate_and_run(harness, (Attempt){.input = sample, .option = modes[i]},
                       MUTATIONS_OF_A_MODE);
    }
}

static void try_layout(const Harness *harness, gr_text sample, const GString *answers,
                       const char *layout)
{
    g_auto(Outcome) written =
        attempt_succeed(harness, (Attempt){.input = sample, .option = "layout", .value = layout});
    g_auto(Outcome) solved = run_mode(harness, text_of(written.output), NULL);
    attempt_compare(harness, solved.output, answers,
                    "that for the sample, before --layout wrote it");
}

/* Hints and generating rest on the rules, so a faster solver of the plugin's must agree with them.
 */
static void try_own_solver(const Harness *harness, gr_text sample)
{
    Plugin by_rules = *harness->plugin;
    by_rules.genre.table.solve = NULL;
    Harness other = *harness;
    other.plugin = &by_rules;
    g_auto(Outcome) expected = run_mode(&other, sample, "count");
    g_auto(Outcome) own = run_mode(harness, sample, "count");
    attempt_compare(harness, own.output, expected.output,
                    "what the genre's rules give without its own `solve`");
}

void check_genre(const Harness *harness)
{
    const gr_genre *genre = &harness->plugin->genre.table;
    if (!genre->rules)
        harness_skip(harness, "not offered");
    if (!genre->how_to)
        harness_advise(harness, "advice: fill in how_to, for --help and books");

    const gr_text sample = attempt_sample(harness);
    g_auto(Outcome) answers = run_mode(harness, sample, NULL);
    if (genre->solve)
        try_own_solver(harness, sample);
    try_modes(harness, sample, answers.output);
    if (!genre->read)
        try_layout(harness, sample, answers.output, "plain");
    if (genre->link_names)
        try_layout(harness, sample, answers.output, "link");
}
