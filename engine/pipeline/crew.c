/* The worker threads, and the order of their jobs. */
#include "flow.h"

enum {
    /* Long enough to hide the locks and the write, short enough to keep the threads level. */
    JOB_MICROSECONDS = 1000,
    MOST_TASKS_PER_JOB = 4096,
    /* Finished jobs may wait behind a slow one, within these bounds. */
    MOST_WAITING_JOBS = 12,
    MOST_WAITING_BYTES = 12 << 20,
    /* The jobs in flight share this for their tasks and output, so more threads get smaller jobs.
     * A batch stays long enough to fill a vector kernel. */
    BYTES_FOR_ALL_JOBS = 16 << 20,
    FIRST_GUESS_OF_CASE_BYTES = 384,
    LEAST_BATCH = 384,
    /* Pieces are there to bound memory, so for them the bound holds at any number of threads. */
    MOST_BYTES_IN_PIECES = 16 << 20,
    /* A thread's scratch may be several times the piece that it solves, so threads count too. */
    MOST_BYTES_BEING_SOLVED = 7 << 20,
    /* Under a timeout, a batch is sized to take this part of it. */
    BATCHES_PER_TIMEOUT = 32,
    /* Slow cases may follow quick ones, so each case of a batch is also left this much of it. */
    LEAST_CASE_MICROSECONDS = 5000,
    POLL_MILLISECONDS = 100
};

/* How many things fit in `wanted` if `count` of them took `spent`. It grows with caution. */
static uint64_t next_size(uint64_t count, int64_t spent, double wanted, uint64_t present)
{
    const double fitting = (double)count * wanted / (double)(spent + 1);
    return (uint64_t)CLAMP(fitting, 1, 4.0 * (double)MIN(present, UINT32_MAX));
}

static bool has_piece(const Job *job)
{
    return job->tasks->len && job_task(job, job->tasks->len - 1)->is_piece;
}

static unsigned jobs_that_fit(const Flow *flow, const Job *job)
{
    const size_t bytes = job_size(job) + 1;
    const size_t jobs = flow->most_workers + MIN(MOST_WAITING_JOBS, MOST_WAITING_BYTES / bytes);
    return (unsigned)(has_piece(job) ? CLAMP(MOST_BYTES_IN_PIECES / bytes, MIN(2, jobs), jobs)
                                     : jobs);
}

static uint64_t cases_within_timeout(const Flow *flow, const Job *job)
{
    const double timeout = flow->request->timeout * G_USEC_PER_SEC;
    if (timeout <= 0)
        return UINT64_MAX;
    const uint64_t by_pace =
        next_size(job->cases, job->microseconds, timeout / BATCHES_PER_TIMEOUT, job->cases);
    return MIN(by_pace, (uint64_t)MAX(timeout / LEAST_CASE_MICROSECONDS, 1));
}

/* Keeps later jobs to their share of memory, and batches to `timely` cases. */
static void limit_cases(Flow *flow, uint64_t case_bytes, uint64_t timely)
{
    const uint64_t share = BYTES_FOR_ALL_JOBS / (flow->most_workers + MOST_WAITING_JOBS);
    const uint64_t cases = MAX(share / case_bytes, 1);
    flow->cases_per_job = cases;
    flow->most_in_batch = MIN(MAX(cases, LEAST_BATCH), timely);
}

static void learn_from(Flow *flow, const Job *job)
{
    flow->most_in_flight = jobs_that_fit(flow, job);
    const uint64_t next =
        next_size(job->tasks->len, job->microseconds, JOB_MICROSECONDS, flow->tasks_per_job);
    flow->tasks_per_job = (guint)MIN(next, MOST_TASKS_PER_JOB);
    if (!job->cases)
        return;
    limit_cases(flow, (job->arena.used + job->sent + job->output.length) / job->cases + 1,
                cases_within_timeout(flow, job));
}

static Job *take_job(Flow *flow)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&flow->lock);
    while (flow->jobs_in_flight >= flow->most_in_flight)
        g_cond_wait(&flow->job_written, &flow->lock);
    if (flow->parsed_all)
        return NULL;
    flow->jobs_in_flight++;
    Job *job = g_queue_pop_head(&flow->spare_jobs);
    job = job ? job : job_new();
    job->sequence = flow->parsing.sequence++;
    return job;
}

static void take_turn(Worker *worker)
{
    if (worker->flow->stopped)
        return;
    render_job(worker, true);
    write_job(worker->flow, worker->job);
}

static int compare_sequences(const void *left, const void *right, void *unused)
{
    (void)unused;
    return ((const Job *)left)->sequence < ((const Job *)right)->sequence ? -1 : 1;
}

/* Leaves the job for its turn, or takes that turn and those of the jobs that waited for it. */
static void hand_in(Worker *worker)
{
    Flow *flow = worker->flow;
    g_mutex_lock(&flow->lock);
    g_queue_insert_sorted(&flow->waiting_jobs, worker->job, compare_sequences, NULL);
    while ((worker->job = g_queue_peek_head(&flow->waiting_jobs)) &&
           worker->job->sequence == flow->next_to_write) {
        g_queue_pop_head(&flow->waiting_jobs);
        g_mutex_unlock(&flow->lock);
        take_turn(worker);
        job_reset(worker->job);
        g_mutex_lock(&flow->lock);
        g_queue_push_head(&flow->spare_jobs, worker->job);
        flow->next_to_write++;
        flow->jobs_in_flight--;
        g_cond_broadcast(&flow->job_written);
    }
    g_mutex_unlock(&flow->lock);
}

/* Parse is about to wait, in the middle of a task. What it has read before must not. */
static void answer_early(Worker *worker)
{
    Flow *flow = worker->flow;
    Job *job = worker->job;
    if (job->reported == job->tasks->len)
        return;
    solve_job(worker);
    g_mutex_lock(&flow->lock);
    while (flow->next_to_write != job->sequence)
        g_cond_wait(&flow->job_written, &flow->lock);
    g_mutex_unlock(&flow->lock);
    take_turn(worker);
}

bool crew_wait_for_input(void *context, Source *source)
{
    Flow *flow = context;
    Worker *worker = flow->parsing.worker;
    const GuardPause pause = guard_pause();
    if (worker)
        answer_early(worker);
    const int64_t start = g_get_monotonic_time();
    while (!flow->stopped && source_can_poll(source) && !source_ready(source, POLL_MILLISECONDS)) {
    }
    if (worker)
        worker->job->microseconds -= g_get_monotonic_time() - start;
    guard_resume(pause);
    return !flow->stopped;
}

static void *run_thread(void *context);

/* Parse has yet to find it out, but the first job has most likely taken all of a small input. */
static bool seems_done(const Flow *flow)
{
    const Reader *reader = flow->run.input.reader;
    return flow->parsing.sequence == 1 && !flow->parsing.piece && reader && reader->ended &&
           reader->end - reader->at <= 1;
}

/* Threads are hired one at a time, while there is more to parse. Fewer than were asked for do. */
static void hire(Flow *flow, const Job *latest)
{
    if (has_piece(latest) && flow->worker_count > 1 &&
        (flow->worker_count + 1) * job_size(latest) > MOST_BYTES_BEING_SOLVED)
        return;
    if (flow->parsed_all || flow->worker_count == flow->most_workers || seems_done(flow))
        return;
    Worker *worker = &flow->workers[flow->worker_count];
    worker->flow = flow;
    worker->thread = g_thread_try_new("gridrun", run_thread, worker, NULL);
    flow->worker_count += worker->thread != NULL;
}

static bool fill_job(Worker *worker, int64_t *start)
{
    Flow *flow = worker->flow;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&flow->parse_lock);
    worker->job = take_job(flow);
    if (!worker->job)
        return false;
    *start = g_get_monotonic_time();
    parse_job(worker);
    flow->most_in_flight = MIN(flow->most_in_flight, jobs_that_fit(flow, worker->job));
    hire(flow, worker->job);
    return true;
}

static void work(Worker *worker)
{
    int64_t start = 0;
    while (fill_job(worker, &start)) {
        Job *job = worker->job;
        solve_job(worker);
        render_job(worker, false);
        job->microseconds += g_get_monotonic_time() - start;
        learn_from(worker->flow, job);
        hand_in(worker);
    }
}

static void *run_thread(void *context)
{
    Worker *worker = context;
    uselocale(worker->flow->plain_locale);
    guard_attach(&worker->guard, worker->flow->request->abandon);
    work(worker);
    guard_detach(&worker->guard);
    return NULL;
}

void crew_run(Flow *flow)
{
    flow->tasks_per_job = 1;
    flow->most_in_flight = flow->most_workers;
    limit_cases(flow, FIRST_GUESS_OF_CASE_BYTES, flow->request->timeout > 0 ? 1 : UINT64_MAX);
    work(&flow->workers[0]);
    for (unsigned i = 1; i < flow->worker_count; i++)
        g_thread_join(flow->workers[i].thread);
    Progress *progress = flow->request->progress;
    if (progress)
        progress->threads = MAX(progress->threads, flow->worker_count);
}
