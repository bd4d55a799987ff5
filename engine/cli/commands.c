/* The table of commands. With none of their flags, the program solves. The contest and author
 * commands call single slots of a plugin, so this file works with the library's internals. */
#include "program.h"

#include "help.h"

#include "engine/author/author.h"
#include "engine/library/destination.h"
#include "engine/library/inputs.h"
#include "engine/library/machine.h"

#include <unistd.h>

/* What a command reads and writes. */
typedef struct Files {
    Source **sources;
    size_t count;
    Sink *sink;
} Files;

static gridrun_result print(Program *program, const Files *files, const Buffer *text)
{
    sink_write(files->sink, text->bytes, text->length);
    return sink_result(files->sink, &program->reporter);
}

static gridrun_result show_help(Program *program, const Files *files)
{
    g_auto(Buffer) text = {0};
    help_append_usage(&text, program->handle);
    return print(program, files, &text);
}

static gridrun_result show_version(Program *program, const Files *files)
{
    g_auto(Buffer) text = {0};
    help_append_version(&text, program->handle);
    return print(program, files, &text);
}

static gridrun_result list(Program *program, const Files *files)
{
    static const char *const formats[] = {"text", "pretty", "json", "csv", NULL};
    const char *format = options_get(program->handle->settings, "format")->text;
    if (!g_strv_contains(formats, format))
        return program_refuse(program, "--list can be text, json or csv, not %s", format);
    g_auto(Buffer) text = {0};
    const gridrun_result result = help_append_plugins(&text, program->handle, format);
    return result ? result : print(program, files, &text);
}

static gridrun_result new_plugin(Program *program, const Files *files)
{
    (void)files;
    return author_new_plugin(arguments_text(&program->arguments, "new-plugin"),
                             arguments_text(&program->arguments, "template"), &program->reporter);
}

static gridrun_result test_plugin(Program *program, const Files *files)
{
    g_autofree const char **flags = arguments_host_flags();
    const gr_value *timeout = options_get(program->handle->settings, "timeout");
    TestSettings test = {.path = arguments_text(&program->arguments, "test-plugin"),
                         .host_flags = flags,
                         .seconds = timeout->given ? timeout->real : AUTHOR_USUAL_SECONDS};
    g_autoptr(GError) error = NULL;
    if (!machine_simd(&test.simd, &error))
        return report_error(&program->reporter, NULL, error);
    return author_test_plugin(&test, files->sink, &program->reporter);
}

/* Readies `program->judge`. If `is_random`, its request gets a seed. */
static bool prepare_judge(Program *program, const Files *files, bool is_random)
{
    const char *format = options_get(program->handle->settings, "format")->text;
    program->judge =
        (Judge){.sink = files->sink,
                .as_json = g_str_equal(format, "json"),
                .ignore_space = options_get(program->arguments.flags, "ignore-space")->integer};
    if (program->judge.as_json || g_str_equal(format, "text"))
        return handle_make_request(program->handle, is_random, &program->judge.request);
    program_refuse(program, "a verdict can be text or json, not %s", format);
    return false;
}

static gridrun_result validate(Program *program, const Files *files)
{
    if (!prepare_judge(program, files, false))
        return GRIDRUN_BAD_USAGE;
    return judge_validate(&program->judge, files->sources, files->count);
}

static gridrun_result write_test(Program *program, const Files *files)
{
    if (!options_get(program->handle->settings, "generate")->given)
        return program_refuse(program, "--judge goes with --generate N");
    if (!prepare_judge(program, files, true))
        return GRIDRUN_BAD_USAGE;
    return judge_write_test(&program->judge);
}

static gridrun_result check(Program *program, const Files *files)
{
    if (files->count != 1)
        return program_refuse(program,
                              "--check takes an answer and one input: --check ANSWER INPUT");
    if (!prepare_judge(program, files, false))
        return GRIDRUN_BAD_USAGE;
    g_autoptr(Source) answer = source_new_path(arguments_text(&program->arguments, "check"));
    if (g_str_equal(source_name(answer), "<stdin>") &&
        g_str_equal(source_name(files->sources[0]), "<stdin>"))
        return program_refuse(program, "the answer and the input cannot both be standard input");
    return judge_check(&program->judge, answer, files->sources[0]);
}

static gridrun_result stress(Program *program, const Files *files)
{
    if (!prepare_judge(program, files, true))
        return GRIDRUN_BAD_USAGE;
    return judge_stress(&program->judge, arguments_text(&program->arguments, "stress"),
                        arguments_text(&program->arguments, "files"));
}

static gridrun_result package(Program *program, const Files *files)
{
    if (!prepare_judge(program, files, true))
        return GRIDRUN_BAD_USAGE;
    return judge_package(&program->judge, arguments_text(&program->arguments, "package"));
}

enum {
    NEEDS_PLUGIN = 1,
    READS_FILES = 2,
    TAKES_FORMAT = 4,
    TAKES_GENERATE = 8,
    OVERRIDES = 16,    /* whatever else was asked for */
    GIVES_VERDICT = 32 /* so its output is wanted also when a check fails */
};

typedef struct Command {
    const char *flag;
    gridrun_result (*run)(Program *program, const Files *files);
    unsigned traits;
} Command;

static const Command commands[] = {
    {"help", show_help, OVERRIDES},
    {"version", show_version, OVERRIDES},
    {"list", list, TAKES_FORMAT},
    {"new-plugin", new_plugin, 0},
    {"test-plugin", test_plugin, GIVES_VERDICT},
    {"validate", validate, NEEDS_PLUGIN | READS_FILES | TAKES_FORMAT | GIVES_VERDICT},
    {"judge", write_test, NEEDS_PLUGIN | TAKES_GENERATE},
    {"check", check, NEEDS_PLUGIN | READS_FILES | TAKES_FORMAT | GIVES_VERDICT},
    {"stress", stress, NEEDS_PLUGIN | TAKES_GENERATE | TAKES_FORMAT | GIVES_VERDICT},
    {"package", package, NEEDS_PLUGIN},
    {NULL, NULL, NEEDS_PLUGIN},
};

/* The flags that mean nothing without one of their commands. */
typedef struct Modifier {
    const char *flag, *command, *other_command;
} Modifier;

static const Modifier modifiers[] = {
    {"protocol", "check", "validate"},
    {"ignore-space", "check", "stress"},
    {"files", "stress", NULL},
    {"template", "new-plugin", NULL},
};

static gridrun_result check_modifiers(const Program *program)
{
    const Arguments *arguments = &program->arguments;
    for (const Modifier *row = modifiers; row < modifiers + G_N_ELEMENTS(modifiers); row++) {
        const char *other = row->other_command;
        if (arguments_have(arguments, row->flag) && !arguments_have(arguments, row->command) &&
            !(other && arguments_have(arguments, other)))
            return program_refuse(program, "--%s goes with --%s%s%s", row->flag, row->command,
                                  other ? " or --" : "", other ? other : "");
    }
    return GRIDRUN_OK;
}

static const Command *find_command(const Arguments *arguments, const Command *from)
{
    while (from->flag && !arguments_have(arguments, from->flag))
        from++;
    return from;
}

bool program_needs_plugin(const Arguments *arguments)
{
    return find_command(arguments, commands)->traits & NEEDS_PLUGIN;
}

/* What the command line asks for that this command would have to ignore, or NULL. */
static const char *find_conflict(const Program *program, const Command *command)
{
    const Options *settings = program->handle->settings;
    const Command *other = find_command(&program->arguments, command + 1);
    if (other->flag)
        return other->flag;
    if (options_get(settings, "shard")->given)
        return "shard";
    if (options_get(settings, "generate")->given && !(command->traits & TAKES_GENERATE))
        return "generate";
    if (!g_str_equal(options_get(settings, "format")->text, "text") &&
        !(command->traits & TAKES_FORMAT))
        return "format";
    return NULL;
}

static gridrun_result run_command(Program *program, const Command *command, const Inputs *inputs,
                                  Sink *sink)
{
    const Files files = {(Source **)inputs->sources->pdata, inputs->sources->len, sink};
    if (command->traits & OVERRIDES)
        return command->run(program, &files);
    const char *conflict = find_conflict(program, command);
    if (conflict)
        return program_refuse(program, "--%s does not go with --%s", command->flag, conflict);
    if (!(command->traits & READS_FILES) && program->inputs->len)
        return program_refuse(program, "--%s reads no file, but '%s' was given", command->flag,
                              source_name(files.sources[0]));
    if (inputs->entries)
        return program_refuse(program, "the files hold different puzzles; run --%s once for each",
                              command->flag);
    return command->run(program, &files);
}

gridrun_result program_execute(Program *program)
{
    const Command *command = find_command(&program->arguments, commands);
    if (!(command->traits & OVERRIDES) && check_modifiers(program))
        return GRIDRUN_BAD_USAGE;
    if (!command->flag)
        return program_solve(program);

    gridrun *handle = program->handle;
    const gridrun_output output = {.size = sizeof output,
                                   .path = arguments_text(&program->arguments, "output"),
                                   .descriptor = STDOUT_FILENO};
    const char *own_path = arguments_text(&program->arguments, command->flag);
    const bool names_file = option_find(program_table, command->flag)->type == GR_OPTION_FILE;
    const FileUse use = {
        (void *)program->inputs->data, program->inputs->len,
        .reads_standard_input = command->traits & READS_FILES && !program->inputs->len,
        .is_command = true, .others = (const char *[]){names_file ? own_path : NULL, NULL}};
    g_auto(Inputs) inputs = {0};
    Destination destination;
    gridrun_result result = inputs_init(&inputs, handle, use.inputs, use.count);
    result = result ? result : destination_open(&destination, handle, &output, &use);
    if (result)
        return result;
    gridrun_set(handle, "format", destination.format);
    result = run_command(program, command, &inputs, &destination.sink);
    const bool has_verdict = command->traits & GIVES_VERDICT && result == GRIDRUN_BAD_INPUT &&
                             destination.draft &&
                             lseek(destination.draft->descriptor, 0, SEEK_CUR) > 0;
    return destination_close(&destination, handle, result, has_verdict);
}
