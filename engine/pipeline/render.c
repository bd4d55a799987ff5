/* The third stage: merges pieces, and has the renderer turn solved cases into the job's output. */
#include "stages.h"

enum {
    /* Output beyond this waits for the job's turn, when it can leave as it is made. */
    MOST_OUTPUT_OUT_OF_TURN = 4 << 20
};

/* A case that failed while it was rendered leaves no half of an answer. */
static void take_back_failure(Worker *worker, Task *task)
{
    if (task->job->output.failed)
        task_fail(task, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
    job_take_back_output(task->job, worker->mark);
}

/* Renders the failure of case `index`. Returns whether the run goes on. */
static bool render_failure(Worker *worker, Task *task)
{
    Job *job = task->job;
    Renderer *renderer = worker->pipeline->renderer;
    task->shared.status = GR_ERROR;
    if (!task->fatal && !task_cause(task))
        task_report(task, SEVERITY_ERROR, NULL, "the plugin refused this case, and gave no reason");
    if (!task_ends_run(task) && renderer->render_failure)
        renderer->render_failure(renderer, task, task_cause(task));
    const gridrun_result mild = task->has_timed_out ? GRIDRUN_PLUGIN_FAILED : GRIDRUN_BAD_INPUT;
    job->result = MAX(job->result, task->fatal ? task->fatal : mild);
    task->has_timed_out = false; /* which says nothing of the next case of a batch */
    job->is_fatal = task->fatal > GRIDRUN_BAD_INPUT;
    job->ends_run = task_ends_run(task);
    if (task->is_piece)
        worker->pipeline->dropped_case = task->shared.number;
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
    Renderer *renderer = worker->pipeline->renderer;
    const char *stage = rendering_slot(renderer, task->run->plugin);
    const gr_status status = shared->status;
    task->may_write = renderer->output == GR_OUTPUT_TEXT;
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
static void time_piece(Pipeline *pipeline, Task *task)
{
    int64_t *spent = &pipeline->writer.case_microseconds;
    *spent = (task->shared.piece ? *spent : 0) + task->job->microseconds;
    if (pipeline->request->timeout > 0 && !pipeline->parser.trials && task->shared.piece &&
        (double)*spent > pipeline->request->timeout * G_USEC_PER_SEC)
        slot_time_out(pipeline, task, "solve");
}

/* Returns whether the piece is still wanted. */
static bool merge_piece(Worker *worker, Task *task)
{
    Pipeline *pipeline = worker->pipeline;
    gr_task *shared = &task->shared;
    if (shared->number == pipeline->dropped_case && !task->fatal) {
        task->notices = NULL;
        return false;
    }
    time_piece(pipeline, task);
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
    /* If a batch failed as a whole, nobody knows which of its cases are good, so the run ends. */
    if (task_is_batch(task) && task->shared.status == GR_ERROR && !task->fatal &&
        !task->has_timed_out)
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
    return task->is_piece || worker->pipeline->renderer->in_order ||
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
    job->drain = in_turn ? worker->pipeline->sink : NULL;
    Task *faulty = slot_guard(worker, render_tasks, worker);
    if (faulty) {
        take_back_failure(worker, faulty);
        render_failure(worker, faulty);
    }
    job->drain = NULL;
}
