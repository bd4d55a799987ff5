#include "contain.h"

#include "supervise.h"

#include "engine/host/guard.h"
#include "engine/library/handle.h"
#include "engine/loader/folders.h"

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
static struct sigaction former_actions[G_N_ELEMENTS(faults)];
static size_t stack_bytes;

static void say(const char *text)
{
    if (write(STDERR_FILENO, text, strlen(text)) < 0)
        return;
}

static bool is_any_thread_in_plugin(void)
{
    size_t i = 0;
    while (i < STATUS_MOST_THREADS && !status_page->calls[i].stage)
        i++;
    return i < STATUS_MOST_THREADS;
}

G_NORETURN static void give_up_after_fault(void)
{
    say(PACKAGE_NAME ": error: ");
    say(*status_page->fault_message ? status_page->fault_message
                                    : "the plugin failed, and the run cannot go on");
    say("\n");
    supervise_exit(GRIDRUN_PLUGIN_FAILED);
}

/* Runs once a second after a fault. A process that waits for its reader is not idle. */
static void check_for_life(int number)
{
    static int64_t former_milliseconds = -IDLE_MILLISECONDS_A_SECOND;
    static unsigned former_writes;
    static int idle_seconds;
    (void)number;
    struct timespec used = {0};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    const int64_t milliseconds = used.tv_sec * 1000 + used.tv_nsec / 1000000;
    const unsigned writes = status_page->writes;
    const bool idle = milliseconds - former_milliseconds < IDLE_MILLISECONDS_A_SECOND &&
                      writes == former_writes && writes % 2 == 0;
    idle_seconds = idle && status_page->faulted ? idle_seconds + 1 : 0;
    if (idle_seconds >= (is_any_thread_in_plugin() ? PATIENCE_WITH_PLUGIN_SECONDS : 1))
        give_up_after_fault();
    former_milliseconds = milliseconds;
    former_writes = writes;
    alarm(1);
}

static void watch_for_life(void)
{
    static atomic_flag is_watching = ATOMIC_FLAG_INIT;
    if (atomic_flag_test_and_set(&is_watching))
        return;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = check_for_life, .sa_flags = SA_RESTART},
              NULL);
    check_for_life(SIGALRM);
}

/* Returns only if the fault is not the plugin's. */
static void escape(const char *cause)
{
    if (!supervise_is_worker() || status_page->has_chosen_exit)
        return;
    if (*status_page->loading) {
        say(status_page->loading);
        say(": error: the plugin ");
        say(cause);
        say(" while loading\n");
        supervise_exit(GRIDRUN_PLUGIN_FAILED);
    }
    watch_for_life();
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

    if (status_page->faulted && supervise_is_worker())
        give_up_after_fault();
    say(PACKAGE_NAME ": error: a crash outside the plugin's slots: a fault in gridrun, or "
                     "memory that the plugin damaged\n");
    sigaction(number, &former_actions[fault], NULL);
    (void)raise(number);
}

/* The signal means something only if the host has left a cause for this thread. */
static void on_interrupt(int number, siginfo_t *info, void *context)
{
    (void)number;
    (void)context;
    if (info->si_pid == getpid())
        watch_for_life();
    guard_escape(NULL);
}

static void on_exit_call(void)
{
    if (!status_page->has_chosen_exit && supervise_is_worker()) {
        static atomic_bool is_leaving;
        if (!is_leaving)
            (void)atexit(on_exit_call);
        escape("called exit");
        is_leaving = true;
    }
}

static void on_quick_exit_call(void)
{
    escape("called quick_exit");
}

/* These two run no handlers, so the program defines them in the C library's place. The parent would
 * notice such an end too, but the answers to earlier cases would be lost. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
GR_EXPORT void _exit(int status)
{
    escape("called _exit");
    supervise_leave(status);
}

GR_EXPORT void _Exit(int status)
{
    _exit(status);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

/* GLib's own answer to running out of memory is to crash. */
static void on_fatal_log(const char *domain, GLogLevelFlags level, const char *message, void *data)
{
    (void)domain;
    (void)level;
    (void)data;
    say(PACKAGE_NAME ": error: ");
    say(strstr(message, "alloc") ? OUT_OF_MEMORY : message);
    say("\n");
    supervise_exit(GRIDRUN_PLUGIN_FAILED);
}

/* A second process adds two fifths to the start-up time. It is there for ends that no handler can
 * catch, such as a raw system call, and the plugins of the installed folder are spared it. */
static void before_load(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (!g_str_equal(folder, folder_of_plugins))
        supervise();
}

void contain_faults(gridrun *handle, void (*abandon)(gridrun_result result))
{
    handle->abandon = abandon;
    handle->before_load = before_load;
    stack_bytes = guard_stack_bytes();

    /* The handlers leave by a jump, so they must leave no signal blocked. Nor may any of theirs be
     * blocked because the caller of the program had it so. */
    const int flags = SA_ONSTACK | SA_NODEFER;
    sigset_t handled;
    sigemptyset(&handled);
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        sigaction(faults[i].number,
                  &(struct sigaction){.sa_sigaction = on_fault, .sa_flags = flags | SA_SIGINFO},
                  &former_actions[i]);
        sigaddset(&handled, faults[i].number);
    }
    sigaction(GUARD_SIGNAL,
              &(struct sigaction){.sa_sigaction = on_interrupt,
                                  .sa_flags = flags | SA_SIGINFO | SA_RESTART},
              NULL);
    sigaddset(&handled, GUARD_SIGNAL);
    sigaddset(&handled, SIGALRM);
    pthread_sigmask(SIG_UNBLOCK, &handled, NULL);

    /* Each call of exit uses up a handler, and every thread may make one. */
    for (int i = 0; i < SPARE_EXIT_HANDLERS; i++)
        (void)atexit(on_exit_call);
    (void)at_quick_exit(on_quick_exit_call);
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL | G_LOG_FLAG_RECURSION,
                      on_fatal_log, NULL);
}
