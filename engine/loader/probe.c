#include "probe.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    PATIENCE_SECONDS = 3
};

/* The memory that the child shares with this process. */
typedef struct Results {
    volatile size_t step; /* the one that the child is taking */
    bool answers[];
} Results;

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
}

G_NORETURN static void take_steps(const Probe *probe, Results *results)
{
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
        error_set(error, GRIDRUN_PLUGIN_FAILED, "cannot start a process to try the plugins in: %s",
                  errno == EAGAIN ? "too many processes" : g_strerror(errno));
    bool *answers = ran ? g_memdup2(results->answers, size - sizeof(Results)) : NULL;
    if (results != MAP_FAILED)
        munmap(results, size);
    return answers;
}
