/* A run from the plugin's start to its finish, and the calls outside the stages. */
#include "stages.h"

typedef struct Call {
    Worker *worker;
    Task *task;
    const char *stage;
    SlotCall slot;
    void *context;
} Call;

static void make_call(void *context)
{
    const Call *call = context;
    guard_enter(&call->worker->guard, call->task, call->stage);
    slot_leave(call->worker, call->slot(&call->task->shared, call->context));
}

static gridrun_result result_of(const Task *task)
{
    if (task->fatal)
        return task->fatal;
    return task->only_case.status == GR_ERROR ? GRIDRUN_BAD_INPUT : GRIDRUN_OK;
}

void pipeline_call_slot(Pipeline *pipeline, const char *stage, SlotCall slot, void *context,
                        bool may_write)
{
    Worker *worker = &pipeline->workers[0];
    Job *job = worker->job = pipeline->own_job;
    Task *task = task_new(&pipeline->run, job);
    job->out_of_memory = !task;
    job->ends_run = false;
    job->reader = NULL;
    if (task) {
        /* The end of the run has cancelled all workers, but this call is wanted. */
        __atomic_store_n(&worker->guard.cancel, 0, __ATOMIC_RELAXED);
        task->reading = true;
        task->may_write = may_write;
        job->drain = pipeline->sink;
        if (!slot_guard(worker, make_call, &(Call){worker, task, stage, slot, context}))
            parse_conclude(task);
        if (job->output.failed)
            task_fail(task, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
        g_ptr_array_add(job->tasks, task);
        job->rendered = job->tasks->len;
        job->result = result_of(task);
        job->ends_run = job->result != GRIDRUN_OK;
        job->is_fatal = job->result > GRIDRUN_BAD_INPUT;
    }
    write_job(pipeline, job);
}

static gr_status start_plugin(gr_task *task, void *context)
{
    Pipeline *pipeline = context;
    const gr_status status = pipeline->run.plugin->table.start(task);
    pipeline->run.state = task->state;
    pipeline->started = status == GR_OK && task->status == GR_OK;
    return status == GR_OK ? GR_OK : GR_ERROR;
}

static gr_status finish_plugin(gr_task *task, void *context)
{
    Pipeline *pipeline = context;
    const gr_plugin *table = &pipeline->run.plugin->table;
    for (unsigned i = 0; table->free_scratch && i < pipeline->worker_count; i++) {
        if (pipeline->workers[i].scratch)
            table->free_scratch(pipeline->workers[i].scratch);
    }
    if (table->finish)
        table->finish(task);
    return GR_OK;
}

/* Plain text is the one format that a heading from start or a total from finish cannot corrupt. */
static bool is_plain(const Pipeline *pipeline)
{
    return pipeline->renderer && pipeline->renderer->is_plain;
}

bool pipeline_open(Pipeline *pipeline)
{
    const Request *request = pipeline->request;
    const gr_plugin *table = &request->plugin->table;
    const Part *part = &pipeline->part;
    const int32_t output = pipeline->renderer ? pipeline->renderer->output : GR_OUTPUT_TEXT;
    pipeline->run = (Run){.shared = {.simd = request->simd,
                                     .output = output,
                                     .generate = request->generate,
                                     .seed = request->seed},
                          .plugin = request->plugin,
                          .options = request->options,
                          .genres = request->genres,
                          .strict = request->strict,
                          .keep_going = request->keep_going,
                          .keeps_stray_output = is_plain(pipeline) && !(table->flags & GR_PARALLEL),
                          .paths_in_use = request->paths_in_use,
                          .reading = {.wait = workers_wait_for_input, .context = pipeline}};
    run_open(&pipeline->run, part->source);
    pipeline->own_job = job_new();

    const uint64_t trials = options_trials(request->options);
    pipeline->parser = (Parser){.number = part->source || trials ? 1 : part->range.first,
                                .trials = trials,
                                .next_trial = part->range.first,
                                .blank_lines = (table->flags & GR_BLANK_LINES) != 0};
    g_mutex_init(&pipeline->parser.lock);
    const bool parallel = table->flags & GR_PARALLEL && !part->only_counts;
    pipeline->survives_timeouts = request->keep_going && request->timeout > 0 && !trials;
    /* A slow case must not take others with it, so a batch is made only if it can be split. */
    const gr_split *split = &request->plugin->split;
    pipeline->split = parallel && part->source && split->split ? split : NULL;
    sizing_init(&pipeline->sizing, parallel ? MAX(request->jobs, 1) : 1, request->timeout,
                pipeline->survives_timeouts && !pipeline->split);
    queue_init(&pipeline->queue);

    pipeline->workers = g_new0(Worker, pipeline->sizing.most_workers);
    pipeline->workers[0].pipeline = pipeline;
    pipeline->worker_count = 1;
    guard_attach(&pipeline->workers[0].guard, request->plugin, request->abandon);
    if (request->timeout > 0)
        pipeline->watchdog = watchdog_start(pipeline);

    pipeline->started = !table->start;
    if (table->start)
        pipeline_call_slot(pipeline, "start", start_plugin, pipeline, is_plain(pipeline));
    return !pipeline->stopped;
}

void pipeline_close(Pipeline *pipeline, GPtrArray *drafts)
{
    const gr_plugin *table = &pipeline->run.plugin->table;
    Source *source = pipeline->part.source;
    if (pipeline->started && (table->finish || table->free_scratch))
        pipeline_call_slot(pipeline, "finish", finish_plugin, pipeline, is_plain(pipeline));
    g_clear_pointer(&pipeline->watchdog, watchdog_stop);
    guard_detach(&pipeline->workers[0].guard);
    warnings_finish(&pipeline->writer.warnings, &pipeline->request->reporter,
                    source ? source_name(source) : NULL);

    if (drafts)
        run_take_drafts(&pipeline->run, drafts);
    queue_clear(&pipeline->queue);
    job_free(pipeline->own_job);
    run_close(&pipeline->run);
    g_mutex_clear(&pipeline->parser.lock);
    g_free(pipeline->workers);
    if (source)
        source_close(source);
}
