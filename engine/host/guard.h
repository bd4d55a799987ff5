/* Knows what each thread is doing in the plugin, and gets it out again after a fault.
 *
 * Entering a slot costs a few stores. The way out is prepared once for a whole job, by guard_run.
 * This file installs no signal handler: a program that wants faults contained installs its own, and
 * calls guard_escape from them.
 */
#ifndef ENGINE_HOST_GUARD_H
#define ENGINE_HOST_GUARD_H

#include "status.h"
#include "task.h"

#include <locale.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdatomic.h>

/* Makes a thread call guard_escape with its `pending` cause. */
#define GUARD_SIGNAL SIGUSR2

/* The cause of a fault that is a call which passed the timeout. */
#define GUARD_TIMED_OUT "timed out"

/* Each thread that calls the plugin has one. Other threads may read `call`, and set `cancel` and
 * `pending`. */
typedef struct Guard {
    _Atomic uint64_t call; /* counts entries and exits, so it is odd inside the plugin */
    int cancel;
    _Atomic(const char *) pending;
    pthread_t thread;

    Task *task;
    const char *stage;
    CallStatus *status; /* on the status page if faults are contained, else `own_status` */
    CallStatus own_status;
    sigjmp_buf *way_out;
    const char *volatile cause;
    stack_t signal_stack, former_signal_stack;
    locale_t c_locale, former_locale;
    struct Guard *outer; /* a callback may start a run of its own */
} Guard;

/* The stack that each thread should have: `ulimit -s`, within bounds. */
size_t guard_stack_bytes(void);

/* Makes `guard` this thread's, and puts the thread in the C locale until it is detached. If faults
 * are `contained`, the thread also gets a stack for signal handlers and a place on the status page.
 */
void guard_attach(Guard *guard, const Plugin *plugin, bool contained);
void guard_detach(Guard *guard);

static inline void guard_count(Guard *guard)
{
    const uint64_t call = atomic_load_explicit(&guard->call, memory_order_relaxed);
    atomic_store_explicit(&guard->call, call + 1, memory_order_relaxed);
}

static inline void guard_enter(Guard *guard, Task *task, const char *stage)
{
    guard->task = task;
    guard->stage = stage;
    task->shared.cancel = &guard->cancel;
    guard->status->first_case = task->shared.number + task->shared.index;
    guard->status->last_case = task->shared.number + task->shared.count - 1;
    atomic_store_explicit(&guard->status->stage, stage, memory_order_relaxed);
    guard_count(guard);
}

static inline void guard_leave(Guard *guard)
{
    atomic_store_explicit(&guard->status->stage, NULL, memory_order_relaxed);
    guard_count(guard);
}

/* Calls `work`. Returns NULL, or the cause of a fault in guard->task, which cut the work short. */
const char *guard_run(Guard *guard, void (*work)(void *context), void *context);

/* The slot that this thread is in, for a message. */
const char *guard_stage(void);

/* Time that a slot spends waiting for input or output is not the plugin's. */
typedef struct GuardPause {
    Guard *guard;
    Task *task;
    const char *stage;
} GuardPause;
GuardPause guard_pause(void);
void guard_resume(GuardPause pause);

/* For signal handlers. If this thread is in the plugin, it goes on after guard_run, and `cause`
 * ("crashed with ...") must outlive the run. NULL is for GUARD_SIGNAL. Else this returns. */
void guard_escape(const char *cause);
/* For signal handlers: does a fault at this address mean that the thread's stack overflowed? */
bool guard_is_stack_overflow(const void *address, size_t stack_size);
/* For a fault on a thread that the plugin started itself: makes a thread that is in the plugin
 * escape instead. False if there is none, or if this thread is the host's. */
bool guard_escape_elsewhere(const char *cause);
/* A fault may leave the heap locked or damaged, so that its message never gets out the usual way.
 * This puts the first one on the status page. */
void guard_keep_fault_message(const char *text);
/* From any thread: makes the guard's thread escape. */
void guard_interrupt(Guard *guard, const char *cause);

#endif
