/* The gridrun program: a client of the library that adds what a library must not do. It prints,
 * handles signals and exits. Only its fault handling and commands.c look inside the library. */
#include "contain.h"
#include "program.h"
#include "supervise.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static Program running;

static void print_message(void *context, const gridrun_message *message)
{
    (void)context;
    if (!g_str_equal(message->severity, "warning") || !arguments_have(&running.arguments, "quiet"))
        progress_bar_print(running.bar, message->text);
}

G_NORETURN static void abandon(gridrun_result result)
{
    progress_bar_stop(running.bar);
    supervise_exit((int)result);
}

gridrun_result program_refuse(const Program *program, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    report(&program->reporter, SEVERITY_ERROR, NULL, "%s", cause);
    return GRIDRUN_BAD_USAGE;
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
    supervise_prepare();
    running = (Program){.handle = gridrun_new(),
                        .reporter = {print_message, NULL},
                        .inputs = g_array_new(FALSE, FALSE, sizeof(gridrun_input))};
    gridrun_on_message(running.handle, print_message, NULL);
    contain_faults(running.handle, abandon);

    gridrun_result result = program_prepare(&running, argv);
    if (!result)
        result = program_execute(&running);

    const char *protocol = arguments_text(&running.arguments, "protocol");
    const int status =
        protocol ? judge_exit_status(protocol, running.judge.grade, result) : (int)result;

    g_array_unref(running.inputs);
    arguments_clear(&running.arguments);
    gridrun_free(running.handle);
    return supervise_choose_exit(status);
}
