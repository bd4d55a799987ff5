/* The ordered queue. Jobs are taken from it in input order and finished in any order, and it gives
 * each its turn to be written in the order in which they were taken. All calls are thread-safe. */
#ifndef ENGINE_PIPELINE_QUEUE_H
#define ENGINE_PIPELINE_QUEUE_H

#include "engine/host/job.h"

typedef struct JobQueue {
    GMutex lock;
    GCond turn_ended;
    GQueue spare;            /* empty jobs, kept for their memory */
    GQueue waiting;          /* finished jobs whose turn has not come, in order */
    uint64_t taken, written; /* how many jobs have been; `written` is whose turn it is */
} JobQueue;

void queue_init(JobQueue *queue);
void queue_clear(JobQueue *queue);

/* The next job, empty. It waits until fewer than `most` are taken but not yet written. */
Job *queue_take(JobQueue *queue, unsigned most);
/* Gives up a finished job. Returns it if its turn has come, and else NULL. */
Job *queue_hand_in(JobQueue *queue, Job *job);
/* Ends the turn of a job that has been written. Returns the next if it is waiting, else NULL. */
Job *queue_end_turn(JobQueue *queue, Job *job);
/* Waits for the turn of a job that has not been handed in. It lasts until the job has been. */
void queue_wait_for_turn(JobQueue *queue, const Job *job);

#endif
