/* A board in a terminal with each cell's text, between box lines. */
#ifndef ENGINE_RENDER_PRETTY_TABLE_H
#define ENGINE_RENDER_PRETTY_TABLE_H

#include "terminal.h"

#include "engine/render/draw/board.h"

bool table_fits(const Board *board, int width);
/* A board that is wider than `width` is cut into panels, one below the other. */
void table_write(Terminal *terminal, const Board *board, int width);

#endif
