/* The one pass that the host makes over clean text. */
#ifndef ENGINE_INPUT_SURVEY_H
#define ENGINE_INPUT_SURVEY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Survey {
    size_t newlines;
    bool plain; /* only tabs, newlines and ASCII from the space on, without the suspect byte */
} Survey;

/* `suspect` is one more byte that is not plain, or NUL. */
Survey survey_portable(const char *bytes, size_t length, char suspect);
Survey survey_avx2(const char *bytes, size_t length, char suspect);

static inline Survey survey(int32_t simd, const char *bytes, size_t length, char suspect)
{
#ifdef HAVE_X86_64
    if (simd > 0)
        return survey_avx2(bytes, length, suspect);
#endif
    (void)simd;
    return survey_portable(bytes, length, suspect);
}

#endif
