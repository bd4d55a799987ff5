/* Grids in which `-` marks an empty cell, so that a ruling looks just like an empty row. */
#ifndef SUDOKU_READ_DASHES_H
#define SUDOKU_READ_DASHES_H

#include "item.h"
#include "line.h"

/* Whether the text starts with such a grid, of the item's size, that has a ruling between all its
 * bands and ends at a gap or above another like it. If so, sets `rows` and the item's end. */
enum reply dashes_gather_rows(struct source grid, struct line *rows, struct item *item);

#endif
