/* The parts of the Cairo module. Each paints with its top left corner at the origin. */
#ifndef ENGINE_RENDER_CAIRO_PAINT_H
#define ENGINE_RENDER_CAIRO_PAINT_H

#include "engine/render/picture/painter.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

typedef struct Box {
    double left, top, width, height;
} Box;

/* ---- primitives.c ---- */

/* The context draws in black, white and grey from now on. Dark colours become black. */
void set_monochrome(cairo_t *cr);
bool is_monochrome(cairo_t *cr);
void set_colour(cairo_t *cr, uint32_t colour);
void set_translucent_colour(cairo_t *cr, uint32_t colour, double opacity);
void fill_box(cairo_t *cr, Box box, uint32_t colour);
void add_rounded_box(cairo_t *cr, Box box, double radius);

/* ---- text.c ---- */

/* The installed fonts, for the characters that the usual one lacks. */
typedef struct Fonts Fonts;

Fonts *fonts_new(void);
void fonts_free(Fonts *fonts);
/* The first few characters that were shown although no font has them, or "". */
const char *fonts_missing(const Fonts *fonts);

/* A context on which text has the same measures at every scale and on every kind of surface. */
cairo_t *new_context(cairo_surface_t *surface, Fonts *fonts);
void set_font(cairo_t *cr, double size, bool bold);
double text_width(cairo_t *cr, const char *text);
/* `middle` is half way up a digit. */
void show_text(cairo_t *cr, double left, double middle, const char *text);
/* Centres the text on a point, and shrinks it if it is wider than `room`. */
void show_centred(cairo_t *cr, double x, double y, double room, const char *text);
/* Breaks the text into lines that fit `width`. */
char **wrap_text(cairo_t *cr, double width, const char *text);
/* Shows those lines, and returns their height. */
double show_paragraph(cairo_t *cr, double top, double width, const char *text);

/* ---- lines.c: the lines between cells ---- */

void lines_paint_thin(cairo_t *cr, const Board *board, Size cell);
void lines_paint_cages(cairo_t *cr, const Board *board, Size cell);
/* Thick lines between regions, and the frame. */
void lines_paint_regions(cairo_t *cr, const Board *board, Size cell);
void lines_paint_dots(cairo_t *cr, const Board *board, Size cell);
void lines_paint_outlines(cairo_t *cr, const Board *board, Size cell);

/* ---- shapes.c, cell.c, grid.c and figure.c. `density` is the pixels to a unit of length. ---- */

/* Shapes are painted in three turns, from the bottom up. */
typedef enum Layer {
    LAYER_UNDER_GRID,
    LAYER_HIGHLIGHTS,
    LAYER_TOP
} Layer;

void shapes_paint(cairo_t *cr, const Board *board, Size cell, Layer layer);
/* Paints what is inside one cell: its bevel, icon, texts and candidates, but not its fill. */
void cell_paint(cairo_t *cr, const Board *board, const Cell *cell, Box box);
/* The grid is a board's cells, shapes and labels. Cells too small to read become an image. */
Size grid_measure(const Board *board);
void grid_paint(cairo_t *cr, const Board *board, double density);
/* The figure is the grid with its title, caption, legend and paragraphs. Measuring paints on
 * `measuring`. */
Size figure_measure(cairo_t *measuring, const Board *board);
void figure_paint(cairo_t *cr, const Board *board, double density);

#endif
