/* A job's turn: its output leaves, and then its messages. */
#include "flow.h"

#include <errno.h>

static void report_notice(Flow *flow, const Task *task, const Notice *notice)
{
    Job *job = task->job;
    if (notice->severity != SEVERITY_ERROR &&
        (flow->silent || !tally_admit(flow->writing.tally, notice->text)))
        return;
    Place place = {.file = notice->file, .line = notice->line};
    const char *start = task->shared.cases[MIN(notice->index, task->shared.count - 1)].at;
    if (notice->at && (bookmark_move(&job->bookmark, job->blocks, notice->at) ||
                       bookmark_move(&job->bookmark, job->blocks, start)))
        place = bookmark_place(&job->bookmark);
    report(&flow->request->reporter, notice->severity, &place, "%s", notice->text);
}

/* Of the task that ends the run, only what concerns the cases up to the bad one is reported. */
static void report_task(Flow *flow, Task *task, bool is_last)
{
    bool explained = false;
    for (const Notice *notice = task->notices; notice; notice = notice->next) {
        if (is_last && !task->fatal && notice->index > task->shared.index)
            continue;
        report_notice(flow, task, notice);
        explained = explained || notice->severity == SEVERITY_ERROR;
    }
    if (task->fatal && !explained)
        report(&flow->request->reporter, SEVERITY_ERROR, NULL, OUT_OF_MEMORY);
}

static void stop(Flow *flow)
{
    flow->writing.ended_run = true;
    flow->parsed_all = true;
    flow->stopped = true;
    for (unsigned i = 0; i < flow->most_workers; i++)
        __atomic_store_n(&flow->workers[i].guard.cancel, 1, __ATOMIC_RELAXED);
}

void write_job(Flow *flow, Job *job)
{
    const Request *request = flow->request;
    Writing *writing = &flow->writing;
    const bool sent = job_send_output(job, flow->sink);
    for (; sent && job->reported < job->rendered; job->reported++) {
        Task *task = job_task(job, job->reported);
        if (task->notices || task->fatal)
            report_task(flow, task, job->ends_run && job->reported + 1 == job->rendered);
    }
    if (job->out_of_memory && !job->ends_run) {
        report(&request->reporter, SEVERITY_ERROR, NULL, OUT_OF_MEMORY);
        job->result = GRIDRUN_PLUGIN_FAILED;
        job->ends_run = true;
    }
    writing->result = MAX(writing->result, job->result);

    if (request->progress && !flow->silent && !job->ends_run) {
        request->progress->cases += job->cases;
        request->progress->done = MAX(job->progress, request->progress->done);
    }
    job->cases = 0;
    if (!sent || job->ends_run)
        stop(flow);
    /* After a fault the plugin's state is unknown, and after a closed pipe nobody is waiting. */
    if (flow->stopped && request->abandon && (flow->faulted || flow->sink->failure == EPIPE)) {
        const gridrun_result written = sink_result(flow->sink, &request->reporter);
        request->abandon(MAX(writing->result, written));
    }
}
