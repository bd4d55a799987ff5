/* How large jobs and batches are, and how many jobs and workers there may be. The sizes start small
 * and follow the time and memory that the latest job took. All calls are thread-safe. */
#ifndef ENGINE_PIPELINE_SIZING_H
#define ENGINE_PIPELINE_SIZING_H

#include "engine/host/job.h"

typedef struct Sizing {
    unsigned most_workers;
    double timeout;    /* in microseconds, or 0 */
    bool single_cases; /* no batch may hold more than one case */
    atomic_uint tasks_per_job;
    atomic_uint most_jobs; /* that are taken but not yet written */
    _Atomic uint64_t cases_per_job, cases_per_batch;
} Sizing;

void sizing_init(Sizing *sizing, unsigned most_workers, double timeout_seconds, bool single_cases);

/* The most cases in the next batch, after `cases` of them took `bytes` of an input of `length`
 * bytes, or of -1 if that is not known. */
uint64_t sizing_most_in_batch(const Sizing *sizing, uint64_t cases, uint64_t bytes, int64_t length);
/* Is the job full, now that it has read `text_bytes` and `latest` was parsed for it? */
bool sizing_job_is_full(const Sizing *sizing, const Task *latest, uint64_t text_bytes);
/* May another worker join `workers` of them, if jobs are like this one? */
bool sizing_allows_worker(const Sizing *sizing, unsigned workers, const Job *job);

/* Learns from the memory of a job that has just been filled. */
void sizing_note_filled(Sizing *sizing, const Job *job);
/* Learns from the time and memory of a job that has been solved. */
void sizing_note_solved(Sizing *sizing, const Job *job);

#endif
