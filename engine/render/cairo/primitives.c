#include "paint.h"

#include <string.h>

/* Where this is missing, the system's font library picks another. */
#define FONT_FAMILY "DejaVu Sans"

/* As parts of the font's size. */
#define DIGIT_HEIGHT 0.73
#define LINE_HEIGHT 1.4

cairo_t *new_context(cairo_surface_t *surface)
{
    cairo_t *cr = cairo_create(surface);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(cr, options);
    cairo_font_options_destroy(options);
    return cr;
}

void set_translucent_colour(cairo_t *cr, uint32_t colour, double opacity)
{
    cairo_set_source_rgba(cr, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                          (colour & 0xff) / 255.0, opacity);
}

void set_colour(cairo_t *cr, uint32_t colour)
{
    set_translucent_colour(cr, colour, 1);
}

void fill_box(cairo_t *cr, Box box, uint32_t colour)
{
    set_colour(cr, colour);
    cairo_rectangle(cr, box.left, box.top, box.width, box.height);
    cairo_fill(cr);
}

void add_rounded_box(cairo_t *cr, Box box, double radius)
{
    const double left = box.left + radius;
    const double top = box.top + radius;
    const double right = box.left + box.width - radius;
    const double bottom = box.top + box.height - radius;
    cairo_new_sub_path(cr);
    cairo_arc(cr, right, bottom, radius, 0, G_PI_2);
    cairo_arc(cr, left, bottom, radius, G_PI_2, G_PI);
    cairo_arc(cr, left, top, radius, G_PI, 3 * G_PI_2);
    cairo_arc(cr, right, top, radius, 3 * G_PI_2, 2 * G_PI);
    cairo_close_path(cr);
}

void set_font(cairo_t *cr, double size, bool bold)
{
    cairo_select_font_face(cr, FONT_FAMILY, CAIRO_FONT_SLANT_NORMAL,
                           bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cr, size);
}

static double font_size(cairo_t *cr)
{
    cairo_matrix_t matrix;
    cairo_get_font_matrix(cr, &matrix);
    return matrix.yy;
}

double text_width(cairo_t *cr, const char *text)
{
    cairo_text_extents_t extents;
    cairo_text_extents(cr, text, &extents);
    return extents.x_advance;
}

void show_text(cairo_t *cr, double left, double middle, const char *text)
{
    cairo_move_to(cr, left, middle + DIGIT_HEIGHT / 2 * font_size(cr));
    cairo_show_text(cr, text);
    cairo_new_path(cr);
}

/* The first line of the text: up to a line end, or to the last space that fits, or if there is none
 * to the last character that does. */
static char *first_line(cairo_t *cr, double width, const char *text)
{
    char *line = g_strndup(text, strcspn(text, "\n"));
    while (text_width(cr, line) > width) {
        char *space = strrchr(line, ' ');
        char *cut = space ? space : g_utf8_prev_char(line + strlen(line));
        if (cut == line)
            break;
        *cut = '\0';
    }
    return line;
}

double show_paragraph(cairo_t *cr, double top, double width, const char *text)
{
    const double line_height = LINE_HEIGHT * font_size(cr);
    double height = 0;
    while (*text) {
        g_autofree char *line = first_line(cr, width, text);
        show_text(cr, 0, top + height + line_height / 2, line);
        height += line_height;
        text += strlen(line);
        text += *text == ' ' || *text == '\n';
    }
    return height;
}
