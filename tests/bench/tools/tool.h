/* What the benchmark's tools share. They are short-lived, so any trouble ends the process. */
#ifndef GRIDRUN_TESTS_BENCH_TOOL_H
#define GRIDRUN_TESTS_BENCH_TOOL_H

#include <err.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define fail(...) errx(EXIT_FAILURE, __VA_ARGS__)

/* Whether the command line is `verb` and exactly `count` more arguments. */
static inline bool is_command(int argc, char **argv, const char *verb, int count)
{
    return argc == count + 2 && strcmp(argv[1], verb) == 0;
}

static inline int positive_number(const char *text)
{
    char *end;
    const long number = strtol(text, &end, 10);
    if (*end || number < 1 || number > INT_MAX)
        fail("'%s' is not a positive number", text);
    return (int)number;
}

static inline void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory)
        fail("out of memory");
    return memory;
}

static inline FILE *open_file(const char *path, const char *mode)
{
    FILE *stream = fopen(path, mode);
    if (!stream)
        err(EXIT_FAILURE, "%s", path);
    return stream;
}

/* What main returns, so that a full disk cannot pass for a short input. */
static inline int finish_output(void)
{
    if (fflush(stdout) != 0 || ferror(stdout))
        fail("cannot write the output");
    return EXIT_SUCCESS;
}

#endif
