/* The contest tools, on a plugin's gr_contest. Verdicts go to `sink`; causes are reported. */
#ifndef ENGINE_JUDGE_JUDGE_H
#define ENGINE_JUDGE_JUDGE_H

#include "engine/pipeline/pipeline.h"

/* --validate */
gridrun_result judge_validate(const Request *request, Source *const *sources, size_t count,
                              Sink *sink);
/* --generate N --judge */
gridrun_result judge_write_test(const Request *request, Sink *sink);
/* --check ANSWER INPUT */
gridrun_result judge_check(const Request *request, Source *answer, Source *input, Sink *sink);
/* --stress PROGRAM. The request's timeout is the program's, and `generate` the number of tests. */
gridrun_result judge_stress(const Request *request, const char *program, Sink *sink);

#endif
