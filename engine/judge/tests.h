/* The test files that a plugin writes, and their simpler forms. */
#ifndef ENGINE_JUDGE_TESTS_H
#define ENGINE_JUDGE_TESTS_H

#include "engine/pipeline/pipeline.h"

#define FULL_SCALE 100

/* Writes the test that has this number under the request's seed. See gr_contest.write_test. */
gridrun_result tests_write(const Request *request, uint64_t number, uint64_t cases, uint32_t scale,
                           Sink *sink);

/* Fills `simpler` with a simplification of `test`. It is left empty if there are no more. */
gridrun_result tests_shrink(const Request *request, gr_text test, uint64_t attempt,
                            Buffer *simpler);

#endif
