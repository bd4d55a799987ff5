/* The last stage: in a job's turn, writes its output and then its messages. */
#include "stages.h"

#include <errno.h>

static void report_notice(Pipeline *pipeline, const Task *task, const Notice *notice)
{
    Job *job = task->job;
    if (notice->severity != SEVERITY_ERROR &&
        (pipeline->part.only_counts || !warnings_admit(&pipeline->writer.warnings, notice->text)))
        return;
    Place place = {.file = notice->file, .line = notice->line};
    const char *start = task->shared.cases[MIN(notice->index, task->shared.count - 1)].at;
    if (notice->at && (bookmark_move(&job->bookmark, job->blocks, notice->at) ||
                       bookmark_move(&job->bookmark, job->blocks, start)))
        place = bookmark_place(&job->bookmark);
    report(&pipeline->request->reporter, notice->severity, &place, "%s", notice->text);
}

/* If the task ends the run, the messages about the cases after its bad one are left out. */
static void report_task(Pipeline *pipeline, Task *task, bool is_last)
{
    bool explained = false;
    for (const Notice *notice = task->notices; notice; notice = notice->next) {
        if (is_last && !task->fatal && notice->index > task->shared.index)
            continue;
        report_notice(pipeline, task, notice);
        explained = explained || notice->severity == SEVERITY_ERROR;
    }
    if (task->fatal && !explained)
        report(&pipeline->request->reporter, SEVERITY_ERROR, NULL, OUT_OF_MEMORY);
}

static void stop(Pipeline *pipeline)
{
    pipeline->parser.closed = true;
    pipeline->stopped = true;
    for (unsigned i = 0; i < pipeline->sizing.most_workers; i++)
        __atomic_store_n(&pipeline->workers[i].guard.cancel, 1, __ATOMIC_RELAXED);
}

void write_job(Pipeline *pipeline, Job *job)
{
    const Request *request = pipeline->request;
    Writer *writer = &pipeline->writer;
    const bool sent = job_send_output(job, pipeline->sink);
    for (; sent && job->reported < job->rendered; job->reported++) {
        Task *task = job_task(job, job->reported);
        if (task->notices || task->fatal)
            report_task(pipeline, task, job->ends_run && job->reported + 1 == job->rendered);
    }
    if (job->out_of_memory && !job->ends_run) {
        report(&request->reporter, SEVERITY_ERROR, NULL, OUT_OF_MEMORY);
        job->result = GRIDRUN_PLUGIN_FAILED;
        job->ends_run = job->is_fatal = true;
    }
    writer->result = MAX(writer->result, job->result);
    writer->is_fatal = writer->is_fatal || job->is_fatal;

    if (request->progress && !pipeline->part.only_counts && !job->ends_run) {
        request->progress->cases += job->cases;
        request->progress->done = MAX(job->progress, request->progress->done);
    }
    job->cases = 0;
    if (!sent || job->ends_run)
        stop(pipeline);
    /* After a fault the plugin's state is unknown, and after a closed pipe nobody is waiting. */
    if (pipeline->stopped && request->abandon &&
        (pipeline->faulted || pipeline->sink->failure == EPIPE)) {
        const gridrun_result written = sink_result(pipeline->sink, &request->reporter);
        request->abandon(MAX(writer->result, written));
    }
}
