/* The commands for contest problems, built on a plugin's gr_contest. They are part of the program,
 * but use the library's internals, because they call single slots of a plugin, which the public
 * interface cannot. Each writes its verdict to `sink`, and reports the causes as messages. */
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
