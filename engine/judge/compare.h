/* Compares an answer with the plugin's own, case by case. */
#ifndef ENGINE_JUDGE_COMPARE_H
#define ENGINE_JUDGE_COMPARE_H

#include "document.h"

#include "engine/pipeline/pipeline.h"

/* From best to worst. */
typedef enum Grade {
    GRADE_RIGHT,
    GRADE_SLIP, /* right but for white space */
    GRADE_WRONG
} Grade;

/* The first wrong case, or else the first white-space slip. */
typedef struct Verdict {
    Grade grade;
    uint64_t cases;
    const char *at;     /* in the answer */
    char headline[128]; /* "Wrong answer: case 2, row 3, column 4" */
    char cause[LONGEST_MESSAGE];
} Verdict;

/* Solves `input` and judges `answer`. The verdict holds only if the result is GRIDRUN_OK. */
gridrun_result compare(const Request *request, Source *input, gr_text answer, Verdict *verdict);

#endif
