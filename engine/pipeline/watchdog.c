/* A timer for each case would cost more than many cases do. Instead one thread looks at the workers
 * now and then, and notices when one is still in the same call. */
#include "flow.h"

enum {
    LOOKS_PER_TIMEOUT = 20,
    SHORTEST_NAP = 500,
    LONGEST_NAP = 50000,
    /* For a plugin to notice its cancel flag, before it is interrupted. */
    GRACE_MICROSECONDS = 200000
};

typedef struct Sighting {
    uint64_t call;
    int64_t since;
} Sighting;

typedef struct Watchdog {
    Flow *flow;
    GThread *thread;
    GMutex lock;
    GCond wake;
    bool stopping;
    Sighting sightings[]; /* one for each worker */
} Watchdog;

static void look_at(Flow *flow, Guard *guard, Sighting *sighting)
{
    const uint64_t call = guard->call;
    const int64_t now = g_get_monotonic_time();
    if (call != sighting->call || call % 2 == 0) {
        *sighting = (Sighting){call, now};
        return;
    }
    const double overdue =
        (double)(now - sighting->since) - flow->request->timeout * G_USEC_PER_SEC;
    if (overdue > 0)
        __atomic_store_n(&guard->cancel, 1, __ATOMIC_RELAXED);
    if (overdue > GRACE_MICROSECONDS && flow->request->abandon)
        guard_interrupt(guard, flow->timeout_cause);
}

static void *watch(void *context)
{
    Watchdog *watchdog = context;
    Flow *flow = watchdog->flow;
    const double share = flow->request->timeout * G_USEC_PER_SEC / LOOKS_PER_TIMEOUT;
    const int64_t nap = (int64_t)CLAMP(share, SHORTEST_NAP, LONGEST_NAP);
    g_mutex_lock(&watchdog->lock);
    while (!watchdog->stopping) {
        for (unsigned i = 0; i < flow->most_workers; i++)
            look_at(flow, &flow->workers[i].guard, &watchdog->sightings[i]);
        g_cond_wait_until(&watchdog->wake, &watchdog->lock, g_get_monotonic_time() + nap);
    }
    g_mutex_unlock(&watchdog->lock);
    return NULL;
}

Watchdog *watchdog_start(Flow *flow)
{
    Watchdog *watchdog = g_malloc0(sizeof *watchdog + flow->most_workers * sizeof(Sighting));
    watchdog->flow = flow;
    g_mutex_init(&watchdog->lock);
    g_cond_init(&watchdog->wake);
    watchdog->thread = g_thread_try_new("gridrun watchdog", watch, watchdog, NULL);
    if (!watchdog->thread)
        report(&flow->request->reporter, SEVERITY_WARNING, NULL,
               "cannot start a thread, so --timeout has no effect");
    return watchdog;
}

void watchdog_forgive(Watchdog *watchdog, Guard *guard)
{
    g_mutex_lock(&watchdog->lock);
    guard->pending = NULL;
    __atomic_store_n(&guard->cancel, 0, __ATOMIC_SEQ_CST);
    if (watchdog->flow->stopped)
        __atomic_store_n(&guard->cancel, 1, __ATOMIC_RELAXED);
    g_mutex_unlock(&watchdog->lock);
}

void watchdog_stop(Watchdog *watchdog)
{
    g_mutex_lock(&watchdog->lock);
    watchdog->stopping = true;
    g_cond_signal(&watchdog->wake);
    g_mutex_unlock(&watchdog->lock);
    if (watchdog->thread)
        g_thread_join(watchdog->thread);
    g_mutex_clear(&watchdog->lock);
    g_cond_clear(&watchdog->wake);
    g_free(watchdog);
}
