#include "tests.h"

#include "judge.h"
#include "tool.h"

typedef struct TestOrder {
    const gr_contest *contest;
    gr_random random;
    uint64_t cases;
    uint32_t scale;
} TestOrder;

typedef struct ShrinkOrder {
    const gr_contest *contest;
    uint64_t attempt;
    bool exhausted;
} ShrinkOrder;

static gr_status call_write_test(gr_task *task, void *context)
{
    TestOrder *order = context;
    return order->contest->write_test(task, &order->random, order->cases, order->scale);
}

static gr_status call_shrink(gr_task *task, void *context)
{
    ShrinkOrder *order = context;
    const gr_status status = order->contest->shrink(task, order->attempt);
    order->exhausted = status == GR_END;
    return order->exhausted ? GR_OK : status;
}

gridrun_result tests_write(const Request *request, uint64_t number, uint64_t cases, uint32_t scale,
                           Sink *sink)
{
    TestOrder order = {&request->plugin->contest, gr_random_stream(request->seed, number), cases,
                       scale};
    /* To the plugin, `generate` would mean puzzles of its own kind. */
    Request plain = *request;
    plain.generate = 0;
    return pipeline_call(&plain, NULL, sink, "write_test", call_write_test, &order);
}

gridrun_result tests_shrink(const Request *request, gr_text test, uint64_t attempt, Buffer *simpler)
{
    ShrinkOrder order = {.contest = &request->plugin->contest, .attempt = attempt};
    g_autoptr(Source) source = source_new_memory("<test>", test.bytes, test.length);
    Sink sink = sink_to_buffer(simpler);
    const gridrun_result result =
        pipeline_call(request, source, &sink, "shrink", call_shrink, &order);
    if (order.exhausted)
        simpler->length = 0;
    return result;
}

gridrun_result judge_write_test(const Request *request, Sink *sink)
{
    if (!request->plugin->contest.write_test)
        return tool_refuse(request, "judge");
    return tests_write(request, 0, request->generate, FULL_SCALE, sink);
}
