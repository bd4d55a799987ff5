/* From the command line to a plugin and its inputs. */
#include "program.h"

#include "puzzle.h"
#include "supervise.h"

#include <sys/stat.h>
#include <unistd.h>

static void add_input(GArray *inputs, const char *word, guint position, bool is_puzzle)
{
    gridrun_input input = {.name = word};
    if (is_puzzle) {
        /* Inputs are told apart by name, and a puzzle may be too long to serve as its own. */
        g_autofree char *name = g_strdup_printf("<argument %u>", position);
        input = (gridrun_input){g_intern_string(name), word, strlen(word)};
    }
    g_array_append_val(inputs, input);
}

static guint position_of(char **argv, const char *word)
{
    guint position = 1;
    while (argv[position] != word)
        position++;
    return position;
}

static gridrun_result read_arguments(Program *program, char **argv)
{
    Arguments *arguments = &program->arguments;
    const gridrun_result result =
        arguments_read(arguments, argv, program->handle, &program->reporter);
    const bool needs_plugin = program_needs_plugin(arguments);
    for (guint i = 0; !result && i < arguments_file_count(arguments); i++) {
        const char *word = arguments->words->pdata[i];
        const bool is_puzzle = needs_plugin && word_is_puzzle(program->handle, word, false);
        add_input(program->inputs, word, is_puzzle ? position_of(argv, word) : 0, is_puzzle);
    }
    return result;
}

/* The option before the word, without its dashes, if the host does not know it: the word may then
 * be its value. After `--`, this is "". */
static const char *unknown_option_before(char **argv, const char *word)
{
    const guint position = position_of(argv, word);
    const char *before = position > 1 ? argv[position - 1] : "";
    g_autofree const char **known = arguments_host_flags();
    return g_str_has_prefix(before, "--") && !strchr(before, '=') &&
                   !g_strv_contains(known, before + 2)
               ? before + 2
               : NULL;
}

/* The names of the plugins' options, by whether they are flags. */
typedef struct OptionNames {
    GHashTable *flags, *with_values;
} OptionNames;

static void note_options(void *context, const gridrun_plugin_info *plugin)
{
    const OptionNames *names = context;
    for (const gr_option *option = plugin->options; option && option->name; option++)
        g_hash_table_add(option->type == GR_OPTION_FLAG ? names->flags : names->with_values,
                         g_strdup(option->name));
}

static bool may_have_piped_input(void)
{
    struct stat status;
    return fstat(STDIN_FILENO, &status) == 0 && !S_ISCHR(status.st_mode);
}

/* Drops the files that follow an option which takes a value in every plugin that has it. Asking the
 * plugins takes milliseconds, so a word that is the only possible input is spared that. */
static void drop_values(Program *program, char **argv)
{
    GPtrArray *words = program->arguments.words;
    if (!program->arguments.has_plugin_options ||
        (arguments_file_count(&program->arguments) == 1 && !may_have_piped_input()))
        return;
    g_autoptr(GHashTable) flags = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) with_values =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool has_asked = false;
    for (char **word = argv + 1; *word && !g_str_equal(*word, "--") && word[1]; word++) {
        guint index = 0;
        if (!g_str_has_prefix(*word, "--") || !g_ptr_array_find(words, word[1], &index) ||
            !unknown_option_before(argv, word[1]) || !g_file_test(word[1], G_FILE_TEST_EXISTS))
            continue;
        if (!has_asked)
            arguments_list_quietly(program->handle, &program->reporter, note_options,
                                   &(OptionNames){flags, with_values});
        has_asked = true;
        if (g_hash_table_contains(with_values, *word + 2) &&
            !g_hash_table_contains(flags, *word + 2))
            g_ptr_array_remove_index(words, index);
    }
}

/* Until the plugin is known, a word after an unknown option may be an input or that option's value.
 * So the likely inputs are the words that are files, or else puzzles, the last one first. */
static GArray *find_likely_inputs(Program *program, char **argv)
{
    const Arguments *arguments = &program->arguments;
    char **words = (char **)arguments->words->pdata;
    const guint count = arguments_file_count(arguments);
    GArray *inputs = g_array_new(FALSE, FALSE, sizeof(gridrun_input));
    for (guint i = count; i--;) {
        if (g_file_test(words[i], G_FILE_TEST_EXISTS))
            add_input(inputs, words[i], 0, false);
    }
    for (guint i = count; i-- && !inputs->len;) {
        const char *option = unknown_option_before(argv, words[i]);
        if (word_is_puzzle(program->handle, words[i], option && *option))
            add_input(inputs, words[i], position_of(argv, words[i]), true);
    }
    const char *last = count ? words[count - 1] : NULL;
    if (!inputs->len && last && !g_str_equal(last, "-") &&
        (!arguments->has_plugin_options || strpbrk(last, "./")))
        add_input(inputs, last, position_of(argv, last),
                  word_is_puzzle(program->handle, last, false));
    return inputs;
}

/* The first word, and the unknown option before it or NULL. */
typedef struct FirstWord {
    const char *word, *option;
    bool names_plugin;
} FirstWord;

static void compare_with_plugin(void *context, const gridrun_plugin_info *plugin)
{
    FirstWord *first = context;
    const gr_option *option = first->option ? option_find(plugin->options, first->option) : NULL;
    if (g_str_equal(plugin->name, first->word))
        first->names_plugin = !first->option || (option && option->type == GR_OPTION_FLAG);
}

/* If the first word is no file but a command without its dashes, as in `gridrun help` and
 * `gridrun sudoku FILE`, this puts the flag that it means in its place. */
static bool rewrite_first_word(Program *program, char **argv)
{
    static const char *const commands[] = {"help", "list", "version", NULL};
    const char *word = program->arguments.words->pdata[0];
    if (!word || !g_ascii_isalnum(*word) || strpbrk(word, "./:") ||
        (g_file_test(word, G_FILE_TEST_EXISTS) && !g_file_test(word, G_FILE_TEST_IS_DIR)))
        return false;
    FirstWord first = {word, unknown_option_before(argv, word), false};
    const bool is_command = !first.option && g_strv_contains(commands, word);
    if (!is_command && !arguments_have(&program->arguments, "plugin")) {
        supervise();
        arguments_list_quietly(program->handle, &program->reporter, compare_with_plugin, &first);
    }
    if (!is_command && !first.names_plugin)
        return false;
    g_autofree char *flag = g_strconcat(is_command ? "--" : "--plugin=", word, NULL);
    argv[position_of(argv, word)] = (char *)g_intern_string(flag);
    return true;
}

void program_note_puzzles(const Program *program, const GArray *inputs)
{
    for (guint i = 0; i < inputs->len; i++) {
        const gridrun_input *input = &g_array_index(inputs, gridrun_input, i);
        if (input->bytes && !strchr(input->bytes, '\n') &&
            g_str_has_prefix(gridrun_error(program->handle), input->name))
            report(&program->reporter, SEVERITY_NOTE, &(Place){.file = input->name},
                   "there is no such file, so this was read as a puzzle");
    }
}

static gridrun_result choose_by_content(Program *program, char **argv)
{
    /* Further plugins may be loaded once the progress bar has its thread, too late for this. */
    supervise();
    drop_values(program, argv);
    g_autoptr(GArray) likely = find_likely_inputs(program, argv);
    gridrun_result result = GRIDRUN_OK;
    if (likely->len || arguments_name_standard_input(&program->arguments) || !isatty(STDIN_FILENO))
        result = gridrun_recognise(program->handle, (void *)likely->data, likely->len);
    if (result) {
        program_note_puzzles(program, likely);
        return result;
    }
    result = read_arguments(program, argv);
    if (result || gridrun_chosen(program->handle))
        return result;
    return program_refuse(program, "name a file to solve, or a puzzle with --plugin NAME; "
                                   "gridrun --list shows the puzzles, and --help the rest");
}

gridrun_result program_prepare(Program *program, char **argv)
{
    Arguments *arguments = &program->arguments;
    arguments_skim(arguments, argv, program->handle);
    while (rewrite_first_word(program, argv))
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
