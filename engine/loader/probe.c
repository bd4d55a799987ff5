#include "probe.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    PATIENCE_SECONDS = 3
};

static void enter_child(void)
{
    static const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGALRM};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        (void)signal(signals[i], SIG_DFL);
    const int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
    for (int standard = STDIN_FILENO; nowhere >= 0 && standard <= STDERR_FILENO; standard++)
        dup2(nowhere, standard);
    alarm(PATIENCE_SECONDS);
}

static bool explain_silence(int status, const char *when, GError **error)
{
    if (!WIFSIGNALED(status))
        return error_set(error, GRIDRUN_PLUGIN_FAILED, "the plugin called exit %s", when);
    if (WTERMSIG(status) == SIGALRM)
        return error_set(error, GRIDRUN_PLUGIN_FAILED, "the plugin hung %s", when);
    return error_set(error, GRIDRUN_PLUGIN_FAILED, "the plugin crashed (%s) %s",
                     g_strsignal(WTERMSIG(status)), when);
}

bool probe_ask(bool (*question)(const void *context), const void *context, const char *when,
               bool *answer, GError **error)
{
    int ends[2] = {-1, -1};
    const pid_t child = pipe2(ends, O_CLOEXEC | O_NONBLOCK) == 0 ? fork() : -1;
    if (child == 0) {
        enter_child();
        *answer = question(context);
        _exit(write(ends[1], answer, sizeof *answer) < 0);
    }
    if (child < 0)
        error_set(error, GRIDRUN_PLUGIN_FAILED, "cannot try the plugin: %s", g_strerror(errno));

    int status = 0;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    const bool answered = child > 0 && (read(ends[0], answer, sizeof *answer) > 0 ||
                                        explain_silence(status, when, error));
    for (size_t i = 0; i < G_N_ELEMENTS(ends) && ends[i] >= 0; i++)
        close(ends[i]);
    return answered;
}

/* It also reads the strings that a list shows. A refusal is left for the parent to repeat. */
static bool loads(const void *path)
{
    const Plugin *plugin = plugin_open(path, NULL);
    return plugin && (!plugin->table.version || g_utf8_validate(plugin->table.version, -1, NULL)) &&
           (!plugin->table.summary || g_utf8_validate(plugin->table.summary, -1, NULL));
}

Plugin *plugin_open_carefully(const char *path, GError **error)
{
    bool ignored = false;
    return probe_ask(loads, path, "while loading", &ignored, error) ? plugin_open(path, error)
                                                                    : NULL;
}
