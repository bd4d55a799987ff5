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

static void solve_task(Worker *worker, Task *task)
{
    const gr_plugin *table = &task->run->plugin->table;
    gr_task *shared = &task->shared;
    if (table->new_scratch && !worker->scratch)
        make_scratch(worker, task);
    if (shared->status != GR_OK)
        return;
    shared->scratch = worker->scratch;
    guard_enter(&worker->guard, task, "solve");
    slot_leave(worker, table->solve(shared));
    shared->scratch = NULL;
    if (G_UNLIKELY(task->has_timed_out) && worker->scratch)
        drop_scratch(worker, task);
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
