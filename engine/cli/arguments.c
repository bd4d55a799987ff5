#include "arguments.h"

#include "engine/base/words.h"

enum {
    LEAST_CELLS = 16
};

const gr_option program_table[] = {
    {"plugin", GR_OPTION_TEXT, "NAME", "The puzzle; with a /, the path of a plugin", NULL, 0, 0},
    {"plugin-dir", GR_OPTION_FILE, "FOLDER", "Look for plugins here first", NULL, 0, 0},
    {"output", GR_OPTION_FILE, "FILE", "Replace FILE after the run; its suffix picks the format",
     NULL, 0, 0},
    {"stats", GR_OPTION_FLAG, NULL, "Print cases, time, rate, threads and vector path", NULL, 0, 0},
    {"quiet", GR_OPTION_FLAG, NULL, "Show no warnings and no progress bar", NULL, 0, 0},
    {"list", GR_OPTION_FLAG, NULL, "List the plugins", NULL, 0, 0},
    {"validate", GR_OPTION_FLAG, NULL, "Hold the input strictly to the statement", NULL, 0, 0},
    {"judge", GR_OPTION_FLAG, NULL, "With --generate N, write a test file of N cases", NULL, 0, 0},
    {"check", GR_OPTION_FILE, "ANSWER", "Say whether ANSWER is right for the input", NULL, 0, 0},
    {"stress", GR_OPTION_FILE, "PROGRAM", "Look for a small input on which PROGRAM fails", NULL, 0,
     0},
    {"package", GR_OPTION_FILE, "FOLDER", "Write a problem package for Kattis or DOMjudge", NULL, 0,
     0},
    {"protocol", GR_OPTION_CHOICE, "kattis|testlib", "Exit from --check or --validate as they do",
     NULL, 0, 0},
    {"ignore-space", GR_OPTION_FLAG, NULL, "With --check or --stress, compare only tokens", NULL, 0,
     0},
    {"files", GR_OPTION_TEXT, "IN,OUT", "With --stress, the files that PROGRAM uses", NULL, 0, 0},
    {"new-plugin", GR_OPTION_TEXT, "NAME", "Start a plugin in the new folder NAME", NULL, 0, 0},
    {"template", GR_OPTION_CHOICE, "rules|slots",
     "With --new-plugin: state rules, or write a solver", "slots", 0, 0},
    {"test-plugin", GR_OPTION_FILE, "PATH", "Test a plugin for conformance", NULL, 0, 0},
    {"help", GR_OPTION_FLAG, NULL, "Show this; with --plugin, its input and options", NULL, 0, 0},
    {"version", GR_OPTION_FLAG, NULL, "Show the version", NULL, 0, 0},
    {0},
};

static const char *const lettered[] = {"help",  "jobs",    "output", "plugin",
                                       "quiet", "version", NULL};

char arguments_letter(const char *name)
{
    return g_strv_contains(lettered, name) ? *name : 0;
}

static void add_names(GPtrArray *names, const gr_option *table)
{
    for (; table && table->name; table++)
        g_ptr_array_add(names, (char *)table->name);
}

static const char **names_with(const gr_option *plugin_table)
{
    GPtrArray *names = g_ptr_array_new();
    add_names(names, plugin_table);
    add_names(names, program_table);
    add_names(names, gridrun_settings(NULL));
    g_ptr_array_add(names, NULL);
    return (const char **)g_ptr_array_free(names, FALSE);
}

const char **arguments_host_flags(void)
{
    return names_with(NULL);
}

/* An option as it was typed. */
typedef struct Typed {
    char *name;
    const char *value; /* or NULL */
    bool for_plugin;   /* it was given with -O */
    bool for_host;     /* it was given by its letter */
} Typed;

static Typed split_at_equals(const char *text)
{
    const char *equals = strchr(text, '=');
    return (Typed){.name = equals ? g_strndup(text, (gsize)(equals - text)) : g_strdup(text),
                   .value = equals ? equals + 1 : NULL};
}

/* A long line of dashes and digits is a puzzle whose first cell is empty. */
static bool is_option(const char *word)
{
    const size_t cells = strspn(word, "-0123456789");
    return *word == '-' && word[1] && (word[cells] || cells < LEAST_CELLS);
}

/* `**word` starts with a dash. */
static Typed take_option(char ***word)
{
    const char *text = **word;
    if (text[1] == '-')
        return split_at_equals(text + 2);
    if (text[1] == 'O' && (text[2] || (*word)[1])) {
        Typed typed = split_at_equals(text[2] ? text + 2 : *++*word);
        typed.for_plugin = true;
        return typed;
    }
    for (const char *const *name = lettered; *name; name++) {
        if (text[1] == **name)
            return (Typed){g_strdup(*name), text[2] ? text + 2 : NULL, .for_host = true};
    }
    return (Typed){.name = g_strdup(text)};
}

/* A plugin's option wins, so that a flag that the host gains later captures none. */
static const gr_option *find_table(const Typed *typed, const gridrun_plugin_info *plugin)
{
    const bool chooses_plugin = g_str_has_prefix(typed->name, "plugin") && !typed->for_plugin &&
                                option_find(program_table, typed->name);
    if (plugin && !typed->for_host && !chooses_plugin && option_find(plugin->options, typed->name))
        return plugin->options;
    if (typed->for_plugin)
        return NULL;
    if (option_find(program_table, typed->name))
        return program_table;
    return option_find(gridrun_settings(NULL), typed->name) ? gridrun_settings(NULL) : NULL;
}

void arguments_list_quietly(gridrun *handle, const Reporter *reporter, gridrun_plugin_fn receive,
                            void *context)
{
    gridrun_on_message(handle, NULL, NULL);
    gridrun_list(handle, receive, context);
    gridrun_on_message(handle, reporter->receive, reporter->context);
}

/* The plugins that have an option. */
typedef struct Owners {
    const char *option;
    GString *names;
    unsigned count;
} Owners;

static void note_owner(void *context, const gridrun_plugin_info *plugin)
{
    Owners *owners = context;
    if (option_find(plugin->options, owners->option))
        g_string_append_printf(owners->names, "%s%s", owners->count++ ? ", " : "", plugin->name);
}

static gridrun_result refuse_unknown(const Typed *typed, gridrun *handle, const Reporter *reporter)
{
    const gridrun_plugin_info *plugin = gridrun_chosen(handle);
    g_autofree const char **names = names_with(plugin ? plugin->options : NULL);
    g_autoptr(GString) owner_names = g_string_new(NULL);
    Owners owners = {typed->name, owner_names, 0};
    arguments_list_quietly(handle, reporter, note_owner, &owners);
    if (owners.count) {
        report(reporter, SEVERITY_ERROR, NULL,
               "unknown option --%s%s%s; it belongs to %s: use --plugin %s", typed->name,
               plugin ? " for " : "", plugin ? plugin->name : "", owner_names->str,
               owners.count == 1 ? owner_names->str : "NAME");
        return GRIDRUN_BAD_USAGE;
    }
    const bool one_dash = *typed->name == '-';
    const char *nearest = words_nearest(typed->name + one_dash, names);
    g_autofree char *hint = nearest ? g_strdup_printf(" (did you mean --%s?)", nearest) : NULL;
    report(reporter, SEVERITY_ERROR, NULL, "unknown option %s%s%s; see gridrun %s%s%s--help",
           typed->for_plugin ? "-O "
           : one_dash        ? ""
                             : "--",
           typed->name, hint ? hint : "", plugin ? "--plugin " : "", plugin ? plugin->name : "",
           plugin ? " " : "");
    return GRIDRUN_BAD_USAGE;
}

static gridrun_result set(Arguments *arguments, const gr_option *table, const Typed *typed,
                          gridrun *handle, const Reporter *reporter)
{
    if (!table)
        return refuse_unknown(typed, handle, reporter);
    if (table == gridrun_settings(NULL))
        return gridrun_set(handle, typed->name, typed->value);
    if (table != program_table)
        return gridrun_set_option(handle, typed->name, typed->value);
    g_autoptr(GError) error = NULL;
    if (!options_set(arguments->flags, typed->name, typed->value, &error))
        return report_error(reporter, NULL, error);
    return GRIDRUN_OK;
}

static void note(Arguments *arguments, const gr_option *table, const Typed *typed, gridrun *handle)
{
    if (table != program_table)
        return;
    options_set(arguments->flags, typed->name, typed->value, NULL);
    if (typed->value && g_str_equal(typed->name, "plugin-dir"))
        gridrun_add_plugin_dir(handle, typed->value);
}

/* With no reporter, it only skims. */
static gridrun_result read_words(Arguments *arguments, char **argv, gridrun *handle,
                                 const Reporter *reporter)
{
    arguments_clear(arguments);
    *arguments = (Arguments){.flags = options_new(program_table), .words = g_ptr_array_new()};
    gridrun_result result = GRIDRUN_OK;
    bool only_files = false;
    for (char **word = argv + 1; *word; word++) {
        if (only_files || !is_option(*word)) {
            g_ptr_array_add(arguments->words, *word);
            continue;
        }
        only_files = g_str_equal(*word, "--");
        if (only_files)
            continue;
        Typed typed = take_option(&word);
        const gr_option *table = find_table(&typed, gridrun_chosen(handle));
        const int32_t type = table ? option_find(table, typed.name)->type : GR_OPTION_FLAG;
        if (type != GR_OPTION_FLAG && !typed.value && !typed.for_plugin && word[1])
            typed.value = *++word;
        arguments->has_plugin_options |= table != program_table && table != gridrun_settings(NULL);
        arguments->generates |= type == GR_OPTION_TRIALS || (table == gridrun_settings(NULL) &&
                                                             g_str_equal(typed.name, "generate"));
        /* After an error the rest is skimmed, because --protocol decides the exit status. */
        if (!reporter || result)
            note(arguments, table, &typed, handle);
        else
            result = set(arguments, table, &typed, handle, reporter);
        g_free(typed.name);
    }
    g_ptr_array_add(arguments->words, NULL);
    return result;
}

void arguments_skim(Arguments *arguments, char **argv, gridrun *handle)
{
    read_words(arguments, argv, handle, NULL);
}

gridrun_result arguments_read(Arguments *arguments, char **argv, gridrun *handle,
                              const Reporter *reporter)
{
    return read_words(arguments, argv, handle, reporter);
}

void arguments_clear(Arguments *arguments)
{
    g_clear_pointer(&arguments->flags, options_free);
    g_clear_pointer(&arguments->words, g_ptr_array_unref);
}
