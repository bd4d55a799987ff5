/* The canonical form of a puzzle. */
#ifndef SUDOKU_GRID_MINLEX_H
#define SUDOKU_GRID_MINLEX_H

#include "rules.h"

/* Writes the least grid, read in row order with 0 for an empty cell, that `grid` turns into by
 * renaming digits, reordering bands, stacks and the lines within them, and, if the boxes are
 * square, transposing. The rules must have boxes and no variant.
 *
 * Returns false if too many arrangements tie to try them all, as in a nearly full 16x16. That never
 * happens up to 9x9. */
bool minlex_form(const struct rules *rules, const uint8_t *grid, uint8_t *least);

#endif
