#include "sizing.h"

enum {
    /* Long enough to hide the locks and the write, short enough to keep the threads level. */
    JOB_MICROSECONDS = 1000,
    /* However quick its tasks are, a job is full at this many, or this much text or memory. */
    MOST_TASKS_PER_JOB = 4096,
    MOST_TEXT_PER_JOB = BLOCK_BYTES / 2,
    MOST_MEMORY_PER_JOB = 1 << 20,
    /* Finished jobs may wait behind a slow one, within these bounds. */
    MOST_WAITING_JOBS = 12,
    MOST_WAITING_BYTES = 12 << 20,
    /* All jobs share this for their tasks and output, so more threads get smaller jobs. A batch
     * stays long enough to fill a vector kernel. */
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
    /* A few quick cases prove little, so a size grows at most by this factor at a time. */
    MOST_GROWTH = 4
};

/* How many things fit in the `wanted` time, if `count` of them took `spent`. */
static uint64_t next_size(uint64_t count, int64_t spent, double wanted, uint64_t present)
{
    const double fitting = (double)count * wanted / (double)(spent + 1);
    return (uint64_t)CLAMP(fitting, 1, MOST_GROWTH * (double)MIN(present, UINT32_MAX));
}

/* A piece is always the last task of its job. */
static bool has_piece(const Job *job)
{
    return job->tasks->len && job_task(job, job->tasks->len - 1)->is_piece;
}

static unsigned jobs_that_fit(const Sizing *sizing, const Job *job)
{
    const size_t bytes = job_size(job) + 1;
    const size_t jobs = sizing->most_workers + MIN(MOST_WAITING_JOBS, MOST_WAITING_BYTES / bytes);
    return (unsigned)(has_piece(job) ? CLAMP(MOST_BYTES_IN_PIECES / bytes, MIN(2, jobs), jobs)
                                     : jobs);
}

static uint64_t cases_within_timeout(const Sizing *sizing, const Job *job)
{
    if (sizing->timeout <= 0)
        return UINT64_MAX;
    if (sizing->single_cases)
        return 1;
    const uint64_t by_pace =
        next_size(job->cases, job->microseconds, sizing->timeout / BATCHES_PER_TIMEOUT, job->cases);
    return MIN(by_pace, (uint64_t)MAX(sizing->timeout / LEAST_CASE_MICROSECONDS, 1));
}

/* Keeps later jobs to their share of memory, and batches to `most_in_batch` cases. */
static void limit_cases(Sizing *sizing, uint64_t case_bytes, uint64_t most_in_batch)
{
    const uint64_t share = BYTES_FOR_ALL_JOBS / (sizing->most_workers + MOST_WAITING_JOBS);
    const uint64_t cases = MAX(share / case_bytes, 1);
    sizing->cases_per_job = cases;
    sizing->cases_per_batch = MIN(MAX(cases, LEAST_BATCH), most_in_batch);
}

void sizing_init(Sizing *sizing, unsigned most_workers, double timeout_seconds, bool single_cases)
{
    *sizing = (Sizing){.most_workers = most_workers,
                       .timeout = timeout_seconds * G_USEC_PER_SEC,
                       .single_cases = single_cases,
                       .tasks_per_job = 1,
                       .most_jobs = most_workers};
    limit_cases(sizing, FIRST_GUESS_OF_CASE_BYTES, timeout_seconds > 0 ? 1 : UINT64_MAX);
}

/* A batch takes no more than one worker's share of the cases that seem to be left, so that a short
 * file is shared too and the workers end together. The first batch shows how long a case is. */
uint64_t sizing_most_in_batch(const Sizing *sizing, uint64_t cases, uint64_t bytes, int64_t length)
{
    const uint64_t most = sizing->cases_per_batch;
    if (sizing->most_workers == 1 || length < 0)
        return most;
    const double cases_left =
        ((double)length - (double)bytes) * (double)cases / (double)(bytes + 1);
    const double share = MAX(cases_left / sizing->most_workers, LEAST_BATCH);
    return share < (double)most ? (uint64_t)share : most;
}

bool sizing_job_is_full(const Sizing *sizing, const Task *latest, uint64_t text_bytes)
{
    const Job *job = latest->job;
    return latest->is_piece || job->tasks->len >= sizing->tasks_per_job ||
           text_bytes >= MOST_TEXT_PER_JOB || job->arena.used >= MOST_MEMORY_PER_JOB ||
           job->cases + latest->shared.count > sizing->cases_per_job;
}

bool sizing_allows_worker(const Sizing *sizing, unsigned workers, const Job *job)
{
    return workers < sizing->most_workers &&
           (!has_piece(job) || workers == 1 ||
            (workers + 1) * job_size(job) <= MOST_BYTES_BEING_SOLVED);
}

void sizing_note_filled(Sizing *sizing, const Job *job)
{
    sizing->most_jobs = MIN(sizing->most_jobs, jobs_that_fit(sizing, job));
}

void sizing_note_solved(Sizing *sizing, const Job *job)
{
    sizing->most_jobs = jobs_that_fit(sizing, job);
    const uint64_t tasks =
        next_size(job->tasks->len, job->microseconds, JOB_MICROSECONDS, sizing->tasks_per_job);
    sizing->tasks_per_job = (unsigned)MIN(tasks, MOST_TASKS_PER_JOB);
    if (job->cases)
        limit_cases(sizing, (job->arena.used + job->sent + job->output.length) / job->cases + 1,
                    cases_within_timeout(sizing, job));
}
