/* The hints of a band of rows: a whole field, or one piece of a field too large for memory.
 *
 * A row's hints need the row below it. So a piece that is not the last leaves its final row
 * unanswered, and the next piece begins by answering it.
 */
#ifndef MINESWEEPER_HINTS_BAND_H
#define MINESWEEPER_HINTS_BAND_H

#include "kernel.h"

/* All its text is clean and padded, as the kernel needs. */
typedef struct Band {
    size_t columns;
    const char *above_held; /* the row above `held`, or NULL */
    const char *held;       /* the row that the last piece left unanswered, or NULL */
    const char *text;
    size_t rows; /* of `text`; at least 1 */
    bool ends_field;
} Band;

/* A cell as users name it, from 1,1. 0,0 is none. */
typedef struct Cell {
    int32_t row, column;
} Cell;

/* A field, or one piece of it. */
typedef struct Field {
    Band band;
    uint64_t rows;      /* of the whole field */
    uint64_t first_row; /* the first that this piece answers, from 0 */
    Cell start;         /* the first click, where that is known */
} Field;

static inline Field whole_field(const char *text, size_t rows, size_t columns)
{
    return (Field){.band = {.columns = columns, .text = text, .rows = rows, .ends_field = true},
                   .rows = rows};
}

/* Room for rows of text and their line ends, padded for the kernel. NULL as from gr_alloc. */
static inline char *allocate_rows(gr_task *task, size_t rows, size_t columns)
{
    char *memory = gr_alloc_raw(task, rows * (columns + 1) + 2 * (size_t)HINTS_PADDING, 1);

    return memory ? memory + HINTS_PADDING : NULL;
}

static inline size_t band_answered_rows(const Band *band)
{
    return (band->held != NULL) + band->rows - !band->ends_field;
}

/* Writes those rows' hints, each with its '\n'. `hints` must be padded too. */
void band_write_hints(const Band *band, const HintKernel *kernel, char *hints);

#endif
