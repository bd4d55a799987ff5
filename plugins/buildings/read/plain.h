/* The exercise's format: the number of rows, the number of columns, and the heights. */
#ifndef BUILDINGS_READ_PLAIN_H
#define BUILDINGS_READ_PLAIN_H

#include "heights.h"

/* How the latest grid was laid out. Nothing marks the end of a grid, so this is all there is to
 * tell the start of another from heights too many. */
typedef struct plain_layout {
    uint64_t header_words; /* on the line where the header starts; 0 before the first grid */
    uint64_t words_left;   /* on the line where the grid ended, if further grids stand there */
    bool has_row_lines;    /* did its first line of heights hold just one row? */
} plain_layout;

/* Reads the next header, or returns GR_END. `grid` holds the previous one on entry. */
gr_status plain_begin(gr_task *task, plain_layout *layout, frame *grid, height_syntax *syntax);

/* Checks the rest of the line after the last height, which `cut` holds. */
gr_status plain_end(gr_task *task, plain_layout *layout, const frame *grid, const height_text *cut);

/* After an error, skips to the next line that could be a header, or returns GR_END. */
gr_status plain_recover(gr_task *task, plain_layout *layout);

/* Does `text`, which may stop anywhere, look like this format? */
bool plain_recognise(gr_text text);

#endif
