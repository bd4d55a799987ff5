#include "help.h"

#include "arguments.h"

#include "engine/base/words.h"
#include "engine/render/data/escape.h"

enum {
    HELP_COLUMN = 28,
    WIDTH = 80
};

static size_t column_of(const GString *text)
{
    return (size_t)g_utf8_strlen(strrchr(text->str, '\n') + 1, -1);
}

static void append_wrapped(GString *text, const char *sentence)
{
    g_auto(GStrv) words = g_strsplit(sentence, " ", -1);
    for (GStrv word = words; *word; word++) {
        const bool overflows = word == words ? column_of(text) + 2 > HELP_COLUMN
                                             : column_of(text) + 1 + strlen(*word) > WIDTH;
        if (overflows)
            g_string_append_c(text, '\n');
        const size_t column = column_of(text);
        g_string_append_printf(text, "%*s%s", column < HELP_COLUMN ? HELP_COLUMN - (int)column : 1,
                               "", *word);
    }
}

/* The completion scripts read these lines. */
static void append_options(GString *text, const char *heading, const gr_option *table, bool is_host)
{
    if (table->name)
        g_string_append_printf(text, "\n%s:\n", heading);
    for (; table->name; table++) {
        if (is_host && arguments_letter(table->name))
            g_string_append_printf(text, "  -%c, --%s", arguments_letter(table->name), table->name);
        else
            g_string_append_printf(text, "      --%s", table->name);
        if (table->type != GR_OPTION_FLAG)
            g_string_append_printf(text, " %s", table->argument ? table->argument : "VALUE");
        g_autoptr(GString) help = g_string_new(table->help);
        if (table->default_value)
            g_string_append_printf(help, "%s[default: %s]", help->len ? " " : "",
                                   table->default_value);
        append_wrapped(text, help->str);
        g_string_append_c(text, '\n');
    }
}

static void append_section(GString *text, const char *heading, const char *body)
{
    if (!body)
        return;
    g_string_append_printf(text, "\n%s:\n", heading);
    g_auto(GStrv) lines = g_strsplit(body, "\n", -1);
    for (GStrv line = lines; *line && (**line || line[1]); line++)
        g_string_append_printf(text, "%s%s\n", **line ? "  " : "", *line);
}

static void describe_plugin(GString *text, const gridrun_plugin_info *plugin)
{
    g_string_append_printf(text, "Usage: gridrun --plugin %s [OPTION...] [FILE...]\n",
                           plugin->name);
    if (*plugin->summary)
        g_string_append_printf(text, "%s\n", plugin->summary);
    append_section(text, "Input", plugin->help);
    append_section(text, "Example input", plugin->sample_input);
    append_section(text, "Example output", plugin->sample_output);
    append_options(text, "Options", plugin->options, false);
    g_string_append(text, "\nFor the options that all plugins share, see gridrun --help.\n");
}

static void describe_program(GString *text)
{
    g_string_append(text,
                    "Usage: gridrun [--plugin NAME] [OPTION...] [FILE...]\n"
                    "Solves grid puzzles. No FILE, or -, is standard input. Without --plugin,\n"
                    "the content chooses the plugin. A puzzle or its link may stand for a FILE.\n");
    append_options(text, "Options", program_table, true);
    append_options(text, "Options for a run", gridrun_settings(NULL), true);
    g_string_append(
        text, "\nA plugin's options read --name, --name=value, --name value or -O name=value.\n");
    append_section(text, "Environment",
                   "GRIDRUN_PLUGIN_PATH       Plugin folders, split by colons.\n"
                   "GRIDRUN_SIMD              The highest vector path: portable, avx2 or avx512.\n"
                   "NO_COLOR                  No colour in the pretty format.\n");
    append_section(text, "Exit status",
                   "0 done, 1 bad input or a failed check, 2 bad usage, 3 the plugin failed,\n"
                   "4 the output could not be written\n");
}

void help_append_usage(Buffer *out, const gridrun *handle)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (gridrun_chosen(handle))
        describe_plugin(text, gridrun_chosen(handle));
    else
        describe_program(text);
    buffer_append_string(out, text->str);
}

void help_append_version(Buffer *out, const gridrun *handle)
{
    const gridrun_plugin_info *plugin = gridrun_chosen(handle);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "gridrun %s (plugin ABI %d.%d)\n", gridrun_version(), GR_ABI_MAJOR,
                    GR_ABI_MINOR);
    if (plugin && *plugin->version)
        g_string_append_printf(text, "%s %s\n", plugin->name, plugin->version);
    buffer_append_string(out, text->str);
}

static void list_as_text(void *context, const gridrun_plugin_info *plugin)
{
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "%-14s %-8s %s", plugin->name, *plugin->version ? plugin->version : "-",
                    plugin->summary);
    if (*plugin->hides) {
        g_autofree char *hidden = g_strjoinv(", ", (GStrv)plugin->hides);
        g_string_append_printf(line, " (%s hides %s)", plugin->path, hidden);
    }
    g_autofree char *printable = words_printable(g_strchomp(line->str));
    buffer_append_string(context, printable);
    buffer_append_string(context, "\n");
}

static void list_as_json(void *context, const gridrun_plugin_info *plugin)
{
    const char *const parts[][2] = {{"{\"name\":", plugin->name},
                                    {",\"version\":", plugin->version},
                                    {",\"summary\":", plugin->summary},
                                    {",\"path\":", plugin->path}};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        buffer_append_string(context, parts[i][0]);
        json_append_string(context, parts[i][1], strlen(parts[i][1]));
    }
    buffer_append_string(context, ",\"hides\":[");
    for (const char *const *path = plugin->hides; *path; path++) {
        buffer_append_string(context, path == plugin->hides ? "" : ",");
        json_append_string(context, *path, strlen(*path));
    }
    buffer_append_string(context, "]}\n");
}

static void list_as_csv(void *context, const gridrun_plugin_info *plugin)
{
    const char *const cells[] = {plugin->name, plugin->version, plugin->summary, plugin->path};
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) {
        csv_append_cell(context, cells[i], strlen(cells[i]));
        buffer_append_string(context, i + 1 < G_N_ELEMENTS(cells) ? "," : CSV_LINE_END);
    }
}

gridrun_result help_append_plugins(Buffer *out, gridrun *handle, const char *format)
{
    if (!g_str_equal(format, "csv"))
        return gridrun_list(handle, g_str_equal(format, "json") ? list_as_json : list_as_text, out);
    buffer_append_string(out, "name,version,summary,path" CSV_LINE_END);
    return gridrun_list(handle, list_as_csv, out);
}
