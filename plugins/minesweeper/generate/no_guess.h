/* Makes fields that can be finished from the start cell by logic alone. */
#ifndef MINESWEEPER_GENERATE_NO_GUESS_H
#define MINESWEEPER_GENERATE_NO_GUESS_H

#include "board.h"
#include "sweep.h"

/* As board_deal(), but the field needs no guess. It starts with an opening wherever one is found,
 * and always if `opening` is set. `sweep` is working memory of the board's size.
 *
 * False if none is found within a limit of work, which is counted and not timed, or if the sweep
 * is cancelled. */
bool no_guess_deal(const Board *board, bool opening, gr_random *random, Sweep *sweep, char *text);

#endif
