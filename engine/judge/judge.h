/* The commands for contest problems, built on a plugin's gr_contest. They are part of the program,
 * but use the library's internals, because they call single slots of a plugin, which the public
 * interface cannot. Each writes its verdict to `sink`, and reports the causes as messages. */
#ifndef ENGINE_JUDGE_JUDGE_H
#define ENGINE_JUDGE_JUDGE_H

#include "engine/pipeline/pipeline.h"

/* What a command found. Those of one command run from best to worst. */
typedef enum Grade {
    GRADE_NONE, /* it came to no verdict, by a fault of the jury's files, the usage or the plugin */
    GRADE_RIGHT,
    GRADE_SLIP, /* right but for white space */
    GRADE_WRONG,
    GRADE_NOT_TEXT, /* the answer cannot be read as text */
    GRADE_MISSING,  /* the answer's file cannot be opened */
    GRADE_INVALID   /* a test file breaks the statement */
} Grade;

typedef struct Judge {
    Request request;
    Sink *sink;
    bool as_json;      /* the verdict is a line of JSON */
    bool ignore_space; /* answers are compared token by token */
    Grade grade;       /* set by --check and --validate */
} Judge;

/* --validate */
gridrun_result judge_validate(Judge *judge, Source *const *sources, size_t count);
/* --generate N --judge */
gridrun_result judge_write_test(const Judge *judge);
/* --check ANSWER INPUT */
gridrun_result judge_check(Judge *judge, Source *answer, Source *input);
/* --stress PROGRAM. The request's timeout is the program's, and `generate` the number of tests.
 * `files` is the "IN,OUT" of --files, or NULL. */
gridrun_result judge_stress(const Judge *judge, const char *program, const char *files);
/* --package FOLDER */
gridrun_result judge_package(const Judge *judge, const char *path);

/* The exit status under --protocol, "kattis" or "testlib", of a process that ends with `result`. */
int judge_exit_status(const char *protocol, Grade grade, gridrun_result result);

#endif
