#include "queue.h"

void queue_init(JobQueue *queue)
{
    *queue = (JobQueue){0};
    g_mutex_init(&queue->lock);
    g_cond_init(&queue->turn_ended);
}

void queue_clear(JobQueue *queue)
{
    for (Job *job; (job = g_queue_pop_head(&queue->spare));)
        job_free(job);
    g_mutex_clear(&queue->lock);
    g_cond_clear(&queue->turn_ended);
}

Job *queue_take(JobQueue *queue, unsigned most)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&queue->lock);
    while (queue->taken - queue->written >= most)
        g_cond_wait(&queue->turn_ended, &queue->lock);
    Job *job = queue->spare.length ? g_queue_pop_head(&queue->spare) : job_new();
    job->sequence = queue->taken++;
    return job;
}

static int compare_sequences(const void *left, const void *right, void *unused)
{
    (void)unused;
    return ((const Job *)left)->sequence < ((const Job *)right)->sequence ? -1 : 1;
}

Job *queue_hand_in(JobQueue *queue, Job *job)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&queue->lock);
    if (job->sequence == queue->written)
        return job;
    g_queue_insert_sorted(&queue->waiting, job, compare_sequences, NULL);
    return NULL;
}

Job *queue_end_turn(JobQueue *queue, Job *job)
{
    job_reset(job);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&queue->lock);
    g_queue_push_head(&queue->spare, job);
    queue->written++;
    g_cond_broadcast(&queue->turn_ended);
    const Job *next = g_queue_peek_head(&queue->waiting);
    return next && next->sequence == queue->written ? g_queue_pop_head(&queue->waiting) : NULL;
}

void queue_wait_for_turn(JobQueue *queue, const Job *job)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&queue->lock);
    while (job->sequence != queue->written)
        g_cond_wait(&queue->turn_ended, &queue->lock);
}
