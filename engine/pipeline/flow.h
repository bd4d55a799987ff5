/* One input on its way through a plugin. This header is private to the pipeline.
 *
 * There is no reader or writer thread. Each worker fills a job with tasks under `parse_lock`,
 * solves and renders them while their text is still in its cache, and hands the job in. Whoever
 * hands in the job that is next in order writes it, and any later ones that are waiting.
 */
#ifndef ENGINE_PIPELINE_FLOW_H
#define ENGINE_PIPELINE_FLOW_H

#include "pipeline.h"
#include "tally.h"

#include "engine/host/guard.h"
#include "engine/host/job.h"
#include "engine/host/run.h"

#include <locale.h>

typedef struct Flow Flow;

typedef struct Worker {
    Guard guard;
    Flow *flow;
    Job *job;        /* that it is filling, solving or rendering */
    OutputMark mark; /* before the case that it is rendering */
    const struct LoneCall *lone_call;
    void *scratch;
    GThread *thread; /* NULL for the caller's own */
    char apart[64];  /* from the next worker's cache line */
} Worker;

/* The cases, or trials, to answer; from 1. Earlier ones are parsed and dropped. */
typedef struct Range {
    uint64_t first, last;
} Range;

/* What parse carries from task to task. */
typedef struct Parsing {
    uint64_t number, piece; /* of the next task */
    uint64_t next_trial;
    int32_t blank_lines;
    bool failed;          /* did the last task? */
    uint64_t failed_from; /* the position in the text at which that task began */
    bool lost;            /* among the rows of a grid whose header failed */
    Worker *worker;
    uint64_t sequence;
} Parsing;

/* What the writer carries from job to job. */
typedef struct Writing {
    Tally *tally;
    uint64_t dropped_case;     /* one whose further pieces are not wanted */
    int64_t case_microseconds; /* spent on the pieces of the present case */
    gridrun_result result;
    bool ended_run; /* so no later input is to be answered */
} Writing;

struct Flow {
    /* Set by the caller, before flow_open. */
    const Request *request;
    Renderer *renderer;
    Sink *sink;
    Range range;
    bool follows_cases; /* of earlier inputs */
    bool silent;        /* it only counts cases */
    uint64_t progress_before;

    Run run;
    Job *home; /* holds what start allocates */
    bool started;
    uint64_t trials;
    char *timeout_cause;
    locale_t plain_locale, callers_locale; /* what the plugin prints never depends on the locale */
    struct Watchdog *watchdog;

    Worker *workers;
    unsigned most_workers;
    atomic_uint worker_count;
    atomic_uint tasks_per_job, most_in_flight;
    _Atomic uint64_t cases_per_job, most_in_batch;
    atomic_bool parsed_all, stopped, faulted;

    GMutex parse_lock;
    Parsing parsing;

    GMutex lock; /* for the four below */
    GCond job_written;
    GQueue spare_jobs, waiting_jobs;
    unsigned jobs_in_flight;
    uint64_t next_to_write;

    Writing writing; /* for the worker whose job is `next_to_write` */
};

/* flow.c: the run's life. flow_open calls the plugin's start, and says whether that went well. */
bool flow_open(Flow *flow, Source *source);
/* Calls a slot on a task of its own, and writes what comes of it. */
void flow_call(Flow *flow, const char *stage, SlotCall slot, void *context);
/* Calls the plugin's finish, and frees all but `writing.result` and the drafts that it moves. */
void flow_close(Flow *flow, GPtrArray *drafts);

/* crew.c: threads and order. */
void crew_run(Flow *flow);
bool crew_wait_for_input(void *flow, Source *source);

/* parse.c */
void parse_job(Worker *worker);
/* What the host adds once a slot that may read has returned. */
void parse_conclude(Task *task);

/* solve.c: each takes the job's tasks as far as it can. Rendering out of turn stops at the first
 * task that needs its turn. */
void solve_job(Worker *worker);
void render_job(Worker *worker, bool in_turn);

/* write.c: writes the output and the messages of the job's rendered tasks, in its turn. */
void write_job(Flow *flow, Job *job);

/* slot.c: calls into the plugin. */
/* After a slot returned `status`: leaves the guard, and settles the task's status. */
void slot_leave(Worker *worker, gr_status status);
/* Calls `work` with the worker. After a fault it returns the task, which it has failed. */
Task *slot_guard(Worker *worker, void (*work)(void *worker));
/* Fails the task because the plugin did `cause` in `stage`. */
void slot_fault(Flow *flow, Task *task, const char *stage, const char *cause);

/* watchdog.c: cancels, and then interrupts, a call that passes the timeout. */
struct Watchdog *watchdog_start(Flow *flow);
/* The overdue call is over, and its thread may still have earlier cases to finish. */
void watchdog_forgive(struct Watchdog *watchdog, Guard *guard);
void watchdog_stop(struct Watchdog *watchdog);

#endif
