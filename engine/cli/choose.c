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
 * So the likely inputs are the words that are files, the last one first. */
static GPtrArray *find_likely_inputs(const gridrun *handle, const Arguments *arguments)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    const guint count = arguments_file_count(arguments);
    for (guint i = count; i--;) {
        if (g_file_test(arguments->words->pdata[i], G_FILE_TEST_EXISTS))
            g_ptr_array_add(paths, arguments->words->pdata[i]);
    }
    char *last = count ? arguments->words->pdata[count - 1] : NULL;
    if (!paths->len && last && (!arguments->has_plugin_options || strpbrk(last, "./")))
        g_ptr_array_add(paths, last);
    g_ptr_array_add(paths, NULL);
    return handle_sources(handle, (const char *const *)paths->pdata);
}

static bool is_blank_standard_input(Source *source)
{
    gr_text head = {0};
    return isatty(STDIN_FILENO) || !source_open(source, NULL) ||
           !source_head(source, &head, NULL) || !head.length;
}

/* A pipe's head cannot be read again, so the sources that were looked at take their paths' places.
 * `seen` gets the unused ones in exchange. */
static void put_in_place(GPtrArray *sources, GPtrArray *seen, guint count)
{
    for (guint k = 0; k < count; k++) {
        Source *looked_at = seen->pdata[k];
        guint i = 0;
        while (i < sources->len &&
               !g_str_equal(source_name(sources->pdata[i]), source_name(looked_at)))
            i++;
        if (i < sources->len) {
            seen->pdata[k] = sources->pdata[i];
            sources->pdata[i] = looked_at;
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

/* A file that nobody can read goes to the `usual` plugin, whose run reports it in its turn. */
static gridrun_result choose_for_each(Program *program, const GPtrArray *catalogue,
                                      const Source *decider, const CatalogueEntry *usual)
{
    const Reporter *reporter = &program->handle->reporter;
    program->chosen = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < program->sources->len; i++) {
        Source *source = program->sources->pdata[i];
        g_autoptr(GError) error = NULL;
        const CatalogueEntry *own =
            source == decider ? usual : catalogue_recognise(catalogue, source, reporter, &error);
        if (!own && error->code != GRIDRUN_BAD_INPUT)
            return report_error(reporter, source_name(source), error);
        g_ptr_array_add(program->chosen, g_strdup((own ? own : usual)->files[0]));
    }
    return GRIDRUN_OK;
}

static gridrun_result choose_by_content(Program *program, char **argv)
{
    gridrun *handle = program->handle;
    g_autoptr(GPtrArray) likely = find_likely_inputs(handle, &program->arguments);
    Source *decider = likely->pdata[0];
    if (g_str_equal(source_name(decider), "<stdin>") && is_blank_standard_input(decider)) {
        const gridrun_result result = read_arguments(program, argv);
        return result ? result : ask_for_plugin(program);
    }

    g_autoptr(GPtrArray) catalogue = catalogue_new(handle);
    g_autoptr(GError) error = NULL;
    const CatalogueEntry *entry = NULL;
    guint seen = 0;
    do {
        g_clear_error(&error);
        decider = likely->pdata[seen++];
        entry = catalogue_recognise(catalogue, decider, &handle->reporter, &error);
    } while (!entry && error->code == GRIDRUN_BAD_INPUT && seen < likely->len);
    if (!entry)
        return report_error(&handle->reporter, source_name(decider), error);

    gridrun_result result = gridrun_use(handle, entry->name);
    if (!result)
        result = read_arguments(program, argv);
    if (result)
        return result;
    put_in_place(program->sources, likely, seen);
    return choose_for_each(program, catalogue, decider, entry);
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
