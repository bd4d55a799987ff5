/* The host's side of a task. */
#ifndef ENGINE_HOST_TASK_H
#define ENGINE_HOST_TASK_H

#include "engine/base/buffer.h"
#include "engine/base/diagnostic.h"
#include "engine/loader/plugin.h"

#include <gridrun/ext/files.h>

#define LONGEST_MESSAGE 1024

typedef struct Run Run;
typedef struct Job Job;

/* A message that waits for its task's turn. */
typedef struct Notice {
    struct Notice *next;
    uint64_t index; /* of the case within its task */
    Severity severity;
    const char *at; /* in the job's text; where it is NULL, `file` and `line` say what they can */
    const char *file;
    uint64_t line;
    const char *text;
} Notice;

typedef struct Task {
    gr_task shared; /* what the plugin sees */
    Run *run;
    Job *job;

    Buffer *output;  /* the job's; a renderer may point it elsewhere to capture what print writes */
    void *rendering; /* the renderer's, for the callbacks that it hands the plugin */
    bool follows_gap; /* a blank line belongs before its first case */
    bool is_piece;

    bool reading;           /* is it in a slot that may use the readers? */
    const char *first_read; /* NULL until it has read more than titles and white space */
    const char *last_read;
    gr_file *file;     /* the file that it used last */
    gr_case only_case; /* what `cases` points to, unless the task is a batch */

    bool may_write;     /* is it in a slot whose writing belongs in the output? */
    bool wrote_astray;  /* it has been warned of writing elsewhere */
    bool has_timed_out; /* under --keep-going; case `index` has failed, and the run goes on */

    Notice *notices, *last_notice;
    gridrun_result fatal; /* if set, the run ends at this task, also under --keep-going */
} Task;

static inline Task *task_of(gr_task *shared)
{
    return (Task *)shared;
}

static inline bool task_is_batch(const Task *task)
{
    return task->shared.cases != &task->only_case;
}

static inline Buffer *task_output(Task *task)
{
    return task->output;
}

/* What stands in the place of a failed case's answer. */
static inline const char *task_failure_text(const Task *task)
{
    return task->has_timed_out ? "Timed out." : "Invalid input.";
}

/* A task in the job's memory, or NULL if that ran out. */
Task *task_new(Run *run, Job *job);

/* Queues a message about case `index`. An error fails that case, and with it a task that is no
 * batch. `at` is as for gr_report. */
G_GNUC_PRINTF(4, 5)
void task_report(Task *task, Severity severity, const char *at, const char *format, ...);
void task_report_text(Task *task, Severity severity, const char *at, const char *text);
/* The same for an error that ends the whole run with `result`. */
G_GNUC_PRINTF(3, 4) void task_fail(Task *task, gridrun_result result, const char *format, ...);
/* Queues a copy of `notice`, and fails nothing. */
void task_queue(Task *task, const Notice *notice);
/* The first error of case `index`, or NULL. */
const char *task_cause(const Task *task);

/* The input's name and the line on which case `index` starts; NULL and 0 if it has none. */
const char *task_file_name(const Task *task);
uint64_t task_line(Task *task);

/* While the task is rendered in order, sends long output on its way. Else it does nothing. */
void task_drain(Task *task);

#endif
