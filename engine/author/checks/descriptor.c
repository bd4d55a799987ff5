/* Mistakes in the descriptor that the loader lets pass, because the plugin can still run. */
#include "checks.h"

static void check_name(const Harness *harness)
{
    g_autofree char *file = g_path_get_basename(harness->settings->path);
    g_autofree char *wanted = g_strconcat(harness->plugin->table.name, ".so", NULL);
    if (!g_str_equal(file, wanted))
        harness_fail(harness, "gridrun finds a plugin by its file's name, so %s must be called %s",
                     file, wanted);
}

static void check_texts(const Harness *harness)
{
    const gr_plugin *table = &harness->plugin->table;
    const struct {
        const char *slot, *text;
        bool is_one_line;
    } texts[] = {
        {"version", table->version, true},
        {"summary", table->summary, true},
        {"help", table->help, false},
        {"sample_input", table->sample_input, false},
        {"sample_output", table->sample_output, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autofree char *advice = g_strdup_printf("advice: fill in %s", texts[i].slot);
        if (!texts[i].text)
            harness_advise(harness, advice);
        else if (!g_utf8_validate(texts[i].text, -1, NULL))
            harness_fail(harness, "%s is not UTF-8", texts[i].slot);
        else if (texts[i].is_one_line && strchr(texts[i].text, '\n'))
            harness_fail(harness, "%s must be one line", texts[i].slot);
    }
    if (!table->sample_input != !table->sample_output)
        harness_fail(harness, "sample_input and sample_output go together");
}

static void check_options(const Harness *harness)
{
    for (const gr_option *option = harness->plugin->table.options; option->name; option++) {
        if (!option->help)
            harness_fail(harness, "the option '%s' has no help", option->name);
        if (option->min > option->max)
            harness_fail(harness, "the option '%s' has its min above its max", option->name);
        if (option->type == GR_OPTION_TRIALS && !harness->plugin->generate.plan)
            harness_fail(harness, "the option '%s' needs the extension " GR_GENERATE_ID,
                         option->name);
    }
}

static void check_extension_tables(const Harness *harness)
{
    const Plugin *plugin = harness->plugin;
    const struct {
        const char *id;
        bool is_usable;
    } known[] = {
        {GR_BOOK_ID, plugin->book.draw},
        {GR_CONTEST_ID, plugin->contest.size},
        {GR_DESCRIBE_ID, plugin->describe.describe},
        {GR_DRAW_ID, plugin->draw.draw},
        {GR_GENERATE_ID, plugin->generate.plan},
        {GR_GENRE_ID, plugin->genre.table.rules},
        {GR_RECOGNISE_ID, plugin->recognise.recognise},
        {GR_SPLIT_ID, plugin->split.split},
    };
    for (const gr_extension *offer = plugin->table.extensions; offer && offer->id; offer++) {
        size_t i = 0;
        while (i < G_N_ELEMENTS(known) && !g_str_equal(known[i].id, offer->id))
            i++;
        g_autofree char *advice = g_strdup_printf("advice: this gridrun ignores %s", offer->id);
        if (i == G_N_ELEMENTS(known))
            harness_advise(harness, advice);
        else if (!known[i].is_usable)
            harness_fail(harness, "the table of %s lacks its slot", offer->id);
    }
}

void check_descriptor(const Harness *harness)
{
    const gr_plugin *table = &harness->plugin->table;
    check_name(harness);
    check_texts(harness);
    check_options(harness);
    check_extension_tables(harness);
    if (table->free_scratch && !table->new_scratch)
        harness_fail(harness, "free_scratch is never called without new_scratch");
}

/* A plugin's option wins over the host's flag. A flag that came after 1.0 draws only advice, since
 * the plugin may be the older of the two. */
void check_option_names(const Harness *harness)
{
    static const char *const first_flags[] = {
        "check",       "format",  "generate",   "help",    "jobs",     "judge",
        "keep-going",  "list",    "new-plugin", "output",  "per-page", "plugin",
        "plugin-dir",  "quiet",   "seed",       "shard",   "stats",    "stress",
        "test-plugin", "timeout", "validate",   "version", NULL};
    for (const gr_option *option = harness->plugin->table.options; option->name; option++) {
        g_autofree char *advice = g_strdup_printf(
            "advice: the option '%s' hides gridrun's own --%s", option->name, option->name);
        if (g_strv_contains(first_flags, option->name))
            harness_fail(harness, "%s; rename it", advice + strlen("advice: "));
        if (g_strv_contains(harness->settings->host_flags, option->name))
            harness_advise(harness, advice);
    }
}
