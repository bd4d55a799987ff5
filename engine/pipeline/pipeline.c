/* A request as a whole: its inputs in turn, and a shard's share of them. */
#include "flow.h"

/* What lasts from input to input. */
typedef struct Course {
    const Request *request;
    Renderer *renderer;
    Sink *sink;
    GPtrArray *drafts; /* of files that the plugin created */
    bool begun, follows_cases, ended;
    uint64_t bytes_before;
    gridrun_result result;
} Course;

static const Range everything = {1, UINT64_MAX - 1};

static bool open_source(Course *course, Source *source)
{
    g_autoptr(GError) error = NULL;
    if (!source || source_open(source, &error))
        return true;
    report_error(&course->request->reporter, source_name(source), error);
    course->result = MAX(course->result, (gridrun_result)error->code);
    course->ended = !course->request->keep_going;
    return false;
}

static gr_status begin_output(gr_task *task, void *context)
{
    Renderer *renderer = context;
    renderer->begin(renderer, task_of(task));
    return GR_OK;
}

/* Answers a range of the source's cases. Returns how many cases it parsed. */
static uint64_t run_flow(Course *course, Source *source, Range range, bool silent)
{
    Flow flow = {.request = course->request,
                 .renderer = course->renderer,
                 .sink = course->sink,
                 .range = range,
                 .follows_cases = course->follows_cases,
                 .silent = silent,
                 .progress_before = course->bytes_before};
    if (flow_open(&flow, source) && !course->begun && !silent) {
        course->begun = true;
        if (course->renderer->begin)
            flow_call(&flow, "columns", begin_output, course->renderer);
    }
    crew_run(&flow);
    flow_close(&flow, course->drafts);

    /* Under --keep-going, an input that cannot be read to its end does not spoil the next. */
    const gridrun_result result = flow.writing.result;
    const bool failed = flow.writing.ended_run || flow.parsing.failed;
    course->result = MAX(course->result, result);
    course->ended = course->sink->failure || result > GRIDRUN_BAD_INPUT ||
                    (failed && !course->request->keep_going);
    if (source)
        source_close(source);
    return flow.parsing.number - 1;
}

/* The first of `total` things, from 1, that falls to shard `shard`. Shares differ by at most one.
 */
static uint64_t first_of_share(uint64_t total, uint64_t shard, uint64_t shards)
{
    return (shard - 1) * (total / shards) + MIN(shard - 1, total % shards) + 1;
}

static Range share_of(const Request *request, uint64_t total)
{
    if (!request->shards)
        return (Range){1, total};
    return (Range){first_of_share(total, request->shard, request->shards),
                   first_of_share(total, request->shard + 1, request->shards) - 1};
}

/* Parses every input once without solving, up to the error at which a whole run would end. */
static uint64_t count_cases(Course *course, Source *const *sources, size_t count, uint64_t *cases)
{
    uint64_t total = 0;
    for (size_t i = 0; i < count && !course->ended; i++) {
        if (!open_source(course, sources[i]))
            continue;
        if (source_length(sources[i]) < 0) {
            report(&course->request->reporter, SEVERITY_ERROR, NULL,
                   "--shard needs a file, not a pipe: it reads %s twice", source_name(sources[i]));
            course->result = GRIDRUN_BAD_USAGE;
            return 0;
        }
        total += cases[i] = run_flow(course, sources[i], (Range){UINT64_MAX, UINT64_MAX}, true);
    }
    course->ended = false;
    return course->result > GRIDRUN_BAD_INPUT ? 0 : total;
}

static void run_shard(Course *course, Source *const *sources, size_t count)
{
    g_autofree uint64_t *cases = g_new0(uint64_t, count);
    const Range share = share_of(course->request, count_cases(course, sources, count, cases));
    uint64_t before = 0;
    for (size_t i = 0; i < count && !course->ended; before += cases[i++]) {
        const uint64_t first = MAX(share.first, before + 1);
        const uint64_t last = MIN(share.last, before + cases[i]);
        course->follows_cases = before > 0;
        /* Whoever has an input's last case also reads what follows it. */
        if (first <= last && open_source(course, sources[i]))
            run_flow(
                course, sources[i],
                (Range){first - before, last - before < cases[i] ? last - before : everything.last},
                false);
    }
}

static void run_inputs(Course *course, Source *const *sources, size_t count)
{
    for (size_t i = 0; i < count && !course->ended; i++) {
        if (!open_source(course, sources[i]))
            continue;
        const int64_t length = source_length(sources[i]);
        course->follows_cases |= run_flow(course, sources[i], everything, false) > 0;
        course->bytes_before += (uint64_t)MAX(length, 0);
    }
}

static void expect_work(const Request *request, uint64_t total)
{
    if (request->progress)
        request->progress->total = total;
}

/* 0 if it is not known, as for a pipe. */
static uint64_t total_length(Source *const *sources, size_t count)
{
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        const int64_t length = source_expected_length(sources[i]);
        if (length < 0)
            return 0;
        total += (uint64_t)length;
    }
    return total;
}

static void free_draft(void *draft)
{
    draft_free(draft);
}

/* Each input is a run of its own, and the file of a later one would replace that of an earlier. */
static bool drafts_differ(const GPtrArray *drafts, GError **error)
{
    for (guint i = 1; i < drafts->len; i++) {
        const Draft *first = drafts->pdata[0], *later = drafts->pdata[i];
        if (g_strcmp0(first->path, later->path) == 0)
            return error_set(error, GRIDRUN_BAD_USAGE,
                             "%s would be written twice: give one input at a time", first->path);
    }
    return true;
}

static gridrun_result conclude(Course *course)
{
    const Reporter *reporter = &course->request->reporter;
    Renderer *renderer = course->renderer;
    g_autoptr(GError) error = NULL;
    /* A shard with no cases still owes a file that is valid. */
    const bool has_output = course->begun || (!renderer->begin && !course->result);
    if (has_output && renderer->end && !course->sink->failure)
        renderer->end(renderer, course->sink, &error);
    const gridrun_result written = sink_result(course->sink, reporter);
    gridrun_result result = MAX(course->result, written);
    if (!result && !error)
        drafts_differ(course->drafts, &error);
    for (guint i = 0; !result && !error && i < course->drafts->len; i++)
        draft_commit(course->drafts->pdata[i], &error);
    if (error && !course->sink->failure) {
        report_error(reporter, NULL, error);
        result = MAX(result, (gridrun_result)error->code);
    }
    return result;
}

gridrun_result pipeline_run(const Request *request, Source *const *sources, size_t count,
                            Renderer *renderer, Sink *sink)
{
    g_autoptr(GPtrArray) drafts = g_ptr_array_new_with_free_func(free_draft);
    Course course = {.request = request, .renderer = renderer, .sink = sink, .drafts = drafts};
    const uint64_t to_make =
        request->generate ? request->generate : options_trials(request->options);
    if (to_make) {
        const Range share = share_of(request, to_make);
        expect_work(request, share.last + 1 - share.first);
        if (share.first <= share.last)
            run_flow(&course, NULL, share, false);
    } else if (request->shards) {
        run_shard(&course, sources, count);
    } else {
        expect_work(request, total_length(sources, count));
        run_inputs(&course, sources, count);
    }
    return conclude(&course);
}

gridrun_result pipeline_call(const Request *request, Source *source, Sink *sink, const char *stage,
                             SlotCall slot, void *context)
{
    Course course = {.request = request};
    if (!open_source(&course, source))
        return course.result;
    Flow flow = {.request = request, .sink = sink, .range = everything};
    if (flow_open(&flow, source))
        flow_call(&flow, stage, slot, context);
    flow_close(&flow, NULL);
    if (source)
        source_close(source);
    const gridrun_result written = sink_result(sink, &request->reporter);
    return MAX(flow.writing.result, written);
}
