/* Tries a plugin in a child process, where it may crash, hang, print or exit without harm. */
#include "plugin.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    PATIENCE_SECONDS = 5
};

/* Says on `survived` that the plugin's own code did not stop it. Refusals are for the parent. */
G_NORETURN static void try_loading(const char *path, int survived)
{
    static const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGALRM};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        (void)signal(signals[i], SIG_DFL);
    const int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
        dup2(nowhere, standard);
    alarm(PATIENCE_SECONDS);

    const Plugin *plugin = plugin_open(path, NULL);
    size_t length = 1;
    if (plugin) {
        const char *const shown[] = {plugin->table.version, plugin->table.summary};
        for (size_t i = 0; i < G_N_ELEMENTS(shown); i++)
            length += shown[i] ? strlen(shown[i]) : 0;
    }
    _exit(write(survived, &length, sizeof length) < 0);
}

static bool probe(const char *path, GError **error)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC | O_NONBLOCK) != 0)
        return error_set(error, GRIDRUN_PLUGIN_FAILED, "cannot try the plugin: %s",
                         g_strerror(errno));
    const pid_t child = fork();
    if (child == 0)
        try_loading(path, ends[1]);
    const int cause = errno;

    int status = 0;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    char byte = 0;
    const bool survived = read(ends[0], &byte, 1) == 1;
    close(ends[0]);
    close(ends[1]);

    if (survived)
        return true;
    if (child < 0)
        return error_set(error, GRIDRUN_PLUGIN_FAILED, "cannot try the plugin: %s",
                         g_strerror(cause));
    if (!WIFSIGNALED(status))
        return error_set(error, GRIDRUN_PLUGIN_FAILED, "the plugin called exit while loading");
    if (WTERMSIG(status) == SIGALRM)
        return error_set(error, GRIDRUN_PLUGIN_FAILED, "the plugin hung while loading");
    return error_set(error, GRIDRUN_PLUGIN_FAILED, "the plugin crashed while loading (%s)",
                     g_strsignal(WTERMSIG(status)));
}

Plugin *plugin_open_carefully(const char *path, GError **error)
{
    return probe(path, error) ? plugin_open(path, error) : NULL;
}
