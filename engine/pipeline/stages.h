/* One input on its way through a plugin. This header is private to the folder.
 *
 * There is no reader or writer thread. Each worker fills a job with tasks under the parser's lock,
 * solves and renders them while their text is still in its cache, and hands the job in. Whoever
 * hands in the job that is next in order writes it, and any later ones that are waiting.
 */
#ifndef ENGINE_PIPELINE_STAGES_H
#define ENGINE_PIPELINE_STAGES_H

#include "pipeline.h"
#include "queue.h"
#include "sizing.h"
#include "warnings.h"

#include "engine/host/guard.h"
#include "engine/host/run.h"

typedef struct Pipeline Pipeline;

typedef struct Worker {
    Guard guard;
    Pipeline *pipeline;
    Job *job;        /* the one that it is filling, solving or rendering */
    OutputMark mark; /* where the output of the case that it is rendering starts */
    void *scratch;
    pthread_t thread; /* unset for the first worker, which is the caller's thread */
    char padding[64]; /* keeps the next worker out of this one's cache line */
} Worker;

/* The cases, or trials, to answer, counted from 1. Earlier ones are parsed and dropped. */
typedef struct Range {
    uint64_t first, last;
} Range;

/* The share of a request that one pipeline does. */
typedef struct Part {
    Source *source; /* NULL if the plugin makes the cases */
    Range range;
    bool only_counts;      /* the cases are parsed to learn their number, and nothing is shown */
    bool follows_cases;    /* the output already holds answers to earlier inputs */
    uint64_t bytes_before; /* the length of those inputs, for the progress */
} Part;

/* What parse carries from task to task. Only `closed` may be used without the lock. */
typedef struct Parser {
    GMutex lock;
    atomic_bool closed;     /* no more tasks are made: the input is over, or the run is ending */
    Worker *worker;         /* the one that is parsing */
    uint64_t number, piece; /* of the next task */
    uint64_t trials, next_trial;
    int32_t blank_lines;
    uint64_t job_start, task_start; /* the positions in the text at which the latest ones began */
    bool failed;                    /* the latest task could not be parsed */
    bool in_bad_grid;               /* the lines at hand are rows of a grid whose header failed */
} Parser;

/* What passes from job to job in order. It belongs to the worker whose job has its turn. */
typedef struct Writer {
    WarningFilter warnings;
    int64_t case_microseconds; /* spent on the pieces of the present case */
    gridrun_result result;
    bool is_fatal; /* the run was stopped by more than bad input, so no other input is tried */
} Writer;

struct Pipeline {
    const Request *request;
    Renderer *renderer;
    Sink *sink;
    Part part;

    Run run;
    Job *own_job;           /* for the calls outside the stages; it holds what start allocates */
    bool started;           /* the plugin's start succeeded, so its finish is owed */
    bool survives_timeouts; /* a case that passes the timeout fails alone */
    const gr_split *split;  /* the plugin's, or NULL if this run's batches cannot be split */

    Parser parser;
    Sizing sizing;
    JobQueue queue;
    Writer writer;

    Worker *workers; /* room for `sizing.most_workers` */
    atomic_uint worker_count;
    struct Watchdog *watchdog;
    _Atomic uint64_t dropped_case; /* a case that failed, so its further pieces are not wanted */
    atomic_bool stopped;           /* an error has had its turn, so nothing after it is written */
    atomic_bool faulted;           /* the plugin crashed or hung, and cannot be trusted again */
};

/* pipeline.c: the run's life. The caller sets the first four fields of a pipeline. */
/* Calls the plugin's start. Returns false if that failed. */
bool pipeline_open(Pipeline *pipeline);
/* Calls a slot on a task of its own, and writes what comes of it. */
void pipeline_call_slot(Pipeline *pipeline, const char *stage, SlotCall slot, void *context,
                        bool may_write);
/* Calls the plugin's finish, and moves the files that it created to `drafts`, unless NULL. */
void pipeline_close(Pipeline *pipeline, GPtrArray *drafts);

/* workers.c: takes every task through the stages below, on as many threads as it needs. */
void workers_run(Pipeline *pipeline);
/* The readers' WaitForInput. */
bool workers_wait_for_input(void *pipeline, Source *source);

/* parse.c: adds tasks to the worker's job until it is full. For a plugin without GR_PARALLEL it
 * stops after one task, and returns true if the job has room for more. */
bool parse_job(Worker *worker);
/* Adds the host's own messages to a task whose slot may have read input. */
void parse_conclude(Task *task);

/* solve.c: solves the job's tasks, up to one that ends the run. */
void solve_job(Worker *worker);

/* render.c: merges and renders the job's solved tasks into its output. Before the job's turn, it
 * stops at the first task that must be rendered in order. */
void render_job(Worker *worker, bool in_turn);

/* write.c: writes the output and the messages of the job's rendered tasks, in its turn. */
void write_job(Pipeline *pipeline, Job *job);

/* slot.c: what happens around a call into the plugin. */
/* After a slot returned `status`: leaves the guard, and settles the task's status. */
void slot_leave(Worker *worker, gr_status status);
/* Calls `work`, which calls slots. Returns NULL, or the task that it has failed after a fault. */
Task *slot_guard(Worker *worker, void (*work)(void *context), void *context);
/* Fails the task, and with it the run, because the plugin did `cause` in `stage`. */
void slot_fault(Pipeline *pipeline, Task *task, const char *stage, const char *cause);
/* The same for a task that has passed the timeout, though --keep-going may let the run go on. */
void slot_time_out(Pipeline *pipeline, Task *task, const char *stage);

/* watchdog.c: cancels, and then interrupts, a call that passes the timeout. */
struct Watchdog *watchdog_start(Pipeline *pipeline);
/* Withdraws the cancel flag once the overdue call is over, as its thread has other cases to do. */
void watchdog_rearm(struct Watchdog *watchdog, Guard *guard);
void watchdog_stop(struct Watchdog *watchdog);

#endif
