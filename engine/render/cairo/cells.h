/* A board's cells and labels, with the top left corner at the origin. */
#ifndef ENGINE_RENDER_CAIRO_CELLS_H
#define ENGINE_RENDER_CAIRO_CELLS_H

#include "brush.h"

#include "engine/render/picture/painter.h"

/* The room that they take. */
Size cells_measure(const Board *board);
/* `density` is the pixels to a unit of length. Cells too small to read become an image. */
void cells_paint(cairo_t *cr, const Board *board, double density);

#endif
