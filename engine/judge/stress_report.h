/* What --stress prints. */
#ifndef ENGINE_JUDGE_STRESS_REPORT_H
#define ENGINE_JUDGE_STRESS_REPORT_H

#include "compare.h"
#include "submission.h"

/* A test, and what the program made of it. */
typedef struct StressTest {
    Buffer input;
    Execution execution;
    Verdict verdict; /* if it ended cleanly */
} StressTest;

gridrun_result stress_report_success(const Judge *judge, uint64_t tests);
/* `tests` were run until one failed. `expected` is the right answer to `test`. */
gridrun_result stress_report_failure(const Judge *judge, const Submission *submission,
                                     uint64_t tests, const StressTest *test, gr_text expected);

#endif
