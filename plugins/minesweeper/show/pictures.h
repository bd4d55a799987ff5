/* What the results look like, for the host to draw. */
#ifndef MINESWEEPER_SHOW_PICTURES_H
#define MINESWEEPER_SHOW_PICTURES_H

#include <gridrun/ext/draw.h>

/* The familiar board, for a solved job that holds a field. */
void draw_field(gr_task *task, const gr_canvas *canvas);

/* A heat map with the safe cells and the best guess, for a solved job that holds a position. */
void draw_position(gr_task *task, const gr_canvas *canvas);

/* A hundred games, of which the share `rate` is won. */
void draw_win_rate(gr_task *task, const gr_canvas *canvas, double rate, const char *caption);

#endif
