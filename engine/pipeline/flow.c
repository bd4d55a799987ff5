/* A run from the plugin's start to its finish, and the calls that stand alone in it. */
#include "flow.h"

typedef struct LoneCall {
    Task *task;
    const char *stage;
    SlotCall slot;
    void *context;
} LoneCall;

static void make_lone_call(void *context)
{
    Worker *worker = context;
    const LoneCall *call = worker->lone_call;
    guard_enter(&worker->guard, call->task, call->stage);
    slot_leave(worker, call->slot(&call->task->shared, call->context));
}

static gridrun_result result_of(const Task *task)
{
    if (task->fatal)
        return task->fatal;
    return task->only_case.status == GR_ERROR ? GRIDRUN_BAD_INPUT : GRIDRUN_OK;
}

void flow_call(Flow *flow, const char *stage, SlotCall slot, void *context)
{
    Worker *worker = &flow->workers[0];
    Job *job = worker->job = flow->home;
    Task *task = task_new(&flow->run, job);
    job->out_of_memory = !task;
    job->ends_run = false;
    job->reader = NULL;
    if (task) {
        /* The end of the run has cancelled all workers, but this call is wanted. */
        __atomic_store_n(&worker->guard.cancel, 0, __ATOMIC_RELAXED);
        task->reading = true;
        job->drain = flow->sink;
        worker->lone_call = &(LoneCall){task, stage, slot, context};
        if (!slot_guard(worker, make_lone_call))
            parse_conclude(task);
        worker->lone_call = NULL;
        if (job->output.failed)
            task_fail(task, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
        g_ptr_array_add(job->tasks, task);
        job->rendered = job->tasks->len;
        job->result = result_of(task);
        job->ends_run = job->result != GRIDRUN_OK;
    }
    write_job(flow, job);
}

static gr_status start_plugin(gr_task *task, void *context)
{
    Flow *flow = context;
    const gr_status status = flow->run.plugin->table.start(task);
    flow->run.state = task->state;
    flow->started = status == GR_OK && task->status == GR_OK;
    return status == GR_OK ? GR_OK : GR_ERROR;
}

static gr_status finish_plugin(gr_task *task, void *context)
{
    Flow *flow = context;
    const gr_plugin *table = &flow->run.plugin->table;
    for (unsigned i = 0; table->free_scratch && i < flow->worker_count; i++) {
        if (flow->workers[i].scratch)
            table->free_scratch(flow->workers[i].scratch);
    }
    if (table->finish)
        table->finish(task);
    return GR_OK;
}

static void open_run(Flow *flow, Source *source)
{
    const Request *request = flow->request;
    flow->run = (Run){.shared = {.simd = request->simd,
                                 .output = flow->renderer ? flow->renderer->output : GR_OUTPUT_TEXT,
                                 .generate = request->generate,
                                 .seed = request->seed},
                      .plugin = request->plugin,
                      .options = request->options,
                      .strict = request->strict,
                      .keep_going = request->keep_going,
                      .reading = {.wait = crew_wait_for_input, .context = flow}};
    run_open(&flow->run, source);
}

bool flow_open(Flow *flow, Source *source)
{
    const Request *request = flow->request;
    const gr_plugin *table = &request->plugin->table;
    open_run(flow, source);
    flow->home = job_new();
    flow->trials = options_trials(request->options);
    flow->timeout_cause = g_strdup_printf("timed out (--timeout %g)", request->timeout);
    flow->plain_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    flow->callers_locale = uselocale(flow->plain_locale);

    const bool parallel = table->flags & GR_PARALLEL && !flow->silent;
    flow->most_workers = parallel ? MAX(request->jobs, 1) : 1;
    flow->workers = g_new0(Worker, flow->most_workers);
    flow->workers[0].flow = flow;
    flow->worker_count = 1;
    flow->parsing = (Parsing){.number = source || flow->trials ? 1 : flow->range.first,
                              .next_trial = flow->range.first,
                              .blank_lines = (table->flags & GR_BLANK_LINES) != 0};
    flow->writing = (Writing){.tally = tally_new()};
    g_mutex_init(&flow->parse_lock);
    g_mutex_init(&flow->lock);
    g_cond_init(&flow->job_written);

    guard_attach(&flow->workers[0].guard, request->abandon);
    if (request->timeout > 0)
        flow->watchdog = watchdog_start(flow);
    flow->started = !table->start;
    if (table->start)
        flow_call(flow, "start", start_plugin, flow);
    return !flow->stopped;
}

static void free_job(void *job)
{
    job_free(job);
}

void flow_close(Flow *flow, GPtrArray *drafts)
{
    const gr_plugin *table = &flow->run.plugin->table;
    const Source *source = flow->run.input.source;
    if (flow->started && (table->finish || table->free_scratch))
        flow_call(flow, "finish", finish_plugin, flow);
    g_clear_pointer(&flow->watchdog, watchdog_stop);
    guard_detach(&flow->workers[0].guard);
    uselocale(flow->callers_locale);
    freelocale(flow->plain_locale);
    tally_finish(flow->writing.tally, &flow->request->reporter,
                 source ? source_name(source) : NULL);

    if (drafts)
        run_take_drafts(&flow->run, drafts);
    g_queue_clear_full(&flow->spare_jobs, free_job);
    job_free(flow->home);
    run_close(&flow->run);
    g_mutex_clear(&flow->parse_lock);
    g_mutex_clear(&flow->lock);
    g_cond_clear(&flow->job_written);
    g_free(flow->workers);
    g_free(flow->timeout_cause);
}
