/* Games of Solo, the sudoku in Simon Tatham's collection. */
#ifndef SUDOKU_READ_SOLO_H
#define SUDOKU_READ_SOLO_H

#include "item.h"

#include <gridrun/ext/tatham.h>

#define SOLO_NAME "solo"

/* As gr_tatham_find, but false for what is more likely a name or a time. */
bool solo_find(gr_text *line, gr_tatham_game *game);

/* The item's game ID is right only if a colon follows the game's parameters. */
bool solo_read(const gr_tatham_game *game, struct item *item);

#endif
