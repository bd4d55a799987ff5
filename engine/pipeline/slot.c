/* What happens around a call into the plugin. */
#include "stages.h"

#include <inttypes.h>

/* Where the task starts in the text, even if parse was cut short before it could say so. */
static const char *start_of(const Task *task)
{
    const Reader *reader = task->reading ? task->run->selected->reader : NULL;
    if (task->shared.cases[0].at)
        return task->shared.cases[0].at;
    return task->first_read || !reader ? task->first_read : reader->at;
}

static void describe_cases(Task *task, bool may_be_any, char *text, size_t size)
{
    gr_task *shared = &task->shared;
    const uint64_t first = shared->number + shared->index;
    const uint64_t last = may_be_any && !shared->index ? first + shared->count - 1 : first;
    const uint64_t index = shared->index;
    const uint64_t first_line = task_line(task);
    shared->index = last - shared->number;
    const uint64_t last_line = task_line(task);
    shared->index = index;

    if (first == last && first_line)
        g_snprintf(text, size, ", on case %" PRIu64 " (line %" PRIu64 ")", first, first_line);
    else if (first == last)
        g_snprintf(text, size, ", on case %" PRIu64, first);
    else if (first_line && last_line)
        g_snprintf(text, size,
                   ", on cases %" PRIu64 " to %" PRIu64 " (lines %" PRIu64 " to %" PRIu64 ")",
                   first, last, first_line, last_line);
    else
        g_snprintf(text, size, ", on cases %" PRIu64 " to %" PRIu64, first, last);
}

static void describe_fault(Task *task, const char *stage, const char *cause, char *text)
{
    gr_task *shared = &task->shared;
    shared->cases[0].at = start_of(task);
    /* In a batch's solve, `index` is only where the plugin last reported. */
    const bool is_solving = g_str_equal(stage, "solve");
    if (is_solving || shared->index >= shared->count)
        shared->index = 0;
    char cases[LONGEST_MESSAGE / 4] = "";
    if (shared->number)
        describe_cases(task, is_solving || task->reading, cases, sizeof cases);
    g_snprintf(text, LONGEST_MESSAGE, "the plugin '%s' %s in %s%s", task->run->plugin->table.name,
               cause, stage, cases);
}

void slot_fault(Pipeline *pipeline, Task *task, const char *stage, const char *cause)
{
    char text[LONGEST_MESSAGE];
    describe_fault(task, stage, cause, text);
    if (pipeline->faulted)
        guard_keep_fault_message(text);
    task->reading = task->has_timed_out = false;
    task->fatal = GRIDRUN_OK;
    task_fail(task, GRIDRUN_PLUGIN_FAILED, "%s", text);
    pipeline->parser.closed = true;
}

/* A cancelled plugin may return anything, so the errors that it gave on its way out mean nothing.
 */
static void drop_errors(Task *task)
{
    task->fatal = GRIDRUN_OK;
    task->last_notice = NULL;
    for (Notice **link = &task->notices; *link;) {
        if ((*link)->severity == SEVERITY_ERROR && (*link)->index == task->shared.index) {
            *link = (*link)->next;
        } else {
            task->last_notice = *link;
            link = &(*link)->next;
        }
    }
}

void slot_time_out(Pipeline *pipeline, Task *task, const char *stage)
{
    char cause[LONGEST_MESSAGE / 16];
    g_snprintf(cause, sizeof cause, GUARD_TIMED_OUT " (--timeout %g)", pipeline->request->timeout);
    /* After an interrupted call the plugin's state is unknown, and after a cancelled parse the
     * place where the next case starts. */
    if (!pipeline->survives_timeouts || pipeline->faulted || task->reading) {
        slot_fault(pipeline, task, stage, cause);
        return;
    }
    char text[LONGEST_MESSAGE];
    describe_fault(task, stage, cause, text);
    drop_errors(task);
    task->has_timed_out = true;
    task_report_text(task, SEVERITY_ERROR, NULL, text);
    task->shared.status = GR_ERROR;
}

static void fail_call(Worker *worker, const char *cause)
{
    Pipeline *pipeline = worker->pipeline;
    if (g_str_equal(cause, GUARD_TIMED_OUT))
        slot_time_out(pipeline, worker->guard.task, worker->guard.stage);
    else
        slot_fault(pipeline, worker->guard.task, worker->guard.stage, cause);
    if (pipeline->watchdog)
        watchdog_rearm(pipeline->watchdog, &worker->guard);
}

Task *slot_guard(Worker *worker, void (*work)(void *context), void *context)
{
    Guard *guard = &worker->guard;
    const char *cause = guard_run(guard, work, context);
    if (!cause)
        return NULL;
    worker->pipeline->faulted = true;
    guard->task->output = &guard->task->job->output;
    fail_call(worker, cause);
    return guard->task;
}

static void settle(Worker *worker, Task *task, gr_status status)
{
    gr_task *shared = &task->shared;
    if (gr_cancelled(shared)) {
        fail_call(worker, GUARD_TIMED_OUT);
        return;
    }
    if (shared->status != GR_ERROR && shared->status != GR_END && status != GR_OK)
        shared->status = status;
    if (shared->status < GR_OK || shared->status > GR_ERROR ||
        (shared->status == GR_END && !task->reading))
        fail_call(worker, "returned a status that makes no sense");
    else if (shared->status == GR_ERROR && !task->fatal && !task_cause(task))
        task_report(task, SEVERITY_ERROR, NULL, "the plugin refused this in %s, and gave no reason",
                    worker->guard.stage);
}

void slot_leave(Worker *worker, gr_status status)
{
    Task *task = worker->guard.task;
    guard_leave(&worker->guard);
    if (status != GR_OK || task->shared.status != GR_OK || gr_cancelled(&task->shared))
        settle(worker, task, status);
}
