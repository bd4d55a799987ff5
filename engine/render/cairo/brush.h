/* Colours and text on a Cairo context. */
#ifndef ENGINE_RENDER_CAIRO_BRUSH_H
#define ENGINE_RENDER_CAIRO_BRUSH_H

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

enum {
    FAINT_INK_COLOUR = 0x57606a
};

typedef struct Box {
    double left, top, width, height;
} Box;

/* A context on which text has the same measures at every scale and on every kind of surface. */
cairo_t *brush_new(cairo_surface_t *surface);

void brush_colour(cairo_t *cr, uint32_t colour);
void brush_tint(cairo_t *cr, uint32_t colour, double opacity);
void brush_fill_box(cairo_t *cr, Box box, uint32_t colour);
/* Adds to the path. */
void brush_rounded_box(cairo_t *cr, Box box, double radius);

void brush_font(cairo_t *cr, double size, bool bold);
double brush_text_width(cairo_t *cr, const char *text);
/* `middle` is half way up a digit. */
void brush_text(cairo_t *cr, double left, double middle, const char *text);
/* Breaks the text into lines that fit `width`, and returns their height. */
double brush_paragraph(cairo_t *cr, double top, double width, const char *text);

#endif
