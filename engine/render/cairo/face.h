/* What is inside one cell. */
#ifndef ENGINE_RENDER_CAIRO_FACE_H
#define ENGINE_RENDER_CAIRO_FACE_H

#include "brush.h"

#include "engine/render/draw/board.h"

/* The bevel of a raised cell, the icon, the text and the note; not the fill. */
void face_paint(cairo_t *cr, const Board *board, const Cell *cell, Box box);

#endif
