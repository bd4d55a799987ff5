/* --test-plugin: the list of checks, and their results as TAP. */
#include "checks/checks.h"

#include "engine/base/words.h"

static const Check checks[] = {
    {.name = "the plugin loads"},
    {.name = "the descriptor is complete", .run = check_descriptor},
    {.name = "no option has the name of a host flag", .run = check_option_names},
    {.name = "gridrun_plugin is the only export", .run = check_exports},
    {.name = "memory, options and output are used as the ABI says", .run = check_services},
    {.name = "the sample gives its answer", .run = check_sample},
    {.name = "the sample can arrive a line at a time", .run = check_line_by_line},
    {.name = "nothing is printed past the host", .run = check_silence, .must_be_silent = true},
    {.name = "empty input is survived", .run = check_empty},
    {.name = "cut-off input is survived", .run = check_cut_off},
    {.name = "mutated input is survived", .run = check_mutated},
    {.name = "1 and 4 threads give the same output", .run = check_threads},
    {.name = "all vector levels give the same output", .run = check_vector_levels},
    {.name = GR_DESCRIBE_ID " describes each case", .run = check_describe},
    {.name = GR_DRAW_ID " draws each case", .run = check_draw},
    {.name = GR_BOOK_ID " makes a book of the sample", .run = check_book},
    {.name = GR_GENERATE_ID " makes valid input from a seed", .run = check_generate},
    {.name = GR_RECOGNISE_ID " knows the sample, and not noise", .run = check_recognise},
    {.name = GR_CONTEST_ID " agrees with itself", .run = check_contest},
    {.name = GR_GENRE_ID " gives one answer in every mode and layout", .run = check_genre},
};

static void append_comments(GString *tap, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (GStrv line = lines; *line; line++) {
        g_autofree char *printable = words_printable(*line);
        if (*printable)
            g_string_append_printf(tap, "# %s\n", printable);
    }
}

static void write_result(Sink *sink, size_t number, CheckResult result, const char *remarks)
{
    g_autoptr(GString) tap = g_string_new(result == CHECK_FAILED ? "not " : "");
    g_string_append_printf(tap, "ok %zu - %s", number, checks[number - 1].name);
    if (result == CHECK_SKIPPED) {
        g_string_append_printf(tap, " # SKIP %s\n", remarks);
    } else {
        g_string_append_c(tap, '\n');
        append_comments(tap, remarks);
    }
    sink_write(sink, tap->str, tap->len);
}

gridrun_result author_test_plugin(const TestSettings *settings, Sink *tap, const Reporter *reporter)
{
    g_autofree char *plan = g_strdup_printf("1..%zu\n", G_N_ELEMENTS(checks));
    sink_write(tap, plan, strlen(plan));

    size_t failures = 0;
    bool loads = true;
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        g_autoptr(GString) remarks = g_string_new(loads ? "" : "it does not load");
        const CheckResult result =
            loads ? harness_run(settings, &checks[i], remarks) : CHECK_SKIPPED;
        write_result(tap, i + 1, result, remarks->str);
        failures += result == CHECK_FAILED;
        loads = loads && (checks[i].run || result == CHECK_PASSED);
    }
    if (failures)
        report(reporter, SEVERITY_ERROR, &(Place){.file = settings->path},
               "the plugin failed %zu of %zu checks", failures, G_N_ELEMENTS(checks));
    const gridrun_result written = sink_result(tap, reporter);
    return written != GRIDRUN_OK ? written : failures ? GRIDRUN_BAD_INPUT : GRIDRUN_OK;
}
