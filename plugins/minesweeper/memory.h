/* Memory for a task. */
#ifndef MINESWEEPER_MEMORY_H
#define MINESWEEPER_MEMORY_H

#include "hints/kernel.h"

#include <gridrun/plugin.h>

/* Room for rows of text and their line ends, padded for the hint kernel. NULL as from gr_alloc. */
static inline char *allocate_rows(gr_task *task, size_t rows, size_t columns)
{
    char *memory = gr_alloc_raw(task, rows * (columns + 1) + 2 * (size_t)HINTS_PADDING, 1);

    return memory ? memory + HINTS_PADDING : NULL;
}

#endif
