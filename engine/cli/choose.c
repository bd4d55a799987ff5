/* From the command line to a plugin and its inputs. */
#include "program.h"

#include "engine/library/catalogue.h"

#include <unistd.h>

static gridrun_result ask_for_plugin(const Program *program)
{
    return program_refuse(program, "name a file to solve, or a puzzle with --plugin NAME; "
                                   "gridrun --list shows the puzzles, and --help the rest");
}

/* Until the plugin is known, a word after an unknown option may be a file or that option's value.
 * The last word that is a file decides. */
static const char *find_likely_input(const Arguments *arguments)
{
    const guint count = arguments_file_count(arguments);
    for (guint i = count; i--;) {
        if (g_file_test(arguments->words->pdata[i], G_FILE_TEST_EXISTS))
            return arguments->words->pdata[i];
    }
    const char *last = count ? arguments->words->pdata[count - 1] : "-";
    return arguments->has_plugin_options && !strpbrk(last, "./") ? "-" : last;
}

static bool is_blank_standard_input(Source *source)
{
    gr_text head = {0};
    return isatty(STDIN_FILENO) || !source_open(source, NULL) ||
           !source_head(source, &head, NULL) || !head.length;
}

/* A pipe's head cannot be read again, so the source that was looked at takes its path's place. */
static void put_in_place(GPtrArray *sources, Source **seen)
{
    for (guint i = 0; *seen && i < sources->len; i++) {
        if (g_str_equal(source_name(sources->pdata[i]), source_name(*seen))) {
            source_free(sources->pdata[i]);
            sources->pdata[i] = g_steal_pointer(seen);
        }
    }
}

static gridrun_result read_arguments(Program *program, char **argv)
{
    const gridrun_result result = arguments_read(&program->arguments, argv, program->handle);
    program->sources =
        handle_sources(program->handle, (const char *const *)program->arguments.words->pdata);
    return result;
}

static gridrun_result choose_by_content(Program *program, char **argv)
{
    gridrun *handle = program->handle;
    const char *path = find_likely_input(&program->arguments);
    g_autoptr(Source) seen = source_new_path(path);
    if (g_str_equal(path, "-") && is_blank_standard_input(seen)) {
        const gridrun_result result = read_arguments(program, argv);
        return result ? result : ask_for_plugin(program);
    }

    gridrun_result result = GRIDRUN_OK;
    g_autoptr(GPtrArray) catalogue = catalogue_new(handle);
    const CatalogueEntry *entry = catalogue_recognise(catalogue, seen, &handle->reporter, &result);
    if (entry)
        result = gridrun_use(handle, entry->name);
    if (!result)
        result = read_arguments(program, argv);
    if (result)
        return result;

    const Source *decider = seen;
    put_in_place(program->sources, &seen);
    program->chosen = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; !result && i < program->sources->len; i++) {
        Source *source = program->sources->pdata[i];
        const CatalogueEntry *own =
            source == decider ? entry
                              : catalogue_recognise(catalogue, source, &handle->reporter, &result);
        if (own)
            g_ptr_array_add(program->chosen, g_strdup(own->files[0]));
    }
    return result;
}

gridrun_result program_prepare(Program *program, char **argv)
{
    Arguments *arguments = &program->arguments;
    arguments_skim(arguments, argv, program->handle);
    if (arguments_have(arguments, "plugin")) {
        const gridrun_result result =
            gridrun_use(program->handle, arguments_text(arguments, "plugin"));
        return result ? result : read_arguments(program, argv);
    }
    if (!program_needs_plugin(arguments))
        return read_arguments(program, argv);
    if (arguments->generates || arguments_have(arguments, "judge") ||
        arguments_have(arguments, "stress"))
        return program_refuse(program, "say for which puzzle, with --plugin NAME");
    return choose_by_content(program, argv);
}
