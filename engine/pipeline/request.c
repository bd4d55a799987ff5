/* A request as a whole: its inputs in turn, and a shard's share of them. */
#include "stages.h"

/* The output that all the inputs share, and how it stands. */
typedef struct Output {
    const Request *request;
    Renderer *renderer;
    Sink *sink;
    GPtrArray *drafts; /* of files that the plugin created */
    bool begun;        /* the renderer has been given its first input */
    bool ended;        /* by an error, so no later input is answered */
    gridrun_result result;
} Output;

static const Range everything = {1, UINT64_MAX - 1};
static const Range nothing = {UINT64_MAX, UINT64_MAX};

static bool open_source(Output *output, Source *source)
{
    g_autoptr(GError) error = NULL;
    if (!source || source_open(source, &error))
        return true;
    report_error(&output->request->reporter, source_name(source), error);
    output->result = MAX(output->result, (gridrun_result)error->code);
    output->ended = !output->request->keep_going;
    return false;
}

static gr_status begin_output(gr_task *task, void *context)
{
    Renderer *renderer = context;
    renderer->begin(renderer, task_of(task));
    return GR_OK;
}

/* Takes one input through a pipeline. Returns how many cases it parsed. */
static uint64_t run_part(Output *output, Part part)
{
    Pipeline pipeline = {output->request, output->renderer, output->sink, .part = part};
    if (pipeline_open(&pipeline) && !output->begun && !part.only_counts) {
        output->begun = true;
        if (output->renderer->begin)
            pipeline_call_slot(&pipeline, "columns", begin_output, output->renderer, false);
    }
    workers_run(&pipeline);
    pipeline_close(&pipeline, output->drafts);

    /* Under --keep-going, an input that cannot be read to its end does not spoil the next. */
    const gridrun_result result = pipeline.writer.result;
    const bool failed = pipeline.stopped || pipeline.parser.failed;
    output->result = MAX(output->result, result);
    output->ended = output->sink->failure || pipeline.writer.is_fatal ||
                    (failed && !output->request->keep_going);
    return pipeline.parser.number - 1;
}

/* The first of `total` cases, from 1, that falls to `shard`. Shares differ by at most one. */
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
static uint64_t count_cases(Output *output, Source *const *sources, size_t count, uint64_t *cases)
{
    uint64_t total = 0;
    for (size_t i = 0; i < count && !output->ended; i++) {
        if (!open_source(output, sources[i]))
            continue;
        if (source_length(sources[i]) < 0) {
            report(&output->request->reporter, SEVERITY_ERROR, NULL,
                   "--shard needs a file, not a pipe: it reads %s twice", source_name(sources[i]));
            output->result = GRIDRUN_BAD_USAGE;
            return 0;
        }
        total += cases[i] = run_part(output, (Part){sources[i], nothing, .only_counts = true});
    }
    output->ended = false;
    return output->result > GRIDRUN_BAD_INPUT ? 0 : total;
}

static void run_shard(Output *output, Source *const *sources, size_t count)
{
    g_autofree uint64_t *cases = g_new0(uint64_t, count);
    const Range share = share_of(output->request, count_cases(output, sources, count, cases));
    uint64_t before = 0;
    for (size_t i = 0; i < count && !output->ended; before += cases[i++]) {
        const uint64_t first = MAX(share.first, before + 1);
        const uint64_t last = MIN(share.last, before + cases[i]);
        /* The shard that has an input's last case also reads what follows it. */
        const Range range = {first - before,
                             last - before < cases[i] ? last - before : everything.last};
        if (first <= last && open_source(output, sources[i]))
            run_part(output, (Part){sources[i], range, .follows_cases = before > 0});
    }
}

static void expect_work(const Request *request, uint64_t total)
{
    if (request->progress)
        request->progress->total = total;
}

/* Returns 0 if it is not known, as for a pipe. */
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

/* `requests` has one for each input, or is NULL if all share the same. */
static void run_inputs(Output *output, const Request *const *requests, Source *const *sources,
                       size_t count)
{
    expect_work(output->request, total_length(sources, count));
    Part part = {.range = everything};
    for (size_t i = 0; i < count && !output->ended; i++) {
        output->request = requests ? requests[i] : output->request;
        part.source = sources[i];
        if (!open_source(output, part.source))
            continue;
        const int64_t length = source_length(part.source);
        part.follows_cases |= run_part(output, part) > 0;
        part.bytes_before += (uint64_t)MAX(length, 0);
    }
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

/* Ends the output, and puts the plugin's files in their places if all went well. */
static gridrun_result conclude(Output *output)
{
    const Reporter *reporter = &output->request->reporter;
    Renderer *renderer = output->renderer;
    g_autoptr(GError) error = NULL;
    /* A shard with no cases still owes a file that is valid. */
    const bool has_output = output->begun || (!renderer->begin && !output->result);
    if (has_output && renderer->end && !output->sink->failure)
        renderer->end(renderer, output->sink, &error);
    const gridrun_result written = sink_result(output->sink, reporter);
    gridrun_result result = MAX(output->result, written);
    if (!result && !error)
        drafts_differ(output->drafts, &error);
    for (guint i = 0; !result && !error && i < output->drafts->len; i++)
        draft_commit(output->drafts->pdata[i], &error);
    if (error && !output->sink->failure) {
        report_error(reporter, NULL, error);
        result = MAX(result, (gridrun_result)error->code);
    }
    const Request *request = output->request;
    if (request->progress)
        request->progress->is_finished =
            !output->ended && !error && (!result || request->keep_going);
    return result;
}

gridrun_result pipeline_run(const Request *request, Source *const *sources, size_t count,
                            Renderer *renderer, Sink *sink)
{
    g_autoptr(GPtrArray) drafts = g_ptr_array_new_with_free_func(free_draft);
    Output output = {request, renderer, sink, .drafts = drafts};
    const uint64_t to_make = request->generate
                                 ? request->generate * options_series_length(request->options)
                                 : options_trials(request->options);
    if (to_make) {
        const Range share = share_of(request, to_make);
        expect_work(request, share.last + 1 - share.first);
        if (share.first <= share.last)
            run_part(&output, (Part){.range = share});
    } else if (request->shards) {
        run_shard(&output, sources, count);
    } else {
        run_inputs(&output, NULL, sources, count);
    }
    return conclude(&output);
}

gridrun_result pipeline_run_mixed(const Request *const *requests, Source *const *sources,
                                  size_t count, Renderer *renderer, Sink *sink)
{
    g_autoptr(GPtrArray) drafts = g_ptr_array_new_with_free_func(free_draft);
    Output output = {requests[0], renderer, sink, .drafts = drafts};
    run_inputs(&output, requests, sources, count);
    return conclude(&output);
}

gridrun_result pipeline_call(const Request *request, Source *source, Sink *sink, const char *stage,
                             SlotCall slot, void *context)
{
    Output output = {.request = request};
    if (!open_source(&output, source))
        return output.result;
    Pipeline pipeline = {request, .sink = sink, .part = {source, .range = everything}};
    if (pipeline_open(&pipeline))
        pipeline_call_slot(&pipeline, stage, slot, context, true);
    pipeline_close(&pipeline, NULL);
    const gridrun_result written = sink_result(sink, &request->reporter);
    return MAX(pipeline.writer.result, written);
}
