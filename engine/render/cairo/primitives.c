#include "paint.h"

static const cairo_user_data_key_t monochrome_key;

void set_monochrome(cairo_t *cr)
{
    cairo_set_user_data(cr, &monochrome_key, cr, NULL);
}

bool is_monochrome(cairo_t *cr)
{
    return cairo_get_user_data(cr, &monochrome_key);
}

void set_translucent_colour(cairo_t *cr, uint32_t colour, double opacity)
{
    if (is_monochrome(cr))
        colour = colour_is_dark(colour) ? 0 : 0x010101 * colour_lightness(colour);
    else if (colour == GR_BLACK)
        colour = 0;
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
