/* What programs save below a 9x9 grid: the digits that its player has entered. */
#ifndef SUDOKU_READ_PROGRESS_H
#define SUDOKU_READ_PROGRESS_H

#include "grid.h"

/* Whether the line starts the top or the bottom of one of Simple Sudoku's frames. */
bool progress_is_frame(gr_text line);

/* Extends an item that is a grid over the progress below it in `source`, and waits for as much text
 * as it takes to tell. Entries without pencil marks count only if they are `wanted`. */
void progress_read(struct source source, bool wanted, struct item *item);

#endif
