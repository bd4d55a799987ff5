/* The exercise's format: the number of rows, the number of columns, and the heights. */
#ifndef BUILDINGS_READ_PLAIN_H
#define BUILDINGS_READ_PLAIN_H

#include "heights.h"

/* How the latest grid was laid out. Nothing marks the end of a grid, so only the layout tells
 * whether further numbers start another grid or are surplus heights. */
typedef struct PlainLayout {
    uint64_t header_words; /* on the line where the header starts; 0 before the first grid */
    uint64_t words_left;   /* on the line where the grid ended, if further grids stand there */
    bool has_row_lines;    /* did its first line of heights hold just one row? */
} PlainLayout;

/* Reads the next header, or returns GR_END. `grid` holds the previous one on entry. */
gr_status plain_begin(gr_task *task, PlainLayout *layout, Frame *grid, HeightSyntax *syntax);

/* Checks the rest of the line after the last height, which `cut` holds. */
gr_status plain_end(gr_task *task, PlainLayout *layout, const Frame *grid, const HeightText *cut);

/* After an error, skips to the next line that could be a header, or returns GR_END. */
gr_status plain_recover(gr_task *task, PlainLayout *layout);

/* Does `text`, which may stop anywhere, look like this format? */
bool plain_recognise(gr_text text);

#endif
