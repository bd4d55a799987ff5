#include "slots.h"

#include "verdict.h"

#include "engine/host/run.h"

#define USUAL_MOST_CASES 20

static const gr_contest *contest_of(gr_task *task)
{
    return &task_of(task)->run->plugin->contest;
}

gr_status slots_validate(gr_task *task, void *unused)
{
    (void)unused;
    contest_of(task)->validate(task);
    return GR_OK;
}

gr_status slots_write_test(gr_task *task, void *test_call)
{
    const TestCall *call = test_call;
    gr_random random = gr_random_stream(task->run->seed, call->number);
    return contest_of(task)->write_test(task, &random, call->cases, call->scale);
}

gr_status slots_shrink(gr_task *task, void *shrink_call)
{
    ShrinkCall *call = shrink_call;
    const gr_status status = contest_of(task)->shrink(task, call->attempt);
    call->exhausted = status == GR_END;
    return status;
}

TestCall slots_test_at_scale(const Plugin *plugin, uint64_t number, uint32_t scale)
{
    const uint64_t most =
        plugin->contest.most_cases ? plugin->contest.most_cases : USUAL_MOST_CASES;
    return (TestCall){number, MIN(scale, most), scale};
}

gridrun_result slots_make_test(const Request *request, TestCall call, Sink *sink)
{
    /* To the plugin, `generate` would mean puzzles of its own kind. */
    Request plain = *request;
    plain.generate = 0;
    return pipeline_call(&plain, NULL, sink, "write_test", slots_write_test, &call);
}

gridrun_result slots_make_simpler(const Request *request, gr_text test, uint64_t attempt,
                                  Buffer *simpler)
{
    ShrinkCall call = {.attempt = attempt};
    g_autoptr(Source) source = slots_test_source(test);
    Sink sink = sink_to_buffer(simpler);
    const gridrun_result result =
        pipeline_call(request, source, &sink, "shrink", slots_shrink, &call);
    if (call.exhausted)
        simpler->length = 0;
    return result;
}

gridrun_result judge_write_test(const Judge *judge)
{
    const Request *request = &judge->request;
    if (!request->plugin->contest.write_test)
        return verdict_refuse(judge, "judge");
    return slots_make_test(request, (TestCall){0, request->generate, FULL_SCALE}, judge->sink);
}
