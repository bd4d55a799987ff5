#include "guard.h"

#include <sys/resource.h>

enum {
    SIGNAL_STACK_BYTES = 128 << 10,
    LEAST_STACK_BYTES = 8 << 20,
    MOST_STACK_BYTES = 256 << 20
};

StatusPage *status_page;

static _Thread_local Guard *current;

/* The guards that have the places on the status page, where a handler finds them without a lock. */
static _Atomic(Guard *) known[STATUS_MOST_THREADS];

size_t guard_stack_bytes(void)
{
    struct rlimit limit = {0};
    getrlimit(RLIMIT_STACK, &limit);
    return CLAMP(limit.rlim_cur, LEAST_STACK_BYTES, MOST_STACK_BYTES);
}

static void take_place(Guard *guard, const Plugin *plugin)
{
    for (size_t i = 0; i < STATUS_MOST_THREADS && guard->status == &guard->own_status; i++) {
        Guard *nobody = NULL;
        if (atomic_compare_exchange_strong(&known[i], &nobody, guard))
            guard->status = &status_page->calls[i];
    }
    if (guard->status == status_page->calls)
        g_strlcpy(status_page->plugin, plugin->table.name, sizeof status_page->plugin);
}

void guard_attach(Guard *guard, const Plugin *plugin, bool contained)
{
    guard->thread = pthread_self();
    guard->outer = current;
    guard->status = &guard->own_status;
    current = guard;
    guard->c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    guard->former_locale = uselocale(guard->c_locale);
    guard->signal_stack = (stack_t){
        .ss_sp = contained ? g_try_malloc(SIGNAL_STACK_BYTES) : NULL,
        .ss_size = SIGNAL_STACK_BYTES,
    };
    if (guard->signal_stack.ss_sp)
        sigaltstack(&guard->signal_stack, &guard->former_signal_stack);
    if (contained)
        take_place(guard, plugin);
}

void guard_detach(Guard *guard)
{
    if (guard->status != &guard->own_status)
        known[guard->status - status_page->calls] = NULL;
    if (guard->signal_stack.ss_sp) {
        sigaltstack(&guard->former_signal_stack, NULL);
        g_free(guard->signal_stack.ss_sp);
    }
    uselocale(guard->former_locale);
    freelocale(guard->c_locale);
    current = guard->outer;
}

static void on_thread_exit(void *context)
{
    const Guard *guard = context;
    if (guard->status != &guard->own_status)
        guard_escape("ended its thread");
}

const char *guard_run(Guard *guard, void (*work)(void *context), void *context)
{
    sigjmp_buf way_out;
    sigjmp_buf *const volatile outer = guard->way_out;
    const char *volatile cause = NULL;
    guard->way_out = &way_out;
    pthread_cleanup_push(on_thread_exit, guard);
    if (sigsetjmp(way_out, 0))
        cause = guard->cause;
    else
        work(context);
    pthread_cleanup_pop(0);
    guard->way_out = outer;
    return cause;
}

static bool is_in_plugin(const Guard *guard)
{
    return guard && guard->call % 2;
}

const char *guard_stage(void)
{
    return is_in_plugin(current) ? current->stage : "a thread of its own";
}

GuardPause guard_pause(void)
{
    if (!is_in_plugin(current))
        return (GuardPause){0};
    guard_leave(current);
    return (GuardPause){current, current->task, current->stage};
}

void guard_resume(GuardPause pause)
{
    if (pause.guard)
        guard_enter(pause.guard, pause.task, pause.stage);
}

void guard_escape(const char *cause)
{
    Guard *guard = current;
    if (!is_in_plugin(guard) || !guard->way_out)
        return;
    guard->cause = cause ? cause : guard->pending;
    if (!guard->cause)
        return;
    status_page->faulted = true;
    guard_leave(guard);
    siglongjmp(*guard->way_out, 1);
}

bool guard_is_stack_overflow(const void *address, size_t stack_size)
{
    return is_in_plugin(current) &&
           (uintptr_t)current->way_out - (uintptr_t)address < stack_size + stack_size / 2;
}

void guard_interrupt(Guard *guard, const char *cause)
{
    guard->pending = cause;
    pthread_kill(guard->thread, GUARD_SIGNAL);
}

void guard_keep_fault_message(const char *text)
{
    static atomic_flag taken = ATOMIC_FLAG_INIT;
    if (!atomic_flag_test_and_set(&taken))
        g_strlcpy(status_page->fault_message, text, sizeof status_page->fault_message);
}

bool guard_escape_elsewhere(const char *cause)
{
    /* The thread on the earliest case: all before it can be answered without the lost thread. */
    Guard *earliest = NULL;
    for (size_t i = 0; !current && i < STATUS_MOST_THREADS; i++) {
        Guard *guard = known[i];
        if (is_in_plugin(guard) &&
            (!earliest || guard->task->shared.number < earliest->task->shared.number))
            earliest = guard;
    }
    if (earliest)
        guard_interrupt(earliest, cause);
    return earliest;
}
