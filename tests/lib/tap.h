/* TAP for tests written in C. A test makes its checks from one thread and one source file, and
 * returns tap_done() from main. A failed check does not stop the ones after it. */
#ifndef GRIDRUN_TESTS_TAP_H
#define GRIDRUN_TESTS_TAP_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define TAP_PRINTF(index) __attribute__((format(printf, index, (index) + 1)))

static int tap_count;
static int tap_failures;

/* Each line is flushed, so that the log of a test that crashes shows how far it came. */
static inline void tap_end_line(void)
{
    putchar('\n');
    fflush(stdout);
}

/* Writes a one-line comment in the log. */
TAP_PRINTF(1) static inline void tap_note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("# ", stdout);
    vprintf(format, arguments);
    va_end(arguments);
    tap_end_line();
}

/* Reports one check, named by the format. Returns `passed`. */
TAP_PRINTF(2) static inline bool tap_check(bool passed, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tap_failures += !passed;
    printf("%s %d - ", passed ? "ok" : "not ok", ++tap_count);
    vprintf(format, arguments);
    va_end(arguments);
    tap_end_line();
    return passed;
}

static inline bool tap_equal(long long actual, long long expected, const char *name)
{
    bool passed = tap_check(actual == expected, "%s", name);
    if (!passed)
        tap_note("expected %lld, got %lld", expected, actual);
    return passed;
}

static inline bool tap_equal_text(const char *actual, const char *expected, const char *name)
{
    bool passed = tap_check(actual && strcmp(actual, expected) == 0, "%s", name);
    if (!passed)
        tap_note("expected \"%s\", got \"%s\"", expected, actual ? actual : "(null)");
    return passed;
}

static inline void tap_skip(const char *name, const char *reason)
{
    printf("ok %d - %s # SKIP %s", ++tap_count, name, reason);
    tap_end_line();
}

/* Prints the plan. Returns the test's exit status. */
static inline int tap_done(void)
{
    printf("1..%d", tap_count);
    tap_end_line();
    return tap_failures > 0;
}

/* How many vector paths this build can run here: level 0 is portable, 1 avx2 and 2 avx512. */
static inline int tap_simd_level_count(void)
{
#ifdef HAVE_X86_64
    if (__builtin_cpu_supports("avx512vl"))
        return 3;
    if (__builtin_cpu_supports("avx2"))
        return 2;
#endif
    return 1;
}

static inline const char *tap_simd_level_name(int level)
{
    static const char *const names[] = {"portable", "avx2", "avx512"};
    return names[level];
}

#endif
