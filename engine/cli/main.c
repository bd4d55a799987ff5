/* The gridrun program: a client of the library that adds what a library must not do. It prints,
 * handles signals and exits. */
#include "contain.h"
#include "program.h"

#include "engine/base/draft.h"
#include "engine/render/formats.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static Program program;

static void print_message(void *context, const gridrun_message *message)
{
    (void)context;
    if (!g_str_equal(message->severity, "warning") || !arguments_have(&program.arguments, "quiet"))
        progress_bar_print(program.bar, message->text);
}

G_NORETURN static void abandon(gridrun_result result)
{
    progress_bar_stop(program.bar);
    _exit((int)result);
}

static gridrun_result execute_to_stream(const char *path)
{
    program.sink.descriptor = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (program.sink.descriptor < 0) {
        report(&program.handle->reporter, SEVERITY_ERROR, NULL, "cannot write %s: %s", path,
               g_strerror(errno));
        return GRIDRUN_OUTPUT_FAILED;
    }
    const gridrun_result result = program_execute(&program);
    close(program.sink.descriptor);
    return result;
}

static gridrun_result execute_to_file(const char *path)
{
    const Reporter *reporter = &program.handle->reporter;
    g_autoptr(GError) error = NULL;
    g_autoptr(Draft) draft = draft_new(path, &error);
    if (!draft)
        return report_error(reporter, NULL, error);
    program.sink.descriptor = draft->descriptor;
    const gridrun_result result = program_execute(&program);
    if (result && result != GRIDRUN_BAD_USAGE)
        report(reporter, SEVERITY_NOTE, NULL, "%s was not written, since the run failed", path);
    if (!result && !draft_commit(draft, &error))
        return report_error(reporter, NULL, error);
    return result;
}

/* Whoever asks for one of these would not want plain text under its name. */
static bool names_other_format(const char *path)
{
    static const char *const suffixes[] = {".bmp", ".eps",  ".gif",  ".jpeg", ".jpg",
                                           ".tif", ".tiff", ".webp", ".xlsx", NULL};
    const char *dot = strrchr(path, '.');
    g_autofree char *suffix = g_ascii_strdown(dot ? dot : "", -1);
    return g_strv_contains(suffixes, suffix);
}

static gridrun_result execute(void)
{
    const char *path = arguments_text(&program.arguments, "output");
    if (!path || g_str_equal(path, "-"))
        return program_execute(&program);
    if (!*path)
        return program_refuse(&program, "--output needs the name of a file");
    if (!options_get(program.handle->settings, "format")->given) {
        if (format_of_path(path))
            gridrun_set(program.handle, "format", format_of_path(path));
        else if (names_other_format(path))
            return program_refuse(&program,
                                  "cannot write the kind of file that '%s' names: end it in .png, "
                                  ".svg, .pdf, .csv, .json or .txt, or add --format",
                                  path);
    }
    return draft_is_stream(path) ? execute_to_stream(path) : execute_to_file(path);
}

/* If a standard descriptor is closed, a file opened later must not take its number. Opened the
 * wrong way round, the stand-in fails every use just as the closed one would. */
static void fill_closed_descriptors(void)
{
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++) {
        if (fcntl(standard, F_GETFD) < 0)
            open("/dev/null", standard == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
}

int main(int argc, char **argv)
{
    if (argc < 1)
        return GRIDRUN_BAD_USAGE;
    fill_closed_descriptors();
    /* These become the errors EPIPE and EFBIG. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    program = (Program){.handle = gridrun_new(), .sink = {.descriptor = STDOUT_FILENO}};
    program.handle->abandon = abandon;
    gridrun_on_message(program.handle, print_message, NULL);
    contain_faults(program.handle, &program.sink);

    gridrun_result result = program_prepare(&program, argv);
    if (!result)
        result = execute();

    contain_faults(NULL, &program.sink);
    g_clear_pointer(&program.sources, g_ptr_array_unref);
    g_clear_pointer(&program.chosen, g_ptr_array_unref);
    arguments_clear(&program.arguments);
    gridrun_free(program.handle);
    return (int)result;
}
