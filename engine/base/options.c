#include "options.h"

#include <gridrun/ext/generate.h>

#include <math.h>

struct Options {
    const gr_option *table;
    gr_value values[]; /* one for each row; `text` is owned */
};

const gr_option *option_find(const gr_option *table, const char *name)
{
    for (; table->name; table++) {
        if (g_str_equal(table->name, name))
            return table;
    }
    return NULL;
}

static bool check_range(const gr_option *option, const gr_value *value, GError **error)
{
    const bool any = option->min == 0 && option->max == 0;
    const double min = option->type == GR_OPTION_TRIALS ? MAX(option->min, 1) : option->min;
    const double max = any ? (double)G_MAXINT64 : option->max;
    if ((any && option->type != GR_OPTION_TRIALS) || (value->real >= min && value->real <= max))
        return true;
    if (max >= (double)G_MAXINT64)
        return error_set(error, GRIDRUN_BAD_USAGE, "--%s must be at least %.15g, not %s",
                         option->name, min, value->text);
    return error_set(error, GRIDRUN_BAD_USAGE, "--%s must be from %.15g to %.15g, not %s",
                     option->name, min, max, value->text);
}

static bool parse_integer(const gr_option *option, gr_value *value, GError **error)
{
    gint64 integer = 0;
    if (!g_ascii_string_to_signed(value->text, 10, G_MININT64, G_MAXINT64, &integer, NULL))
        return error_set(error, GRIDRUN_BAD_USAGE, "--%s needs a whole number%s, not '%s'",
                         option->name, strlen(value->text) > 18 ? " below 2^63" : "", value->text);
    value->integer = integer;
    value->real = (double)integer;
    return check_range(option, value, error);
}

static bool parse_real(const gr_option *option, gr_value *value, GError **error)
{
    char *end = NULL;
    value->real = g_ascii_strtod(value->text, &end);
    if (end == value->text || *end || !isfinite(value->real))
        return error_set(error, GRIDRUN_BAD_USAGE, "--%s needs a number such as 2.5, not '%s'",
                         option->name, value->text);
    return check_range(option, value, error);
}

static bool parse_choice(const gr_option *option, gr_value *value, GError **error)
{
    g_auto(GStrv) choices = g_strsplit(option->argument, "|", -1);
    for (value->integer = 0; choices[value->integer]; value->integer++) {
        if (g_ascii_strcasecmp(choices[value->integer], value->text) == 0) {
            g_strlcpy((char *)value->text, choices[value->integer], strlen(value->text) + 1);
            return true;
        }
    }
    g_autofree char *list = g_strjoinv(", ", choices);
    return error_set(error, GRIDRUN_BAD_USAGE, "--%s must be one of %s; not '%s'", option->name,
                     list, value->text);
}

static bool parse_series(const gr_option *option, gr_value *value, GError **error)
{
    g_auto(GStrv) words = g_strsplit(value->text, ",", -1);
    if (!*words)
        return parse_choice(option, value, error); /* which refuses the empty text */
    uint64_t listed = 0;
    for (int place = 0; words[place]; place++) {
        gr_value choice = {.text = g_strstrip(words[place])};
        if (!parse_choice(option, &choice, error))
            return false;
        if (listed >> choice.integer & 1)
            return error_set(error, GRIDRUN_BAD_USAGE, "--%s lists %s twice", option->name,
                             choice.text);
        listed |= UINT64_C(1) << choice.integer;
        value->integer |= (choice.integer + 1) << (4 * place);
    }
    return true;
}

static bool parse_flag(const gr_option *option, gr_value *value, GError **error)
{
    static const char *const yes[] = {"", "1", "yes", "true", "on", NULL};
    static const char *const no[] = {"0", "no", "false", "off", NULL};
    value->integer = g_strv_contains(yes, value->text);
    value->given = value->given && value->integer;
    return value->integer || g_strv_contains(no, value->text) ||
           error_set(error, GRIDRUN_BAD_USAGE, "--%s takes no value but yes or no, not '%s'",
                     option->name, value->text);
}

static bool parse_value(const gr_option *option, gr_value *value, GError **error)
{
    switch (option->type) {
    case GR_OPTION_FLAG:
        return parse_flag(option, value, error);
    case GR_OPTION_INTEGER:
    case GR_OPTION_TRIALS:
        return parse_integer(option, value, error);
    case GR_OPTION_REAL:
        return parse_real(option, value, error);
    case GR_OPTION_CHOICE:
        return parse_choice(option, value, error);
    case GR_OPTION_SERIES:
        return parse_series(option, value, error);
    default: /* also a type of a later version, which the plugin then gets as text */
        return true;
    }
}

/* On failure `value` is as it was. */
static bool assign(const gr_option *option, gr_value *value, const char *text, bool given,
                   GError **error)
{
    g_autofree char *copy = g_strdup(text);
    gr_value parsed = {.size = sizeof parsed, .given = given, .text = copy};
    if (!parse_value(option, &parsed, error))
        return false;
    g_free((char *)value->text);
    *value = parsed;
    value->text = g_steal_pointer(&copy);
    return true;
}

static const char *find_fault(const gr_option *table, const gr_option *option)
{
    if (!g_ascii_isalnum(*option->name) || strpbrk(option->name, " =\t\n"))
        return "has a name that cannot be typed after two dashes";
    if (option_find(table, option->name) != option)
        return "is in the table twice";
    if ((option->type == GR_OPTION_CHOICE || option->type == GR_OPTION_SERIES) && !option->argument)
        return "is a choice with nothing to choose from";
    if (option->type == GR_OPTION_SERIES) {
        g_auto(GStrv) words = g_strsplit(option->argument, "|", -1);
        if (g_strv_length(words) > 15)
            return "is a series of more than 15 words";
    }
    gr_value value = {0};
    const bool accepted =
        !option->default_value || assign(option, &value, option->default_value, false, NULL);
    g_free((char *)value.text);
    return accepted ? NULL : "has a default that it would refuse";
}

bool option_check_table(const gr_option *table, GError **error)
{
    for (const gr_option *option = table; option->name; option++) {
        const char *fault = find_fault(table, option);
        if (fault)
            return error_set(error, GRIDRUN_PLUGIN_FAILED, "the plugin's option '%s' %s",
                             option->name, fault);
    }
    return true;
}

Options *options_new(const gr_option *table)
{
    size_t count = 0;
    while (table[count].name)
        count++;
    Options *options = g_malloc(sizeof *options + count * sizeof *options->values);
    options->table = table;
    for (size_t i = 0; i < count; i++) {
        options->values[i] = (gr_value){.size = sizeof(gr_value)};
        if (table[i].default_value)
            assign(&table[i], &options->values[i], table[i].default_value, false, NULL);
    }
    return options;
}

void options_free(Options *options)
{
    for (size_t i = 0; options->table[i].name; i++)
        g_free((char *)options->values[i].text);
    g_free(options);
}

bool options_set(Options *options, const char *name, const char *text, GError **error)
{
    const gr_option *option = option_find(options->table, name);
    if (!option)
        return error_set(error, GRIDRUN_BAD_USAGE, "unknown option --%s", name);
    if (!text && option->type != GR_OPTION_FLAG)
        return error_set(error, GRIDRUN_BAD_USAGE, "--%s needs a value: %s", name,
                         option->argument ? option->argument : "VALUE");
    return assign(option, &options->values[option - options->table], text ? text : "", true, error);
}

const gr_value *options_get(const Options *options, const char *name)
{
    static const gr_value nothing = {.size = sizeof nothing};
    const gr_option *option = option_find(options->table, name);
    return option ? &options->values[option - options->table] : &nothing;
}

const gr_option *options_copy_given(Options *to, const Options *from)
{
    for (size_t i = 0; from->table[i].name; i++) {
        const gr_option *option = &from->table[i], *same = option_find(to->table, option->name);
        if (from->values[i].given && (!same || same->type != option->type ||
                                      !options_set(to, option->name, from->values[i].text, NULL)))
            return option;
    }
    return NULL;
}

uint64_t options_trials(const Options *options)
{
    for (size_t i = 0; options->table[i].name; i++) {
        if (options->table[i].type == GR_OPTION_TRIALS && options->values[i].given)
            return (uint64_t)options->values[i].integer;
    }
    return 0;
}

uint64_t options_series_length(const Options *options)
{
    for (size_t i = 0; options->table[i].name; i++) {
        if (options->table[i].type == GR_OPTION_SERIES)
            return (g_bit_storage((gulong)options->values[i].integer) + 3) / 4;
    }
    return 1;
}
