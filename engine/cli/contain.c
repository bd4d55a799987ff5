#include "contain.h"

#include "supervise.h"

#include "engine/host/guard.h"
#include "engine/library/handle.h"

#include <stdlib.h>
#include <unistd.h>

enum {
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
static pid_t own_process;

static void say(const char *text)
{
    if (write(STDERR_FILENO, text, strlen(text)) < 0)
        return;
}

/* Returns only if the fault is not the plugin's. */
static void escape(const char *cause)
{
    if (getpid() != own_process || status_page->has_chosen_exit)
        return;
    if (*status_page->loading) {
        say(status_page->loading);
        say(": error: the plugin ");
        say(cause);
        say(" while loading\n");
        supervise_exit(GRIDRUN_PLUGIN_FAILED);
    }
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

    if (!status_page->faulted)
        say(PACKAGE_NAME ": error: a crash outside the plugin's slots: a fault in gridrun, or "
                         "memory that the plugin damaged\n");
    sigaction(number, &former_actions[fault], NULL);
    (void)raise(number);
}

/* The signal means something only if the host has left a cause for this thread. */
static void on_interrupt(int number)
{
    (void)number;
    guard_escape(NULL);
}

static void on_exit_call(void)
{
    if (getpid() == own_process && !status_page->has_chosen_exit) {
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

void contain_faults(gridrun *handle, void (*abandon)(gridrun_result result))
{
    handle->abandon = abandon;
    own_process = getpid();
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
              &(struct sigaction){.sa_handler = on_interrupt, .sa_flags = flags | SA_RESTART},
              NULL);
    sigaddset(&handled, GUARD_SIGNAL);
    pthread_sigmask(SIG_UNBLOCK, &handled, NULL);

    /* Each call of exit uses up a handler, and every thread may make one. */
    for (int i = 0; i < SPARE_EXIT_HANDLERS; i++)
        (void)atexit(on_exit_call);
    (void)at_quick_exit(on_quick_exit_call);
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL | G_LOG_FLAG_RECURSION,
                      on_fatal_log, NULL);
}
