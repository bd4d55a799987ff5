/* The bit-sliced search, which kernel.c compiles to once for each vector level. */
#ifndef SUDOKU_SEARCH_SLICED_KERNEL_H
#define SUDOKU_SEARCH_SLICED_KERNEL_H

#include "../request.h"

#include <gridrun/simd.h>

/* Working memory, which only the kernel that made it can use. */
typedef struct sliced_memory sliced_memory;

typedef struct sliced_kernel {
    sliced_memory *(*new_memory)(void); /* NULL when out of memory */
    void (*free_memory)(sliced_memory *memory);

    /* Answers the request for each puzzle that it does not mark as abandoned. */
    sudoku_search_status (*search)(sliced_memory *memory, const search_request *request);

    /* Answers a request for least solutions, but marks the puzzles that take long as untouched. */
    sudoku_search_status (*walk_in_order)(const search_request *request);

    /* As sudoku_search_clean_lines. */
    size_t (*clean_lines)(const char *text, size_t size);
} sliced_kernel;

GR_SIMD_DECLARE(const sliced_kernel, sliced);

#endif
