/* The hints of a band of rows: a whole field, or one piece of a field too large for memory.
 *
 * A row's hints need the row below it. So a piece that is not the last leaves its final row
 * unanswered, and the next piece begins by answering it.
 */
#ifndef MINESWEEPER_HINTS_BAND_H
#define MINESWEEPER_HINTS_BAND_H

#include "kernel.h"

/* All its text is clean and padded, as the kernel needs. */
struct band {
    size_t columns;
    const char *above_held; /* the row above `held`, or NULL */
    const char *held;       /* the row that the last piece left unanswered, or NULL */
    const char *text;
    size_t rows; /* of `text`; at least 1 */
    bool ends_field;
};

/* The kernel for a vector level: 0 portable, 1 AVX2, 2 AVX-512. */
const struct hint_kernel *hint_kernel_for(int level);

static inline size_t band_answered_rows(const struct band *band)
{
    return (band->held != NULL) + band->rows - !band->ends_field;
}

/* Writes those rows' hints, each with its '\n'. `hints` must be padded too. */
void band_write_hints(const struct band *band, const struct hint_kernel *kernel, char *hints);

#endif
