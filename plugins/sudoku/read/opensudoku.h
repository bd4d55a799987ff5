/* OpenSudoku's XML, where tags matter and lines do not. */
#ifndef SUDOKU_READ_OPENSUDOKU_H
#define SUDOKU_READ_OPENSUDOKU_H

#include "grid.h"

/* Whether the text starts with the root element, or with any XML's prolog or comment. */
bool opensudoku_starts_here(gr_text text);

/* Reads up to the end of the next tag or comment. `is_open` is whether the root element is. */
void opensudoku_read(struct source source, bool *is_open, struct item *item);

#endif
