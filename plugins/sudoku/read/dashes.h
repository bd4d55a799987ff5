/* Grids in which `-` marks an empty cell, so that a rule looks just like an empty row. */
#ifndef SUDOKU_READ_DASHES_H
#define SUDOKU_READ_DASHES_H

#include "grid.h"

/* Whether the text starts with such a grid, of the item's size, that has a rule between all its
 * bands and ends at a gap or above another like it. If so, sets `rows` and the item's end. */
enum doubt dashes_gather_rows(struct source grid, struct line *rows, struct item *item);

#endif
