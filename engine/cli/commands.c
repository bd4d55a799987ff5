/* The table of commands. With none of their flags, the program solves. */
#include "program.h"

#include "help.h"

#include "engine/author/author.h"
#include "engine/judge/judge.h"
#include "engine/library/machine.h"

#include <inttypes.h>
#include <unistd.h>

gridrun_result program_refuse(const Program *program, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    report(&program->handle->reporter, SEVERITY_ERROR, NULL, "%s", cause);
    return GRIDRUN_BAD_USAGE;
}

static gridrun_result run_sources(Program *program, guint first, guint count)
{
    return handle_run(program->handle, (Source **)program->sources->pdata + first, count,
                      &program->sink, isatty(program->sink.descriptor));
}

static bool needs_several_plugins(const Program *program)
{
    for (guint i = 1; program->chosen && i < program->chosen->len; i++) {
        if (!g_str_equal(program->chosen->pdata[i], program->chosen->pdata[0]))
            return true;
    }
    return false;
}

static gridrun_result run_each_with_its_plugin(Program *program, bool has_plugin_options)
{
    static const char *const joinable[] = {"text", "json", "pretty", NULL};
    const Options *settings = program->handle->settings;
    if (has_plugin_options || options_get(settings, "shard")->given ||
        !g_strv_contains(joinable, options_get(settings, "format")->text))
        return program_refuse(program, "the files hold different puzzles, which cannot share these "
                                       "options; run gridrun once for each puzzle");
    const bool keep_going = options_get(settings, "keep-going")->integer;
    program->handle->among_files = true;
    gridrun_result worst = GRIDRUN_OK;
    for (guint i = 0; i < program->sources->len && worst <= (keep_going ? GRIDRUN_BAD_INPUT : 0);
         i++) {
        gridrun_result result = gridrun_use(program->handle, program->chosen->pdata[i]);
        result = result ? result : run_sources(program, i, 1);
        worst = MAX(worst, result);
    }
    return worst;
}

static void print_stats(const Program *program, double seconds)
{
    const Progress *progress = &program->handle->progress;
    const uint64_t cases = progress->cases;
    const unsigned threads = progress->threads;
    int32_t simd = 0;
    machine_simd(&simd, NULL);
    g_autofree char *line = g_strdup_printf(
        "gridrun: %" PRIu64 " case%s in %.4f s, %.0f cases/s, %u thread%s, vector path %s\n", cases,
        cases == 1 ? "" : "s", seconds, (double)cases / seconds, threads, threads == 1 ? "" : "s",
        machine_simd_name(simd));
    progress_bar_print(NULL, line);
}

static gridrun_result solve(Program *program)
{
    const Arguments *arguments = &program->arguments;
    gridrun *handle = program->handle;
    if (handle_generates(handle) && program->sources->len)
        return program_refuse(program, "this run makes its own cases, and would not read %s",
                              source_name(program->sources->pdata[0]));
    const bool reads_standard_input =
        !handle_generates(handle) &&
        (!arguments_file_count(arguments) ||
         g_strv_contains((const char *const *)arguments->words->pdata, "-"));
    if (!arguments_have(arguments, "quiet"))
        program->bar = progress_bar_start(&handle->progress, reads_standard_input);
    progress_bar_share(program->bar, &program->sink);

    const int64_t start = g_get_monotonic_time();
    const gridrun_result result =
        needs_several_plugins(program)
            ? run_each_with_its_plugin(program, arguments->has_plugin_options)
            : run_sources(program, 0, program->sources->len);
    const int64_t microseconds = g_get_monotonic_time() - start + 1;
    g_clear_pointer(&program->bar, progress_bar_stop);
    if (arguments_have(arguments, "stats") && result != GRIDRUN_BAD_USAGE)
        print_stats(program, (double)microseconds / G_USEC_PER_SEC);
    return result;
}

static gridrun_result show_help(Program *program)
{
    return help_show(program->handle, &program->sink);
}

static gridrun_result show_version(Program *program)
{
    return help_show_version(program->handle, &program->sink);
}

static gridrun_result list(Program *program)
{
    return help_list_plugins(program->handle, &program->sink);
}

static gridrun_result new_plugin(Program *program)
{
    return author_new_plugin(arguments_text(&program->arguments, "new-plugin"),
                             &program->handle->reporter);
}

static gridrun_result test_plugin(Program *program)
{
    g_autofree const char **flags = arguments_host_flags();
    const gr_value *timeout = options_get(program->handle->settings, "timeout");
    TestSettings test = {.path = arguments_text(&program->arguments, "test-plugin"),
                         .host_flags = flags,
                         .seconds = timeout->given ? timeout->real : AUTHOR_USUAL_SECONDS};
    g_autoptr(GError) error = NULL;
    if (!machine_simd(&test.simd, &error))
        return report_error(&program->handle->reporter, NULL, error);
    return author_test_plugin(&test, &program->sink, &program->handle->reporter);
}

static gridrun_result validate(Program *program)
{
    Request request;
    if (!handle_make_request(program->handle, false, &request))
        return GRIDRUN_BAD_USAGE;
    return judge_validate(&request, (Source **)program->sources->pdata, program->sources->len,
                          &program->sink);
}

static gridrun_result write_test(Program *program)
{
    Request request;
    if (!options_get(program->handle->settings, "generate")->given)
        return program_refuse(program, "--judge goes with --generate N");
    if (!handle_make_request(program->handle, true, &request))
        return GRIDRUN_BAD_USAGE;
    return judge_write_test(&request, &program->sink);
}

static gridrun_result check(Program *program)
{
    Request request;
    if (program->sources->len != 1)
        return program_refuse(program,
                              "--check takes an answer and one input: --check ANSWER INPUT");
    if (!handle_make_request(program->handle, false, &request))
        return GRIDRUN_BAD_USAGE;
    g_autoptr(Source) answer = source_new_path(arguments_text(&program->arguments, "check"));
    if (g_str_equal(source_name(answer), "<stdin>") &&
        g_str_equal(source_name(program->sources->pdata[0]), "<stdin>"))
        return program_refuse(program, "the answer and the input cannot both be standard input");
    return judge_check(&request, answer, program->sources->pdata[0], &program->sink);
}

static gridrun_result stress(Program *program)
{
    Request request;
    if (!handle_make_request(program->handle, true, &request))
        return GRIDRUN_BAD_USAGE;
    return judge_stress(&request, arguments_text(&program->arguments, "stress"), &program->sink);
}

enum {
    NEEDS_PLUGIN = 1,
    READS_FILES = 2,
    TAKES_FORMAT = 4,
    TAKES_GENERATE = 8,
    OVERRIDES = 16 /* whatever else was asked for */
};

typedef struct Command {
    const char *flag;
    gridrun_result (*run)(Program *program);
    unsigned traits;
} Command;

static const Command commands[] = {
    {"help", show_help, OVERRIDES},
    {"version", show_version, OVERRIDES},
    {"list", list, TAKES_FORMAT},
    {"new-plugin", new_plugin, 0},
    {"test-plugin", test_plugin, 0},
    {"validate", validate, NEEDS_PLUGIN | READS_FILES},
    {"judge", write_test, NEEDS_PLUGIN | TAKES_GENERATE},
    {"check", check, NEEDS_PLUGIN | READS_FILES},
    {"stress", stress, NEEDS_PLUGIN | TAKES_GENERATE},
    {NULL, solve, NEEDS_PLUGIN},
};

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

gridrun_result program_execute(Program *program)
{
    const Command *command = find_command(&program->arguments, commands);
    if (!command->flag || command->traits & OVERRIDES)
        return command->run(program);
    const char *conflict = find_conflict(program, command);
    if (conflict)
        return program_refuse(program, "--%s does not go with --%s", command->flag, conflict);
    if (!(command->traits & READS_FILES) && arguments_file_count(&program->arguments))
        return program_refuse(program, "--%s reads no file, but '%s' was given", command->flag,
                              (const char *)program->arguments.words->pdata[0]);
    if (needs_several_plugins(program))
        return program_refuse(program, "the files hold different puzzles; run --%s once for each",
                              command->flag);
    return command->run(program);
}
