/* From the command line to a plugin and its inputs. */
#include "program.h"

#include <unistd.h>

static void add_input(GArray *inputs, const char *word)
{
    const gridrun_input input = {.name = word};
    g_array_append_val(inputs, input);
}

static gridrun_result read_arguments(Program *program, char **argv)
{
    Arguments *arguments = &program->arguments;
    const gridrun_result result =
        arguments_read(arguments, argv, program->handle, &program->reporter);
    for (guint i = 0; !result && i < arguments_file_count(arguments); i++)
        add_input(program->inputs, arguments->words->pdata[i]);
    return result;
}

/* Until the plugin is known, a word after an unknown option may be a file or that option's value.
 * So the likely inputs are the words that are files, the last one first. */
static GArray *find_likely_inputs(const Arguments *arguments)
{
    GArray *inputs = g_array_new(FALSE, FALSE, sizeof(gridrun_input));
    const guint count = arguments_file_count(arguments);
    for (guint i = count; i--;) {
        if (g_file_test(arguments->words->pdata[i], G_FILE_TEST_EXISTS))
            add_input(inputs, arguments->words->pdata[i]);
    }
    const char *last = count ? arguments->words->pdata[count - 1] : NULL;
    if (!inputs->len && last && !g_str_equal(last, "-") &&
        (!arguments->has_plugin_options || strpbrk(last, "./")))
        add_input(inputs, last);
    return inputs;
}

static gridrun_result choose_by_content(Program *program, char **argv)
{
    g_autoptr(GArray) likely = find_likely_inputs(&program->arguments);
    gridrun_result result = GRIDRUN_OK;
    if (likely->len || !isatty(STDIN_FILENO))
        result = gridrun_recognise(program->handle, (void *)likely->data, likely->len);
    result = result ? result : read_arguments(program, argv);
    if (result || gridrun_chosen(program->handle))
        return result;
    return program_refuse(program, "name a file to solve, or a puzzle with --plugin NAME; "
                                   "gridrun --list shows the puzzles, and --help the rest");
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
        arguments_have(arguments, "stress") || arguments_have(arguments, "package"))
        return program_refuse(program, "say for which puzzle, with --plugin NAME");
    return choose_by_content(program, argv);
}
