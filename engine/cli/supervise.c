#include "supervise.h"

#include "engine/base/diagnostic.h"
#include "engine/host/guard.h"

#include <fcntl.h>
#include <inttypes.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_CALLS_SHOWN = 4
};

/* The requests to end, which the child gets to handle, since it may have to tidy up first. */
static const int passed_on[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

static pid_t working_process;

bool supervise_is_worker(void)
{
    return getpid() == working_process;
}

int supervise_choose_exit(int status)
{
    if (supervise_is_worker()) {
        status_page->exit_status = status;
        status_page->has_chosen_exit = true;
    }
    return status;
}

void supervise_leave(int status)
{
    for (;;)
        syscall(SYS_exit_group, status);
}

void supervise_exit(int status)
{
    supervise_leave(supervise_choose_exit(status));
}

static bool is_traced(void)
{
    char text[1024] = "";
    const int descriptor = open("/proc/self/status", O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    const bool is_read = read(descriptor, text, sizeof text - 1) > 0;
    close(descriptor);
    return is_read && strstr(text, "TracerPid:\t") && !strstr(text, "TracerPid:\t0");
}

/* Appends "in solve, on case 7" for each thread that is in the plugin, and returns their number. */
static unsigned describe_calls(GString *text)
{
    unsigned count = 0;
    for (const CallStatus *call = status_page->calls;
         call < status_page->calls + STATUS_MOST_THREADS && count < MOST_CALLS_SHOWN; call++) {
        const char *stage = call->stage;
        if (!stage)
            continue;
        g_string_append_printf(text, "%sin %s", count++ ? ", or " : "", stage);
        if (call->last_case > call->first_case && g_str_equal(stage, "solve"))
            g_string_append_printf(text, ", on cases %" PRIu64 " to %" PRIu64, call->first_case,
                                   call->last_case);
        else if (call->first_case)
            g_string_append_printf(text, ", on case %" PRIu64, call->first_case);
    }
    return count;
}

static char *describe_end(int status)
{
    g_autoptr(GString) where = g_string_new(NULL);
    const char *plugin = *status_page->loading ? status_page->loading : status_page->plugin;
    if (*status_page->loading)
        g_string_append(where, "being loaded");
    else if (!describe_calls(where))
        g_string_append(where, "in none of its slots");
    g_autofree char *how =
        WIFEXITED(status) ? g_strdup_printf("ended itself with status %d", WEXITSTATUS(status))
        : WTERMSIG(status) == SIGKILL ? g_strdup("was killed, perhaps for lack of memory,")
                                      : g_strdup_printf("got signal %d (%s)", WTERMSIG(status),
                                                        g_strsignal(WTERMSIG(status)));
    if (!*plugin)
        return g_strdup_printf("the process %s before any plugin ran", how);
    return g_strdup_printf("the process %s while the plugin '%s' was %s", how, plugin, where->str);
}

static void print_message(void *context, const gridrun_message *message)
{
    (void)context;
    (void)fputs(message->text, stderr);
}

G_NORETURN static void report_end(int status)
{
    g_autofree char *cause = *status_page->fault_message
                                 ? g_strndup(status_page->fault_message, STATUS_TEXT_BYTES)
                                 : describe_end(status);
    report(&(Reporter){print_message, NULL}, SEVERITY_ERROR, NULL,
           "%s; the latest answers may be missing", cause);
    supervise_exit(GRIDRUN_PLUGIN_FAILED);
}

/* Returns the child's status, and adds the signals that it was passed to `received`. */
static int wait_for(pid_t child, const sigset_t *awaited, sigset_t *received)
{
    for (int status = 0;;) {
        const int number = sigwaitinfo(awaited, NULL);
        if (number == SIGCHLD && waitpid(child, &status, WNOHANG) != 0)
            return status;
        if (number > 0 && number != SIGCHLD) {
            sigaddset(received, number);
            kill(child, number);
        }
    }
}

G_NORETURN static void be_parent(pid_t child, const sigset_t *awaited)
{
    sigset_t received;
    sigemptyset(&received);
    (void)signal(GUARD_SIGNAL, SIG_IGN);
    const int status = wait_for(child, awaited, &received);

    /* A status after the chosen one comes from a checker such as a leak detector. */
    if (status_page->has_chosen_exit && WIFEXITED(status))
        supervise_exit(WEXITSTATUS(status) ? WEXITSTATUS(status) : status_page->exit_status);
    /* Whoever sent a request to end expects this process to end by it too. */
    if (WIFSIGNALED(status) && sigismember(&received, WTERMSIG(status)))
        (void)raise(WTERMSIG(status));
    pthread_sigmask(SIG_UNBLOCK, awaited, NULL);
    report_end(status);
}

void supervise_prepare(void)
{
    static StatusPage own_page;
    status_page = &own_page;
    working_process = getpid();
}

void supervise(void)
{
    static bool is_done;
    if (is_done || is_traced())
        return;
    is_done = true;
    StatusPage *shared =
        mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        return;
    status_page = shared;

    sigset_t awaited, former;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    for (size_t i = 0; i < G_N_ELEMENTS(passed_on); i++)
        sigaddset(&awaited, passed_on[i]);
    (void)signal(SIGCHLD, SIG_DFL);
    pthread_sigmask(SIG_BLOCK, &awaited, &former);

    const pid_t parent = getpid();
    const pid_t child = fork();
    if (child > 0)
        be_parent(child, &awaited);
    /* If the parent is killed, nobody is waiting for the answers. */
    if (child == 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() != parent)
        (void)raise(SIGKILL);
    pthread_sigmask(SIG_SETMASK, &former, NULL);
    working_process = getpid();
}
