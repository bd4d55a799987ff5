/* A timer for each case would cost more than many cases do. Instead one thread looks at the workers
 * now and then, and notices when one is still in the same call. */
#include "stages.h"

enum {
    LOOKS_PER_TIMEOUT = 20,
    SHORTEST_SLEEP = 500,
    LONGEST_SLEEP = 50000,
    /* For a plugin to notice its cancel flag, before it is interrupted. */
    GRACE_MICROSECONDS = 200000
};

/* The call that a worker was last seen in, and when it was first seen there. */
typedef struct Sighting {
    uint64_t call;
    int64_t since;
} Sighting;

typedef struct Watchdog {
    Pipeline *pipeline;
    GThread *thread;
    GMutex lock;
    GCond wake;
    bool stopping;
    Sighting sightings[]; /* one for each worker */
} Watchdog;

static void look_at(Pipeline *pipeline, Guard *guard, Sighting *sighting)
{
    const uint64_t call = guard->call;
    const int64_t now = g_get_monotonic_time();
    if (call != sighting->call || call % 2 == 0) {
        *sighting = (Sighting){call, now};
        return;
    }
    const double overdue =
        (double)(now - sighting->since) - pipeline->request->timeout * G_USEC_PER_SEC;
    if (overdue > 0)
        __atomic_store_n(&guard->cancel, 1, __ATOMIC_RELAXED);
    if (overdue > GRACE_MICROSECONDS && pipeline->request->abandon)
        guard_interrupt(guard, GUARD_TIMED_OUT);
}

static void *watch(void *context)
{
    Watchdog *watchdog = context;
    Pipeline *pipeline = watchdog->pipeline;
    const double share = pipeline->request->timeout * G_USEC_PER_SEC / LOOKS_PER_TIMEOUT;
    const int64_t interval = (int64_t)CLAMP(share, SHORTEST_SLEEP, LONGEST_SLEEP);
    g_mutex_lock(&watchdog->lock);
    while (!watchdog->stopping) {
        for (unsigned i = 0; i < pipeline->sizing.most_workers; i++)
            look_at(pipeline, &pipeline->workers[i].guard, &watchdog->sightings[i]);
        g_cond_wait_until(&watchdog->wake, &watchdog->lock, g_get_monotonic_time() + interval);
    }
    g_mutex_unlock(&watchdog->lock);
    return NULL;
}

Watchdog *watchdog_start(Pipeline *pipeline)
{
    Watchdog *watchdog =
        g_malloc0(sizeof *watchdog + pipeline->sizing.most_workers * sizeof(Sighting));
    watchdog->pipeline = pipeline;
    g_mutex_init(&watchdog->lock);
    g_cond_init(&watchdog->wake);
    watchdog->thread = g_thread_try_new("gridrun watchdog", watch, watchdog, NULL);
    if (!watchdog->thread)
        report(&pipeline->request->reporter, SEVERITY_WARNING, NULL,
               "cannot start a thread, so --timeout has no effect");
    return watchdog;
}

void watchdog_rearm(Watchdog *watchdog, Guard *guard)
{
    g_mutex_lock(&watchdog->lock);
    guard->pending = NULL;
    __atomic_store_n(&guard->cancel, 0, __ATOMIC_SEQ_CST);
    if (watchdog->pipeline->stopped)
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
