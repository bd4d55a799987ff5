/* The lines between a board's cells. The board's top left corner is at the origin. */
#ifndef ENGINE_RENDER_CAIRO_LINES_H
#define ENGINE_RENDER_CAIRO_LINES_H

#include "brush.h"

#include "engine/render/picture/painter.h"

/* Thin, between all cells. */
void lines_paint_rules(cairo_t *cr, const Board *board, Size cell);
/* Dashed, inside each cage. */
void lines_paint_cages(cairo_t *cr, const Board *board, Size cell);
/* Thick, between regions and round the board; a board of one region has a thin frame. */
void lines_paint_walls(cairo_t *cr, const Board *board, Size cell);
/* Bright, round each group of outlined cells. */
void lines_paint_outlines(cairo_t *cr, const Board *board, Size cell);

#endif
