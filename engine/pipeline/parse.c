/* The first stage: fills a job with tasks. All of it runs under the parser's lock. */
#include "stages.h"

#include "engine/host/scan.h"

#include <inttypes.h>

static uint64_t text_position(const Pipeline *pipeline)
{
    const Reader *reader = pipeline->run.input.reader;
    return reader ? reader_position(reader) : 0;
}

void parse_conclude(Task *task)
{
    Run *run = task->run;
    Reader *reader = run->input.reader;
    for (Doubt doubt; reader && reader_take_doubt(reader, &doubt);)
        task_queue(task, &(Notice){.severity = SEVERITY_WARNING,
                                   .file = task_file_name(task),
                                   .line = doubt.line,
                                   .text = doubt.cause});
    if (task->shared.status == GR_END && task->shared.piece) {
        task_report(task, SEVERITY_ERROR, NULL, "the input ends inside case %" PRIu64,
                    task->shared.number);
    } else if (task->shared.status == GR_END && !run->has_data && run->input.source) {
        const bool has_text = source_progress(run->input.source) > 0;
        task_queue(task, &(Notice){.severity = SEVERITY_ERROR,
                                   .file = task_file_name(task),
                                   .line = 1,
                                   .text = has_text ? "the input is empty but for blank lines, "
                                                      "comments and titles"
                                                    : "the input is empty"});
        task->fatal = GRIDRUN_BAD_INPUT;
        task->shared.status = GR_ERROR;
    }
    run->selected = &run->input;
}

/* Moves past the line on which parse failed. At a line's start, it moves only if parse is `stuck`.
 */
static void skip_rest_of_line(Task *task, bool stuck)
{
    const gr_text text = scan_peek(&task->shared, stuck);
    if (text.length && (stuck || text.bytes[-1] != '\n'))
        task->run->input.reader->at = (const char *)memchr(text.bytes, '\n', text.length) + 1;
}

/* Moves on from a task that parse failed. It leaves GR_END in `task` if there is nowhere to go. */
static void recover(Worker *worker, Task *task)
{
    Pipeline *pipeline = worker->pipeline;
    const gr_plugin *table = &pipeline->run.plugin->table;
    const Reader *reader = pipeline->run.input.reader;
    if (reader && reader->is_between_cases)
        return;
    if (table->recover) {
        guard_enter(&worker->guard, task, "recover");
        slot_leave(worker, table->recover(&task->shared));
        pipeline->run.selected = &pipeline->run.input;
    } else if (pipeline->run.input.reader) {
        skip_rest_of_line(task, false);
        pipeline->parser.in_bad_grid = pipeline->run.rows_left;
    }
    /* Failing twice in one place would go on for ever. */
    if (task->shared.status == GR_OK && text_position(pipeline) == pipeline->parser.task_start) {
        if (pipeline->run.input.reader)
            skip_rest_of_line(task, true);
        if (text_position(pipeline) == pipeline->parser.task_start)
            task->shared.status = GR_END;
    }
    task->first_read = task->last_read = NULL;
}

static void read_task(Worker *worker, Task *task)
{
    Pipeline *pipeline = worker->pipeline;
    Parser *parser = &pipeline->parser;
    gr_task *shared = &task->shared;
    if (parser->failed)
        recover(worker, task);
    parser->task_start = text_position(pipeline);
    if (pipeline->run.input.reader)
        pipeline->run.input.reader->is_between_cases = false;
    if (shared->status == GR_OK) {
        guard_enter(&worker->guard, task, "parse");
        slot_leave(worker, pipeline->run.plugin->table.parse(shared));
    }
    if (shared->status != GR_END)
        pipeline->run.has_data = true;
    parse_conclude(task);
    if (!shared->cases[0].at)
        shared->cases[0].at = task->first_read;
    task->is_piece = shared->piece || shared->more;
    if (task->is_piece && task_is_batch(task))
        slot_fault(pipeline, task, "parse", "made a task both a batch and a piece");
}

/* In a run without input, the plugin's `plan` takes the place of parse. */
static void plan_task(Worker *worker, Task *task)
{
    Pipeline *pipeline = worker->pipeline;
    Parser *parser = &pipeline->parser;
    gr_task *shared = &task->shared;
    const uint64_t first = pipeline->parser.trials ? parser->next_trial : parser->number;
    shared->most = MIN(shared->most, pipeline->part.range.last - first + 1);
    guard_enter(&worker->guard, task, "plan");
    const uint64_t taken = pipeline->run.plugin->generate.plan(shared, first);
    slot_leave(worker, taken ? GR_OK : GR_ERROR);

    if (taken > shared->most) {
        slot_fault(pipeline, task, "plan", "took more than `most`");
    } else if (shared->status != GR_OK) {
        task->fatal = task->fatal ? task->fatal : GRIDRUN_BAD_INPUT;
    } else if (pipeline->parser.trials) {
        parser->next_trial += taken;
        shared->more = parser->next_trial <= pipeline->part.range.last;
        task->is_piece = true;
        task->job->cases += taken - !shared->more;
    } else if (taken > 1) {
        gr_batch(shared, taken);
    }
}

static void begin_task(const Pipeline *pipeline, Task *task)
{
    const Parser *parser = &pipeline->parser;
    const bool skipped = !pipeline->parser.trials && parser->number < pipeline->part.range.first;
    const uint64_t last = skipped ? pipeline->part.range.first - 1 : pipeline->part.range.last;
    gr_task *shared = &task->shared;
    shared->number = parser->number;
    shared->piece = parser->piece;
    shared->blank_lines = parser->blank_lines;
    const int64_t length = pipeline->part.source ? source_length(pipeline->part.source) : -1;
    const uint64_t most = sizing_most_in_batch(&pipeline->sizing, parser->number - 1,
                                               text_position(pipeline), length);
    shared->most = MIN(most, last - parser->number + 1);
    task->reading = true;
}

/* Moves the parser past the task, and adds the task to its job unless it is not wanted. */
static void end_task(Pipeline *pipeline, Task *task)
{
    Parser *parser = &pipeline->parser;
    gr_task *shared = &task->shared;
    task->reading = false;
    parser->failed = shared->status == GR_ERROR;
    /* The rows of a grid with a bad header fail one by one, but are all that one case. */
    parser->in_bad_grid =
        parser->in_bad_grid && parser->failed && pipeline->run.rows_left && !task->fatal;
    if (parser->in_bad_grid)
        return;
    if (parser->failed || shared->status == GR_END) {
        task->only_case = shared->cases[MIN(shared->index, shared->count - 1)];
        shared->cases = &task->only_case;
        shared->count = 1;
        shared->more = 0;
    }
    shared->index = 0;
    task->follows_gap = shared->number > 1 ? shared->blank_lines || parser->blank_lines
                                           : shared->blank_lines && pipeline->part.follows_cases;
    parser->blank_lines = shared->blank_lines;
    parser->piece = shared->more ? parser->piece + 1 : 0;
    const uint64_t ended = shared->more || shared->status == GR_END ? 0 : shared->count;
    parser->number += ended;

    if (shared->status == GR_END || task->fatal || (parser->failed && !pipeline->run.keep_going) ||
        (pipeline->parser.trials ? ended : parser->number > pipeline->part.range.last))
        pipeline->parser.closed = true;
    if (!pipeline->parser.trials && shared->number < pipeline->part.range.first &&
        task->fatal != GRIDRUN_PLUGIN_FAILED)
        return;
    task->job->cases += ended;
    g_ptr_array_add(task->job->tasks, task);
}

static void parse_tasks(void *context)
{
    Worker *worker = context;
    Pipeline *pipeline = worker->pipeline;
    Parser *parser = &pipeline->parser;
    Job *job = worker->job;
    const bool one_at_a_time = !(pipeline->run.plugin->table.flags & GR_PARALLEL);
    while (!job->is_full && !parser->closed && !job->ends_run) {
        Task *task = task_new(&pipeline->run, job);
        if (!task) {
            job->out_of_memory = true;
            parser->closed = true;
            return;
        }
        begin_task(pipeline, task);
        if (pipeline->run.input.source)
            read_task(worker, task);
        else
            plan_task(worker, task);
        end_task(pipeline, task);
        job->is_full = sizing_job_is_full(&pipeline->sizing, task,
                                          text_position(pipeline) - parser->job_start);
        if (one_at_a_time)
            return;
    }
}

static uint64_t progress_of(const Pipeline *pipeline)
{
    const Source *source = pipeline->run.input.source;
    const Reader *reader = pipeline->run.input.reader;
    if (!source)
        return (pipeline->parser.trials ? pipeline->parser.next_trial : pipeline->parser.number) -
               pipeline->part.range.first;
    const uint64_t unread = reader ? (uint64_t)(reader->end - reader->at) : 0;
    return pipeline->part.bytes_before + source_progress(source) -
           MIN(unread, source_progress(source));
}

bool parse_job(Worker *worker)
{
    Pipeline *pipeline = worker->pipeline;
    Parser *parser = &pipeline->parser;
    Job *job = worker->job;
    parser->worker = worker;
    Task *faulty = slot_guard(worker, parse_tasks, worker);
    if (faulty)
        end_task(pipeline, faulty);
    parser->worker = NULL;
    if (!job->is_full && !parser->closed && !job->ends_run)
        return true;
    parser->job_start = text_position(pipeline);
    job->progress = progress_of(pipeline);
    return false;
}
