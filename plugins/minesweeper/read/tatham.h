/* The games of Simon Tatham's Mines. The host finds them in IDs, links and save files; their
 * description is [X,Y,][m|u]HEX: the first click, whether the mines are masked, and a bit a cell.
 */
#ifndef MINESWEEPER_READ_TATHAM_H
#define MINESWEEPER_READ_TATHAM_H

#include "reader.h"

#define TATHAM_NAME "mines"

/* Whether a game is surely one of Mines, and of no other puzzle. */
bool tatham_is_mines(const gr_tatham_game *game);

/* Makes a field of a game. Its text must lie in the input, or else `at` stands for it. */
gr_status tatham_decode(gr_task *task, const gr_tatham_game *game, const char *at, Case *input);

/* Hides the mines of a bitmap, as the letter m announces. */
void tatham_mask(uint8_t *bitmap, size_t bits);

#endif
