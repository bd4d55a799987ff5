/* The loops over a field's text that are compiled once for each vector level.
 *
 * Text is clean if each row is exactly its columns of '.' or '*', and then '\n'. The loops read,
 * and write, up to HINTS_PADDING bytes beyond their text; what lies there does not matter.
 */
#ifndef MINESWEEPER_HINTS_KERNEL_H
#define MINESWEEPER_HINTS_KERNEL_H

#include <gridrun/simd.h>
#include <stdbool.h>

enum {
    HINTS_PADDING = 64
};

typedef struct HintKernel {
    bool (*is_clean)(const char *text, size_t rows, size_t columns);

    /* Writes the hints of `length` bytes of clean rows. `above` and `below` are as long, and hold
     * each row's neighbour in the same place, or are NULL at the field's edge. */
    void (*write)(const char *above, const char *text, const char *below, size_t length,
                  char *hints);
} HintKernel;

GR_SIMD_DECLARE(const HintKernel, hint_kernel);

#endif
