/* Game IDs from Simon Tatham's Mines: WIDTHxHEIGHT[nMINES][a]:[X,Y,][m|u]HEX. */
#ifndef MINESWEEPER_READ_TATHAM_H
#define MINESWEEPER_READ_TATHAM_H

#include "reader.h"

/* Whether a line is meant as an ID, sound or not. */
bool tatham_looks_like_id(gr_text line);

/* Whether it is surely an ID of Mines, and of no other puzzle. */
bool tatham_recognise(gr_text line);

/* Reads such a line, which has been peeked at, as a field. */
gr_status read_game_id(gr_task *task, Reader *reader, gr_text line, Case *input);

#endif
