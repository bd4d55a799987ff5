#include "task.h"

#include "guard.h"
#include "job.h"
#include "run.h"
#include "services.h"

Task *task_new(Run *run, Job *job)
{
    static const int not_cancelled;
    const size_t data_size = run->plugin->table.data_size;
    Task *task = arena_allocate(&job->arena, sizeof *task);
    void *data = data_size ? arena_allocate(&job->arena, data_size) : NULL;
    if (!task || (data_size && !data))
        return NULL;
    *task = (Task){.shared = {.size = sizeof task->shared,
                              .host = &host_services,
                              .run = &run->shared,
                              .cancel = &not_cancelled,
                              .state = run->state,
                              .data = data ? memset(data, 0, data_size) : NULL,
                              .most = 1,
                              .count = 1,
                              .cases = &task->only_case},
                   .run = run,
                   .job = job,
                   .output = &job->output};
    return task;
}

static uint64_t present_case(const Task *task)
{
    return MIN(task->shared.index, task->shared.count - 1);
}

void task_queue(Task *task, const Notice *notice)
{
    Notice *copy = arena_allocate(&task->job->arena, sizeof *copy);
    const char *text = copy ? arena_copy_string(&task->job->arena, notice->text) : NULL;
    if (!text) {
        /* A fatal task with no error is reported as out of memory. */
        task->fatal = GRIDRUN_PLUGIN_FAILED;
        task->shared.status = GR_ERROR;
        return;
    }
    *copy = *notice;
    copy->text = text;
    copy->index = present_case(task);
    *(task->last_notice ? &task->last_notice->next : &task->notices) = copy;
    task->last_notice = copy;
}

/* The place of a message that names none. */
static const char *default_place(const Task *task)
{
    const char *start = task->shared.cases[present_case(task)].at;
    /* The text at hand is not that of the file which the message is about. */
    if (task->file && task->file != (task->reading ? task->run->selected : &task->run->input))
        return NULL;
    if (!task->reading)
        return start;
    if (task->last_read || start)
        return task->last_read ? task->last_read : start;
    /* It has read nothing, as when it finds that the input has ended too soon. */
    const Reader *reader = task->run->selected->reader;
    return reader && reader == task->job->reader ? reader->at : NULL;
}

void task_report_text(Task *task, Severity severity, const char *at, const char *text)
{
    const gr_file *file = task->file ? task->file : &task->run->input;
    task_queue(task, &(Notice){.severity = severity,
                               .at = at ? at : default_place(task),
                               .file = file->source ? source_name(file->source) : NULL,
                               .text = text});
    if (severity != SEVERITY_ERROR)
        return;
    task->shared.cases[present_case(task)].status = GR_ERROR;
    if (!task_is_batch(task) && !task->run->strict)
        task->shared.status = GR_ERROR;
}

void task_report(Task *task, Severity severity, const char *at, const char *format, ...)
{
    char text[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    task_report_text(task, severity, at, text);
}

void task_fail(Task *task, gridrun_result result, const char *format, ...)
{
    if (task->fatal)
        return;
    char text[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    task->fatal = result;
    task->shared.status = GR_ERROR;
    if (result == GRIDRUN_BAD_USAGE || result == GRIDRUN_OUTPUT_FAILED)
        task_queue(task, &(Notice){.severity = SEVERITY_ERROR, .text = text});
    else
        task_report_text(task, SEVERITY_ERROR, NULL, text);
}

const char *task_cause(const Task *task)
{
    for (const Notice *notice = task->notices; notice; notice = notice->next) {
        if (notice->severity == SEVERITY_ERROR && notice->index == present_case(task))
            return notice->text;
    }
    return NULL;
}

const char *task_file_name(const Task *task)
{
    return task->run->input.source ? source_name(task->run->input.source) : NULL;
}

uint64_t task_line(Task *task)
{
    Job *job = task->job;
    const char *at = task->shared.cases[present_case(task)].at;
    return at && bookmark_move(&job->bookmark, job->blocks, at) ? job->bookmark.line : 0;
}

void task_drain(Task *task)
{
    Job *job = task->job;
    if (job->drain && job->output.length >= BLOCK_BYTES && !job->output.failed) {
        GuardPause pause = guard_pause();
        job_send_output(job, job->drain);
        guard_resume(pause);
    }
}
