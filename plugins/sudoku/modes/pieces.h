/* Shares one long --count between the threads. The puzzle is split into parts, which are grids with
 * more givens, and these are dealt to pieces of the case. `merge` adds up their counts. */
#ifndef SUDOKU_MODES_PIECES_H
#define SUDOKU_MODES_PIECES_H

#include "scratch.h"

/* In parse, after work_start: makes the task the first piece of this classic puzzle, or returns
 * false if the puzzle is not to be cut up. */
bool pieces_start(gr_task *task, const uint8_t *puzzle);
/* Stands in for parse while the case has more pieces. */
gr_status pieces_continue(gr_task *task);
/* The number of solutions in the task's piece, or the limit once the whole puzzle has reached it.
 */
uint64_t pieces_count(Scratch *scratch, const Work *work);
void pieces_free(struct pieces *pieces);

#endif
