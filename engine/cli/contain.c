#include "contain.h"

#include "engine/host/guard.h"
#include "engine/library/handle.h"
#include "engine/library/machine.h"

#include <poll.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum {
    /* A fault can leave a lock held. The process gives up once it has been idle for a second, or
     * for longer if a thread in the plugin may only be sleeping on an earlier case. */
    PATIENCE_WITH_PLUGIN_SECONDS = 10,
    IDLE_MILLISECONDS_A_SECOND = 25,
    SPARE_EXIT_HANDLERS = 16
};

static const struct {
    int number;
    const char *cause;
} faults[] = {
    {SIGSEGV, "crashed (segmentation fault)"},
    {SIGBUS, "crashed (bus error)"},
    {SIGILL, "crashed (illegal instruction)"},
    {SIGFPE, "crashed (arithmetic error)"},
    {SIGTRAP, "crashed (trap)"},
    {SIGSYS, "crashed (bad system call)"},
    {SIGABRT, "aborted"},
};

/* Handlers take no argument, so what they need is here. */
static const gridrun *volatile watched;
static const char *volatile first_cause;
static struct sigaction former_actions[G_N_ELEMENTS(faults)];
static size_t stack_bytes;
static pid_t own_process;

static void say(const char *text)
{
    if (write(STDERR_FILENO, text, strlen(text)) < 0)
        return;
}

G_NORETURN static void give_up(const char *file, const char *cause, const char *when)
{
    say(file);
    say(": error: the plugin ");
    say(cause);
    say(when);
    _exit(GRIDRUN_PLUGIN_FAILED);
}

G_NORETURN static void give_up_after_fault(void)
{
    if (!guard_verdict())
        give_up(watched && watched->plugin ? watched->plugin->path : PACKAGE_NAME, first_cause,
                ", and the run cannot go on\n");
    say(PACKAGE_NAME ": error: ");
    say(guard_verdict());
    say("\n");
    _exit(GRIDRUN_PLUGIN_FAILED);
}

static bool waits_for_its_reader(void)
{
    return poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, 0) == 0;
}

static void check_for_life(int number)
{
    static int64_t former_milliseconds = -IDLE_MILLISECONDS_A_SECOND;
    static int idle_seconds;
    static bool was_waiting;
    (void)number;
    struct timespec used = {0};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    const int64_t milliseconds = used.tv_sec * 1000 + used.tv_nsec / 1000000;
    const bool waits = waits_for_its_reader();
    const bool idle = milliseconds - former_milliseconds < IDLE_MILLISECONDS_A_SECOND;
    idle_seconds = idle && !waits && !was_waiting ? idle_seconds + 1 : 0;
    if (idle_seconds >= (guard_any_in_plugin() ? PATIENCE_WITH_PLUGIN_SECONDS : 1))
        give_up_after_fault();
    former_milliseconds = milliseconds;
    was_waiting = waits;
    alarm(1);
}

static void watch_for_life(const char *cause)
{
    if (first_cause)
        return;
    first_cause = cause;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = check_for_life, .sa_flags = SA_RESTART},
              NULL);
    check_for_life(SIGALRM);
}

/* Returns only if the fault is not the plugin's. */
static void escape(const char *cause)
{
    if (!watched || getpid() != own_process)
        return;
    if (watched->loading)
        give_up(watched->loading, cause, " while loading\n");
    watch_for_life(cause);
    guard_escape(cause);
    if (guard_escape_elsewhere(cause)) {
        for (;;)
            pause();
    }
}

static void on_fault(int number, siginfo_t *info, void *context)
{
    (void)context;
    size_t fault = 0;
    while (faults[fault].number != number)
        fault++;
    const bool overflow = number == SIGSEGV && guard_is_stack_overflow(info->si_addr, stack_bytes);
    escape(overflow ? "crashed (stack overflow)" : faults[fault].cause);
    if (guard_verdict() && getpid() == own_process)
        give_up_after_fault();

    say(PACKAGE_NAME ": error: a crash outside the plugin's slots: a fault in gridrun, or memory "
                     "that the plugin damaged\n");
    sigaction(number, &former_actions[fault], NULL);
    (void)raise(number);
}

static void on_interrupt(int number)
{
    (void)number;
    watch_for_life("timed out");
    guard_escape(NULL);
}

static void on_exit_call(void)
{
    if (watched && getpid() == own_process) {
        (void)atexit(on_exit_call);
        escape("called exit");
        watched = NULL;
    }
}

static void on_quick_exit_call(void)
{
    escape("called quick_exit");
}

/* GLib's own answer to running out of memory is to crash. */
static void on_fatal_log(const char *domain, GLogLevelFlags level, const char *message, void *data)
{
    (void)domain;
    (void)level;
    (void)data;
    say(PACKAGE_NAME ": error: ");
    say(strstr(message, "alloc") ? OUT_OF_MEMORY : message);
    say("\n");
    _exit(GRIDRUN_PLUGIN_FAILED);
}

void contain_faults(gridrun *handle, void (*abandon)(gridrun_result result))
{
    watched = handle;
    if (!handle)
        return;
    handle->abandon = abandon;
    own_process = getpid();
    stack_bytes = machine_stack_bytes();

    /* The handlers leave by a jump, so they must leave no signal blocked. */
    const int flags = SA_ONSTACK | SA_NODEFER;
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++)
        sigaction(faults[i].number,
                  &(struct sigaction){.sa_sigaction = on_fault, .sa_flags = flags | SA_SIGINFO},
                  &former_actions[i]);
    sigaction(GUARD_SIGNAL,
              &(struct sigaction){.sa_handler = on_interrupt, .sa_flags = flags | SA_RESTART},
              NULL);
    /* Each call of exit uses up a handler, and every thread may make one. */
    for (int i = 0; i < SPARE_EXIT_HANDLERS; i++)
        (void)atexit(on_exit_call);
    (void)at_quick_exit(on_quick_exit_call);
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL | G_LOG_FLAG_RECURSION,
                      on_fatal_log, NULL);
}
