/* Compares an answer with the plugin's own, case by case. */
#ifndef ENGINE_JUDGE_COMPARE_H
#define ENGINE_JUDGE_COMPARE_H

#include "document.h"
#include "judge.h"

/* The first wrong case, or else the first white-space slip. */
typedef struct Verdict {
    Grade grade;
    uint64_t cases;
    uint64_t number, row, column; /* the case, and the place in it; each 0 if there is none */
    const char *at;               /* in the answer */
    char headline[128];           /* "Wrong answer: case 2, row 3, column 4" */
    char cause[LONGEST_MESSAGE];
} Verdict;

/* Solves `input` and judges `answer`. The verdict holds only if the result is GRIDRUN_OK. */
gridrun_result compare(const Judge *judge, Source *input, gr_text answer, Verdict *verdict);

/* For a verdict as JSON: the word for an answer's grade, and the fields that follow it. */
const char *compare_grade_name(Grade grade);
void compare_describe(const Verdict *verdict, gr_text answer, Buffer *json);

#endif
