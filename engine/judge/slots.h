/* Calls of the slots of gr_contest, for the contest commands and for --test-plugin. */
#ifndef ENGINE_JUDGE_SLOTS_H
#define ENGINE_JUDGE_SLOTS_H

#include "engine/pipeline/pipeline.h"

#define FULL_SCALE 100

/* A test depends only on these and the run's seed. See gr_contest.write_test. */
typedef struct TestCall {
    uint64_t number, cases;
    uint32_t scale;
} TestCall;

typedef struct ShrinkCall {
    uint64_t attempt;
    bool exhausted; /* set if there is no such attempt */
} ShrinkCall;

static inline Source *slots_test_source(gr_text test)
{
    return source_new_memory("<test>", test.bytes, test.length);
}

/* Each is a SlotCall for pipeline_call. */
gr_status slots_validate(gr_task *task, void *unused);
gr_status slots_write_test(gr_task *task, void *test_call);
gr_status slots_shrink(gr_task *task, void *shrink_call);

/* A test with more cases at a larger scale, up to the most that a file may hold. */
TestCall slots_test_at_scale(const Plugin *plugin, uint64_t number, uint32_t scale);
gridrun_result slots_make_test(const Request *request, TestCall call, Sink *sink);
/* Fills `simpler` with a simplification of `test`. It is left empty if there are no more. */
gridrun_result slots_make_simpler(const Request *request, gr_text test, uint64_t attempt,
                                  Buffer *simpler);

#endif
