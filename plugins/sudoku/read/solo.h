/* Game IDs of Solo, from Simon Tatham's Portable Puzzle Collection. */
#ifndef SUDOKU_READ_SOLO_H
#define SUDOKU_READ_SOLO_H

#include "item.h"

/* If the text holds a game ID, narrows the text to it. */
bool solo_find(gr_text *text);

/* Makes the item a puzzle or a mistake, from what solo_find found. */
bool solo_read(gr_text id, struct item *item);

#endif
