/* The second stage: solves a job's tasks, on any worker. */
#include "stages.h"

static void make_scratch(Worker *worker, Task *task)
{
    guard_enter(&worker->guard, task, "new_scratch");
    worker->scratch = task->run->plugin->table.new_scratch(&task->shared);
    slot_leave(worker, GR_OK);
    if (!worker->scratch)
        task_fail(task, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
}

/* A solve that was cancelled may have left the scratch in any state. */
static void drop_scratch(Worker *worker, Task *task)
{
    const gr_plugin *table = &task->run->plugin->table;
    void *scratch = g_steal_pointer(&worker->scratch);
    guard_enter(&worker->guard, task, "free_scratch");
    if (table->free_scratch)
        table->free_scratch(scratch);
    guard_leave(&worker->guard);
}

/* A batch of case `index` alone, or NULL if memory ran out. */
static Task *split_off(Worker *worker, Task *batch, uint64_t index)
{
    Task *task = task_new(batch->run, batch->job);
    if (!task)
        return NULL;
    gr_task *shared = &task->shared;
    shared->number = batch->shared.number + index;
    shared->blank_lines = batch->shared.blank_lines;
    shared->cases = &batch->shared.cases[index];
    shared->cases->status = GR_OK;
    task->follows_gap = index ? shared->blank_lines : batch->follows_gap;
    guard_enter(&worker->guard, batch, "split");
    worker->pipeline->split->split(shared, batch->shared.data, index);
    guard_leave(&worker->guard);
    return task;
}

/* Nobody knows which case of a batch was slow, so a task for each takes its place in the job. Of
 * its messages only those of parse stay, which end with `last_parsed`. */
static void split_batch(Worker *worker, Task *batch, Notice *last_parsed)
{
    Job *job = batch->job;
    const guint place = job->solved - 1;
    batch->has_timed_out = false;
    for (uint64_t index = 0; index < batch->shared.count; index++) {
        Task *task = split_off(worker, batch, index);
        if (!task) {
            task_fail(batch, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
            return;
        }
        g_ptr_array_insert(job->tasks, (gint)(place + 1 + index), task);
    }
    g_ptr_array_remove_index(job->tasks, place);
    job->solved = place;
    if (last_parsed) {
        last_parsed->next = NULL;
        job_task(job, place)->notices = batch->notices;
        job_task(job, place)->last_notice = last_parsed;
    }
}

static void solve_task(Worker *worker, Task *task)
{
    const gr_plugin *table = &task->run->plugin->table;
    gr_task *shared = &task->shared;
    if (table->new_scratch && !worker->scratch)
        make_scratch(worker, task);
    if (shared->status != GR_OK)
        return;
    Notice *last_parsed = task->last_notice;
    shared->scratch = worker->scratch;
    guard_enter(&worker->guard, task, "solve");
    slot_leave(worker, table->solve(shared));
    shared->scratch = NULL;
    if (G_UNLIKELY(task->has_timed_out) && worker->scratch)
        drop_scratch(worker, task);
    if (G_UNLIKELY(task->has_timed_out) && shared->count > 1 && !worker->pipeline->stopped)
        split_batch(worker, task, last_parsed);
}

static void solve_tasks(void *context)
{
    Worker *worker = context;
    Job *job = worker->job;
    while (job->solved < job->tasks->len) {
        Task *task = job_task(job, job->solved++);
        const bool is_dropped =
            task->is_piece && task->shared.number == worker->pipeline->dropped_case;
        if (task->shared.status == GR_OK && !is_dropped)
            solve_task(worker, task);
        if (task_ends_run(task))
            job->solved = job->tasks->len;
    }
}

void solve_job(Worker *worker)
{
    if (slot_guard(worker, solve_tasks, worker))
        worker->job->solved = worker->job->tasks->len;
}
