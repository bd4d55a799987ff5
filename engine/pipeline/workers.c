/* The worker threads, and the loop that each of them runs: see `work`. */
#include "stages.h"

#include "engine/base/cgroup.h"

#include <sched.h>

enum {
    POLL_MILLISECONDS = 100,
    /* So little text is a closing line such as `0 0`, or a case that costs less than a thread. */
    MOST_BYTES_WITHOUT_THREAD = 32
};

/* Renders the rest of the worker's job and writes it. The job must have its turn. */
static void take_turn(Worker *worker)
{
    if (worker->pipeline->stopped)
        return;
    render_job(worker, true);
    write_job(worker->pipeline, worker->job);
}

/* This is the one place where later stages run inside parse. The plugin's parse is about to wait on
 * a pipe, whose writer may in turn be waiting for the answers to the cases that it has sent. */
static void answer_early(Worker *worker)
{
    if (worker->job->reported == worker->job->tasks->len)
        return;
    solve_job(worker);
    queue_wait_for_turn(&worker->pipeline->queue, worker->job);
    take_turn(worker);
}

bool workers_wait_for_input(void *context, Source *source)
{
    Pipeline *pipeline = context;
    Worker *worker = pipeline->parser.worker;
    const GuardPause pause = guard_pause();
    if (worker)
        answer_early(worker);
    /* A client's callback is promised every answer so far, also those of other workers' jobs. */
    if (worker && !source_can_poll(source))
        queue_wait_for_turn(&pipeline->queue, worker->job);
    const int64_t start = g_get_monotonic_time();
    while (!pipeline->stopped && source_can_poll(source) &&
           !source_ready(source, POLL_MILLISECONDS)) {
    }
    if (worker)
        worker->job->microseconds -= g_get_monotonic_time() - start;
    guard_resume(pause);
    return !pipeline->stopped;
}

static void *run_thread(void *context);

/* Has the first job taken all that matters of a small input, though parse has yet to say so? */
static bool took_whole_input(const Pipeline *pipeline, const Job *job)
{
    const Reader *reader = pipeline->run.input.reader;
    return job->sequence == 0 && !pipeline->parser.piece && reader && reader->ended &&
           reader->end - reader->at <= MOST_BYTES_WITHOUT_THREAD;
}

/* It is read once, and only when a thread is wanted, so that a small run does not pay for it. */
static unsigned cpu_quota(void)
{
    static atomic_uint cpus;
    if (!cpus)
        cpus = cgroup_cpus("");
    return cpus;
}

/* Linux often queues a new thread behind its busy parent, for milliseconds. */
static void move_off_this_cpu(pthread_t thread)
{
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return;
    cpu_set_t others = allowed;
    CPU_CLR((size_t)sched_getcpu(), &others);
    if (pthread_setaffinity_np(thread, sizeof others, &others) == 0)
        pthread_setaffinity_np(thread, sizeof allowed, &allowed);
}

/* Threads are started one at a time while there is more to parse, so a small input starts none. If
 * the system refuses one, the run goes on with those that it has. */
static void add_worker(Pipeline *pipeline, const Job *latest)
{
    if (pipeline->parser.closed || took_whole_input(pipeline, latest) ||
        !sizing_allows_worker(&pipeline->sizing, pipeline->worker_count, latest) ||
        (pipeline->request->obeys_quota && pipeline->worker_count >= cpu_quota()))
        return;
    Worker *worker = &pipeline->workers[pipeline->worker_count];
    worker->pipeline = pipeline;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, guard_stack_bytes());
    if (pthread_create(&worker->thread, &attributes, run_thread, worker) == 0) {
        pipeline->worker_count++;
        move_off_this_cpu(worker->thread);
    }
    pthread_attr_destroy(&attributes);
}

/* Gives the worker the next job, filled with tasks. Returns false if there are no more. */
static bool fill_job(Worker *worker, int64_t *start)
{
    Pipeline *pipeline = worker->pipeline;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&pipeline->parser.lock);
    if (pipeline->parser.closed)
        return false;
    worker->job = queue_take(&pipeline->queue, pipeline->sizing.most_jobs);
    *start = g_get_monotonic_time();
    /* Only a plugin without GR_PARALLEL enters this loop. It is promised that each task is printed
     * before the next is parsed, and it has one worker, whose job always has its turn. */
    while (parse_job(worker)) {
        solve_job(worker);
        render_job(worker, true);
    }
    sizing_note_filled(&pipeline->sizing, worker->job);
    add_worker(pipeline, worker->job);
    return true;
}

static void work(Worker *worker)
{
    Pipeline *pipeline = worker->pipeline;
    for (int64_t start = 0; fill_job(worker, &start);) {
        solve_job(worker);
        render_job(worker, false);
        worker->job->microseconds += g_get_monotonic_time() - start;
        sizing_note_solved(&pipeline->sizing, worker->job);

        worker->job = queue_hand_in(&pipeline->queue, worker->job);
        for (; worker->job; worker->job = queue_end_turn(&pipeline->queue, worker->job))
            take_turn(worker);
    }
}

static void *run_thread(void *context)
{
    Worker *worker = context;
    const Request *request = worker->pipeline->request;
    guard_attach(&worker->guard, request->plugin, request->abandon);
    work(worker);
    guard_detach(&worker->guard);
    return NULL;
}

void workers_run(Pipeline *pipeline)
{
    work(&pipeline->workers[0]);
    for (unsigned i = 1; i < pipeline->worker_count; i++)
        pthread_join(pipeline->workers[i].thread, NULL);
    Progress *progress = pipeline->request->progress;
    if (progress)
        progress->threads = MAX(progress->threads, pipeline->worker_count);
}
