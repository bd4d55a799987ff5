/* What programs save below a 9x9 grid: the digits that its player has entered. */
#ifndef SUDOKU_READ_PROGRESS_H
#define SUDOKU_READ_PROGRESS_H

#include "grid.h"

/* Whether the line is one of the moves that Simple Sudoku saves. */
bool progress_is_move(gr_text line);

/* Extends an item that is a grid over the progress below it in `source`. Pencil marks count in any
 * case, if they are at hand. Mere entries count only if they are `wanted`, and are then waited for.
 */
void progress_read(struct source source, bool wanted, struct item *item);

#endif
