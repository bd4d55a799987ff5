#include "guard.h"

enum {
    SIGNAL_STACK_BYTES = 128 << 10,
    MOST_KNOWN = 1024
};

static _Thread_local Guard *current;

/* The guards with signal stacks, as far as they fit, where a handler can find them without a lock.
 */
static _Atomic(Guard *) known[MOST_KNOWN];

/* Faults are contained for a whole process or not at all, and the first one ends it. */
static char verdict_text[LONGEST_MESSAGE];
static _Atomic(const char *) verdict;

static void replace_known(Guard *old, Guard *replacement)
{
    for (size_t i = 0; i < MOST_KNOWN; i++) {
        Guard *expected = old;
        if (atomic_compare_exchange_strong(&known[i], &expected, replacement))
            return;
    }
}

void guard_attach(Guard *guard, bool with_signal_stack)
{
    guard->thread = pthread_self();
    guard->outer = current;
    current = guard;
    guard->c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    guard->former_locale = uselocale(guard->c_locale);
    guard->signal_stack = (stack_t){
        .ss_sp = with_signal_stack ? g_try_malloc(SIGNAL_STACK_BYTES) : NULL,
        .ss_size = SIGNAL_STACK_BYTES,
    };
    if (guard->signal_stack.ss_sp) {
        sigaltstack(&guard->signal_stack, &guard->former_signal_stack);
        replace_known(NULL, guard);
    }
}

void guard_detach(Guard *guard)
{
    if (guard->signal_stack.ss_sp) {
        replace_known(guard, NULL);
        sigaltstack(&guard->former_signal_stack, NULL);
        g_free(guard->signal_stack.ss_sp);
    }
    uselocale(guard->former_locale);
    freelocale(guard->c_locale);
    current = guard->outer;
}

const char *guard_run(Guard *guard, void (*work)(void *context), void *context)
{
    sigjmp_buf way_out;
    sigjmp_buf *outer = guard->way_out;
    guard->way_out = &way_out;
    if (sigsetjmp(way_out, 0)) {
        guard->way_out = outer;
        return guard->cause;
    }
    work(context);
    guard->way_out = outer;
    return NULL;
}

static bool is_in_plugin(const Guard *guard)
{
    return guard && guard->call % 2;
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

void guard_keep_verdict(const char *text)
{
    static atomic_flag taken = ATOMIC_FLAG_INIT;
    if (atomic_flag_test_and_set(&taken))
        return;
    g_strlcpy(verdict_text, text, sizeof verdict_text);
    verdict = verdict_text;
}

const char *guard_verdict(void)
{
    return verdict;
}

bool guard_any_in_plugin(void)
{
    for (size_t i = 0; i < MOST_KNOWN; i++) {
        if (is_in_plugin(known[i]))
            return true;
    }
    return false;
}

bool guard_escape_elsewhere(const char *cause)
{
    /* The thread on the earliest case: all before it can be answered without the lost thread. */
    Guard *earliest = NULL;
    for (size_t i = 0; !current && i < MOST_KNOWN; i++) {
        Guard *guard = known[i];
        if (is_in_plugin(guard) &&
            (!earliest || guard->task->shared.number < earliest->task->shared.number))
            earliest = guard;
    }
    if (earliest)
        guard_interrupt(earliest, cause);
    return earliest;
}
