/* The one pass that the host makes over clean text: it counts the lines, and sees that all is
 * plain. */
#ifndef ENGINE_INPUT_NEWLINES_H
#define ENGINE_INPUT_NEWLINES_H

#include <gridrun/simd.h>
#include <stdbool.h>

typedef struct Newlines {
    size_t count;
    bool plain; /* only tabs, newlines and ASCII from the space on, without the suspect byte */
} Newlines;

typedef Newlines NewlineKernel(const char *bytes, size_t length, char suspect);
GR_SIMD_DECLARE(NewlineKernel, newline_kernel);

/* `suspect` is one more byte that is not plain, or NUL. */
static inline Newlines newlines_count(int32_t simd, const char *bytes, size_t length, char suspect)
{
    return GR_SIMD_CHOOSE(simd, newline_kernel)(bytes, length, suspect);
}

#endif
