/* A board with its title above, and its caption and legend below. */
#ifndef ENGINE_RENDER_CAIRO_FIGURE_H
#define ENGINE_RENDER_CAIRO_FIGURE_H

#include "brush.h"

#include "engine/render/picture/painter.h"

/* It scribbles on `ruler`. */
Size figure_measure(cairo_t *ruler, const Board *board);
/* At the origin. `density` is the pixels to a unit of length. */
void figure_paint(cairo_t *cr, const Board *board, double density);

#endif
