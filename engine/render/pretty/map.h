/* A board in a terminal as patches of colour, scaled down to fit, with its labels. */
#ifndef ENGINE_RENDER_PRETTY_MAP_H
#define ENGINE_RENDER_PRETTY_MAP_H

#include "terminal.h"

#include "engine/render/draw/board.h"

/* Returns how many of the plugin's cells go into one patch, each way. */
uint64_t map_write(Terminal *terminal, const Board *board, int width);
/* One cell alone, for a legend. Returns its width. */
int map_write_sample(Terminal *terminal, const Cell *cell);

#endif
