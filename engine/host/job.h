/* A few tasks that travel together from thread to thread, with all that they own. Jobs are reused,
 * so that a steady run allocates nothing. */
#ifndef ENGINE_HOST_JOB_H
#define ENGINE_HOST_JOB_H

#include "task.h"

#include "engine/base/arena.h"
#include "engine/base/sink.h"
#include "engine/input/reader.h"

struct Job {
    GPtrArray *tasks;
    guint solved, rendered, reported; /* how many of the tasks have been so far */

    Arena arena;
    GPtrArray *blocks; /* the text that the tasks read */
    Reader *reader;    /* the one that adds its new blocks to `blocks` */
    Bookmark bookmark;

    Buffer output;
    GArray *uncopied; /* stretches that go between the bytes of `output` */
    uint64_t sent;    /* bytes of `output` that have left */
    Sink *drain;      /* set in its turn, when long output may leave at once */

    uint64_t sequence;     /* its place in the run's order, from 0 */
    uint64_t progress;     /* how far the run has come once this job is written */
    uint64_t cases;        /* its cases or trials that are not yet counted as progress */
    int64_t microseconds;  /* spent on it so far */
    gridrun_result result; /* the worst of its rendered tasks */
    bool is_full;          /* parse adds no more tasks */
    bool ends_run;         /* its last rendered task ends the run */
    bool is_fatal;         /* and does so with more than bad input */
    bool out_of_memory;    /* there was no memory for a task after its last */
};

Job *job_new(void);
/* Ends the life of its tasks. */
void job_reset(Job *job);
void job_free(Job *job);

/* The bytes of memory that it holds. */
size_t job_size(const Job *job);

static inline Task *job_task(const Job *job, guint index)
{
    return job->tasks->pdata[index];
}

/* Adds bytes that stay where they are to the output. */
void job_write_uncopied(Job *job, const char *bytes, size_t length);

/* A point in the output, to which it can be taken back as far as it has not left. */
typedef struct OutputMark {
    uint64_t bytes;
    guint uncopied;
} OutputMark;

static inline OutputMark job_mark_output(const Job *job)
{
    return (OutputMark){job->sent + job->output.length, job->uncopied->len};
}

void job_take_back_output(Job *job, OutputMark mark);

/* Writes the output, and empties it. */
bool job_send_output(Job *job, Sink *sink);

#endif
