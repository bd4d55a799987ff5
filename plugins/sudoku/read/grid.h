/* Puzzles that are written a row a line. */
#ifndef SUDOKU_READ_GRID_H
#define SUDOKU_READ_GRID_H

#include "item.h"
#include "line.h"

/* Takes lines off `rest` up to the next that is neither blank nor a ruling. */
bool grid_next_line(gr_text *rest, struct line *line);

/* Whether the first line, a filler or a spreadsheet's row with one number, starts a grid. */
enum reply grid_starts_here(struct source source);

/* Whether the first line, which looks like a row, holds the labels of a 9x9's columns. The item
 * gets a warning if that is only likely. */
enum reply grid_has_heading(struct source source, struct item *item);

/* Reads the grid that starts at the first line. If the item's rules have a side, that is its size.
 * Otherwise the first rows decide, and the rules are set. A lone row below the grid is a row too
 * many if a gap follows it, and with `may_be_last` also if the input ends there. */
void grid_read(struct source source, bool may_be_last, struct item *item);

#endif
