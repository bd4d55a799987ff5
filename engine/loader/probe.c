#include "probe.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    PATIENCE_SECONDS = 3
};

/* The memory that the child shares with this process. */
typedef struct Results {
    volatile size_t step;          /* the one that the child is taking */
    const char *volatile shortage; /* why it gave up, or NULL */
    bool answers[];
} Results;

static Results *child_results;

void probe_give_up(const char *cause)
{
    child_results->shortage = cause;
    _exit(0);
}

static void on_fatal_log(const char *domain, GLogLevelFlags level, const char *message, void *data)
{
    (void)domain;
    (void)level;
    (void)data;
    if (strstr(message, "alloc"))
        probe_give_up(OUT_OF_MEMORY);
}

static void enter_child(void)
{
    static const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGALRM};
    sigset_t none;
    sigemptyset(&none);
    pthread_sigmask(SIG_SETMASK, &none, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        (void)signal(signals[i], SIG_DFL);
    const int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
    for (int standard = STDIN_FILENO; nowhere >= 0 && standard <= STDERR_FILENO; standard++)
        dup2(nowhere, standard);
    if (nowhere < 0 && error_shortage(g_strerror(errno)))
        probe_give_up(error_shortage(g_strerror(errno)));
    if (nowhere > STDERR_FILENO)
        close(nowhere);
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL | G_LOG_FLAG_RECURSION,
                      on_fatal_log, NULL);
}

G_NORETURN static void take_steps(const Probe *probe, Results *results)
{
    child_results = results;
    enter_child();
    /* A system call would cost more than most steps, so the alarm is put off once a second. */
    for (time_t armed = 0; results->step < probe->steps; results->step++) {
        if (time(NULL) != armed) {
            armed = time(NULL);
            alarm(PATIENCE_SECONDS);
        }
        results->answers[results->step] = probe->take_step(probe->context, results->step);
    }
    _exit(0);
}

static bool run_child(const Probe *probe, Results *results)
{
    const size_t first = results->step;
    const pid_t child = fork();
    if (child == 0)
        take_steps(probe, results);
    int status = 0;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    const int number = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (results->shortage)
        return false;
    /* An earlier step may have done the damage, so a crash counts only as a child's first step. */
    if (child < 0 || results->step >= probe->steps || (results->step > first && number != SIGALRM))
        return child > 0;
    g_autofree char *crash = g_strdup_printf("crashed (%s)", g_strsignal(number));
    probe->note_fault(probe->context, results->step++,
                      number == SIGALRM ? "hung"
                      : number          ? crash
                                        : "called exit");
    return true;
}

bool *probe_run(const Probe *probe, GError **error)
{
    const size_t size = sizeof(Results) + (probe->steps + 1) * sizeof(bool);
    Results *results = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    bool ran = results != MAP_FAILED;
    while (ran && results->step < probe->steps)
        ran = run_child(probe, results);
    if (!ran)
        error_set(error, GRIDRUN_PLUGIN_FAILED, "cannot try the plugins: %s",
                  results != MAP_FAILED && results->shortage ? results->shortage
                  : errno == EAGAIN                          ? "out of processes (see ulimit -u)"
                                                             : OUT_OF_MEMORY);
    bool *answers = ran ? g_memdup2(results->answers, size - sizeof(Results)) : NULL;
    if (results != MAP_FAILED)
        munmap(results, size);
    return answers;
}
