/* The hints of a field: each safe cell's number of neighbouring mines. */
#ifndef MINESWEEPER_HINTS_KERNEL_H
#define MINESWEEPER_HINTS_KERNEL_H

#include <stdbool.h>
#include <stddef.h>

/* Writes the hints of `rows` rows of `text` to `hints`, and says whether the text was clean: each
 * row exactly `columns` of '.' or '*', then '\n'. If it was not, the hints mean nothing.
 *
 * Both buffers hold rows * (columns + 1) bytes and must not overlap. No other byte is touched. */
typedef bool hint_kernel(const char *text, size_t rows, size_t columns, char *hints);

hint_kernel hint_kernel_portable;
hint_kernel hint_kernel_avx2;
hint_kernel hint_kernel_avx512;

/* The kernel for a vector level: 0 portable, 1 AVX2, 2 AVX-512. */
hint_kernel *hint_kernel_for(int level);

#endif
