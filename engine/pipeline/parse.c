/* Fills a job with tasks. All of this runs under the parse lock. */
#include "flow.h"

#include "engine/host/scan.h"

#include <inttypes.h>

/* A job is closed at this much text or memory, however quick its tasks are. */
enum {
    FULL_JOB_BYTES = BLOCK_BYTES,
    FULL_JOB_MEMORY = 1 << 20
};

static uint64_t text_position(const Flow *flow)
{
    const Reader *reader = flow->run.input.reader;
    return reader ? reader_position(reader) : 0;
}

void parse_conclude(Task *task)
{
    Run *run = task->run;
    Reader *reader = run->input.reader;
    for (uint64_t line; reader && (line = reader_take_doubt(reader));)
        task_queue(task, &(Notice){.severity = SEVERITY_WARNING,
                                   .file = task_file_name(task),
                                   .line = line,
                                   .text = "this line was skipped as a comment because it starts "
                                           "with '#', but may be data"});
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

/* Without the plugin's help: leaves the line on which parse failed. */
static void skip_rest_of_line(Task *task, bool stuck)
{
    const gr_text text = scan_peek(&task->shared, stuck);
    if (text.length && (stuck || text.bytes[-1] != '\n'))
        task->run->input.reader->at = (const char *)memchr(text.bytes, '\n', text.length) + 1;
}

/* Moves on from a task that parse failed. It leaves GR_END in `task` if there is nowhere to go. */
static void recover(Worker *worker, Task *task)
{
    Flow *flow = worker->flow;
    const gr_plugin *table = &flow->run.plugin->table;
    if (table->recover) {
        guard_enter(&worker->guard, task, "recover");
        slot_leave(worker, table->recover(&task->shared));
    } else if (flow->run.input.reader) {
        skip_rest_of_line(task, false);
        flow->parsing.lost = flow->run.rows_left;
    }
    /* Failing twice in one place would go on for ever. */
    if (task->shared.status == GR_OK && text_position(flow) == flow->parsing.failed_from) {
        if (flow->run.input.reader)
            skip_rest_of_line(task, true);
        if (text_position(flow) == flow->parsing.failed_from)
            task->shared.status = GR_END;
    }
    task->first_read = task->last_read = NULL;
}

static void read_task(Worker *worker, Task *task)
{
    Flow *flow = worker->flow;
    Parsing *parsing = &flow->parsing;
    gr_task *shared = &task->shared;
    if (parsing->failed)
        recover(worker, task);
    parsing->failed_from = text_position(flow);
    if (shared->status == GR_OK) {
        guard_enter(&worker->guard, task, "parse");
        slot_leave(worker, flow->run.plugin->table.parse(shared));
    }
    if (shared->status != GR_END)
        flow->run.has_data = true;
    parse_conclude(task);
    if (!shared->cases[0].at)
        shared->cases[0].at = task->first_read;
    task->is_piece = shared->piece || shared->more;
    if (task->is_piece && task_is_batch(task))
        slot_fault(flow, task, "parse", "made a task both a batch and a piece");
}

static void plan_task(Worker *worker, Task *task)
{
    Flow *flow = worker->flow;
    Parsing *parsing = &flow->parsing;
    gr_task *shared = &task->shared;
    const uint64_t first = flow->trials ? parsing->next_trial : parsing->number;
    shared->most = MIN(shared->most, flow->range.last - first + 1);
    guard_enter(&worker->guard, task, "plan");
    const uint64_t taken = flow->run.plugin->generate.plan(shared, first);
    slot_leave(worker, taken ? GR_OK : GR_ERROR);

    if (taken > shared->most) {
        slot_fault(flow, task, "plan", "took more than `most`");
    } else if (shared->status != GR_OK) {
        task->fatal = task->fatal ? task->fatal : GRIDRUN_BAD_INPUT;
    } else if (flow->trials) {
        parsing->next_trial += taken;
        shared->more = parsing->next_trial <= flow->range.last;
        task->is_piece = true;
        task->job->cases += taken - !shared->more;
    } else if (taken > 1) {
        gr_batch(shared, taken);
    }
}

static void begin_task(const Flow *flow, Task *task)
{
    const Parsing *parsing = &flow->parsing;
    const bool skipped = !flow->trials && parsing->number < flow->range.first;
    const uint64_t last = skipped ? flow->range.first - 1 : flow->range.last;
    gr_task *shared = &task->shared;
    shared->number = parsing->number;
    shared->piece = parsing->piece;
    shared->blank_lines = parsing->blank_lines;
    shared->most = MIN(flow->most_in_batch, last - parsing->number + 1);
    task->reading = true;
}

/* Moves the parsing state past the task, and says whether the task is wanted. */
static bool end_task(Flow *flow, Task *task)
{
    Parsing *parsing = &flow->parsing;
    gr_task *shared = &task->shared;
    task->reading = false;
    parsing->failed = shared->status == GR_ERROR;
    /* The rows of a grid with a bad header fail one by one, but are all that one case. */
    parsing->lost = parsing->lost && parsing->failed && flow->run.rows_left && !task->fatal;
    if (parsing->lost)
        return false;
    if (parsing->failed || shared->status == GR_END) {
        task->only_case = shared->cases[MIN(shared->index, shared->count - 1)];
        shared->cases = &task->only_case;
        shared->count = 1;
        shared->more = 0;
    }
    shared->index = 0;
    task->follows_gap = shared->number > 1 ? shared->blank_lines || parsing->blank_lines
                                           : shared->blank_lines && flow->follows_cases;
    parsing->blank_lines = shared->blank_lines;
    parsing->piece = shared->more ? parsing->piece + 1 : 0;
    const uint64_t ended = shared->more || shared->status == GR_END ? 0 : shared->count;
    parsing->number += ended;

    if (shared->status == GR_END || task->fatal || (parsing->failed && !flow->run.keep_going) ||
        (flow->trials ? ended : parsing->number > flow->range.last))
        flow->parsed_all = true;
    if (!flow->trials && shared->number < flow->range.first && task->fatal != GRIDRUN_PLUGIN_FAILED)
        return false;
    task->job->cases += ended;
    return true;
}

static void keep_task(Worker *worker, Task *task)
{
    Flow *flow = worker->flow;
    if (!end_task(flow, task))
        return;
    g_ptr_array_add(worker->job->tasks, task);
    /* Alone, a worker need not wait for its turn, and a serial plugin sees one task at a time. */
    if (flow->most_workers == 1) {
        solve_job(worker);
        render_job(worker, true);
    }
}

static void parse_tasks(void *context)
{
    Worker *worker = context;
    Flow *flow = worker->flow;
    Job *job = worker->job;
    const uint64_t start = text_position(flow);
    const guint most = flow->tasks_per_job;
    while (job->tasks->len < most && !flow->parsed_all && !job->ends_run) {
        Task *task = task_new(&flow->run, job);
        if (!task) {
            job->out_of_memory = true;
            flow->parsed_all = true;
            return;
        }
        begin_task(flow, task);
        if (flow->run.input.source)
            read_task(worker, task);
        else
            plan_task(worker, task);
        keep_task(worker, task);
        if (text_position(flow) - start >= FULL_JOB_BYTES / 2 ||
            job->arena.used >= FULL_JOB_MEMORY ||
            job->cases + task->shared.count > flow->cases_per_job || task->is_piece)
            return;
    }
}

static uint64_t progress_of(const Flow *flow)
{
    const Source *source = flow->run.input.source;
    const Reader *reader = flow->run.input.reader;
    if (!source)
        return (flow->trials ? flow->parsing.next_trial : flow->parsing.number) - flow->range.first;
    const uint64_t unread = reader ? (uint64_t)(reader->end - reader->at) : 0;
    return flow->progress_before + source_progress(source) - MIN(unread, source_progress(source));
}

void parse_job(Worker *worker)
{
    Flow *flow = worker->flow;
    flow->parsing.worker = worker;
    Task *faulty = slot_guard(worker, parse_tasks);
    if (faulty)
        keep_task(worker, faulty);
    flow->parsing.worker = NULL;
    worker->job->progress = progress_of(flow);
}
