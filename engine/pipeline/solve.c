/* Solves a job's tasks and renders them into its output. */
#include "flow.h"

enum {
    /* Output beyond this waits for the job's turn, when it can leave as it is made. */
    MOST_OUTPUT_OUT_OF_TURN = 4 << 20
};

static void make_scratch(Worker *worker, Task *task)
{
    guard_enter(&worker->guard, task, "new_scratch");
    worker->scratch = task->run->plugin->table.new_scratch(&task->shared);
    slot_leave(worker, GR_OK);
    if (!worker->scratch)
        task_fail(task, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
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
}

static bool ends_run(const Task *task)
{
    return task->fatal || (task->shared.status == GR_ERROR && !task->run->keep_going);
}

static void solve_tasks(void *context)
{
    Worker *worker = context;
    Job *job = worker->job;
    while (job->solved < job->tasks->len) {
        Task *task = job_task(job, job->solved++);
        if (task->shared.status == GR_OK)
            solve_task(worker, task);
        if (ends_run(task))
            job->solved = job->tasks->len;
    }
}

void solve_job(Worker *worker)
{
    if (slot_guard(worker, solve_tasks))
        worker->job->solved = worker->job->tasks->len;
}

static void take_back_failure(Worker *worker, Task *task)
{
    if (task->job->output.failed)
        task_fail(task, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
    job_take_back_output(task->job, worker->mark);
}

/* Case `index` has failed. Returns whether the run goes on. */
static bool render_failure(Worker *worker, Task *task)
{
    Job *job = task->job;
    Renderer *renderer = worker->flow->renderer;
    task->shared.status = GR_ERROR;
    if (!task->fatal && !task_cause(task))
        task_report(task, SEVERITY_ERROR, NULL, "the plugin refused this case, and gave no reason");
    if (!ends_run(task) && renderer->render_failure)
        renderer->render_failure(renderer, task, task_cause(task));
    job->result = task->fatal ? task->fatal : GRIDRUN_BAD_INPUT;
    job->ends_run = ends_run(task);
    if (task->is_piece)
        worker->flow->writing.dropped_case = task->shared.number;
    return !job->ends_run;
}

static const char *rendering_slot(const Renderer *renderer, const Plugin *plugin)
{
    if (renderer->output == GR_OUTPUT_DRAWING)
        return plugin->draw.draw ? "draw" : "print";
    return renderer->output != GR_OUTPUT_TEXT && plugin->describe.describe ? "describe" : "print";
}

static void render_cases(Worker *worker, Task *task)
{
    gr_task *shared = &task->shared;
    Job *job = task->job;
    Renderer *renderer = worker->flow->renderer;
    const char *stage = rendering_slot(renderer, task->run->plugin);
    const gr_status status = shared->status;
    for (uint64_t index = 0; index < shared->count; index++) {
        shared->index = index;
        shared->status = MAX(status, shared->cases[index].status);
        if (G_LIKELY(shared->status < GR_ERROR)) {
            worker->mark = job_mark_output(job);
            guard_enter(&worker->guard, task, stage);
            renderer->render(renderer, task);
            slot_leave(worker, GR_OK);
            if (G_LIKELY(shared->status != GR_ERROR && shared->cases[index].status != GR_ERROR &&
                         !job->output.failed))
                continue;
            take_back_failure(worker, task);
        }
        if (!render_failure(worker, task))
            return;
    }
}

/* The timeout is for a case, so the time of its pieces adds up. */
static void time_piece(Flow *flow, Task *task)
{
    int64_t *spent = &flow->writing.case_microseconds;
    *spent = (task->shared.piece ? *spent : 0) + task->job->microseconds;
    if (flow->request->timeout > 0 && !flow->trials && task->shared.piece &&
        (double)*spent > flow->request->timeout * G_USEC_PER_SEC)
        slot_fault(flow, task, "solve", flow->timeout_cause);
}

/* Returns whether the piece is still wanted. */
static bool merge_piece(Worker *worker, Task *task)
{
    Flow *flow = worker->flow;
    gr_task *shared = &task->shared;
    if (shared->number == flow->writing.dropped_case && !task->fatal) {
        task->notices = NULL;
        return false;
    }
    time_piece(flow, task);
    if (shared->status != GR_ERROR && task->run->plugin->table.merge) {
        guard_enter(&worker->guard, task, "merge");
        slot_leave(worker, task->run->plugin->table.merge(shared));
    }
    return true;
}

static void render_task(Worker *worker, Task *task)
{
    if (task->shared.status == GR_END || (task->is_piece && !merge_piece(worker, task)))
        return;
    /* A batch that failed as a whole has cases in no known state. */
    if (task_is_batch(task) && task->shared.status == GR_ERROR && !task->fatal)
        task->fatal = GRIDRUN_BAD_INPUT;
    if (task->fatal) {
        task->shared.index = task->shared.count - 1;
        render_failure(worker, task);
    } else {
        render_cases(worker, task);
    }
}

static bool must_wait(const Worker *worker, const Task *task)
{
    return task->is_piece || worker->flow->renderer->in_order ||
           task->job->output.length > MOST_OUTPUT_OUT_OF_TURN;
}

static void render_tasks(void *context)
{
    Worker *worker = context;
    Job *job = worker->job;
    while (job->rendered < job->solved && !job->ends_run &&
           (job->drain || !must_wait(worker, job_task(job, job->rendered)))) {
        worker->mark = job_mark_output(job);
        render_task(worker, job_task(job, job->rendered++));
    }
}

void render_job(Worker *worker, bool in_turn)
{
    Job *job = worker->job;
    job->drain = in_turn ? worker->flow->sink : NULL;
    Task *faulty = slot_guard(worker, render_tasks);
    if (faulty) {
        take_back_failure(worker, faulty);
        render_failure(worker, faulty);
    }
    job->drain = NULL;
}
