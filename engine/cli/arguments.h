/* The command line.
 *
 * It is read by hand, from the same tables as the help. Which words are values depends on the
 * plugin's options, and GOptionContext would take `--flag=no` for yes and refuse `-Oname=value`.
 */
#ifndef ENGINE_CLI_ARGUMENTS_H
#define ENGINE_CLI_ARGUMENTS_H

#include "engine/base/diagnostic.h"
#include "engine/base/options.h"

/* The program's own flags. The library's are in gridrun_settings. */
extern const gr_option program_table[];

/* The one-letter form of a flag, or 0. */
char arguments_letter(const char *name);
/* The names of all the host's flags, to NULL. Free the array alone. */
const char **arguments_host_flags(void);

typedef struct Arguments {
    Options *flags;          /* of program_table */
    GPtrArray *words;        /* the rest: the files, to NULL */
    bool has_plugin_options; /* or, when skimming, options that the host does not know */
    bool generates;          /* the run makes its cases, and reads none */
} Arguments;

/* Reads the command line before the plugin is known. It adds the plugin folders to the handle, and
 * passes over all that it does not understand. */
void arguments_skim(Arguments *arguments, char **argv, gridrun *handle);
/* Reads it once the plugin is known, and sets the handle's settings and its plugin's options. */
gridrun_result arguments_read(Arguments *arguments, char **argv, gridrun *handle,
                              const Reporter *reporter);
void arguments_clear(Arguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

/* As gridrun_list, without its warnings. The handle's messages then go to `reporter` again. */
void arguments_list_quietly(gridrun *handle, const Reporter *reporter, gridrun_plugin_fn receive,
                            void *context);

static inline bool arguments_have(const Arguments *arguments, const char *flag)
{
    return options_get(arguments->flags, flag)->given;
}

static inline const char *arguments_text(const Arguments *arguments, const char *flag)
{
    return options_get(arguments->flags, flag)->text;
}

static inline guint arguments_file_count(const Arguments *arguments)
{
    return arguments->words->len - 1;
}

static inline bool arguments_name_standard_input(const Arguments *arguments)
{
    return g_strv_contains((const char *const *)arguments->words->pdata, "-");
}

#endif
