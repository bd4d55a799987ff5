/* The module's table: a Cairo surface for each format. */
#include "paint.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

enum {
    FOOTER_SIZE = 10,
    WRITE_BYTES = 64 << 10
};

struct Surface {
    PictureFormat format;
    gridrun_write_fn write;
    void *context;
    GString *unwritten; /* Cairo writes a few bytes at a time */

    cairo_t *measuring;
    cairo_surface_t *target; /* from the first page on */
    cairo_t *page;           /* while one is open */
    Size size;
    double density;
};

static void flush(Surface *surface)
{
    surface->write(surface->context, surface->unwritten->str, surface->unwritten->len);
    g_string_truncate(surface->unwritten, 0);
}

static cairo_status_t collect(void *context, const unsigned char *bytes, unsigned length)
{
    Surface *surface = context;
    for (unsigned done = 0; done < length; done += WRITE_BYTES) {
        g_string_append_len(surface->unwritten, (const char *)bytes + done,
                            MIN(length - done, WRITE_BYTES));
        if (surface->unwritten->len >= WRITE_BYTES)
            flush(surface);
    }
    return CAIRO_STATUS_SUCCESS;
}

static Surface *open_surface(PictureFormat format, gridrun_write_fn write, void *context)
{
    g_autoptr(cairo_surface_t) empty = cairo_image_surface_create(CAIRO_FORMAT_A8, 0, 0);
    Surface *surface = g_new(Surface, 1);
    *surface = (Surface){.format = format,
                         .write = write,
                         .context = context,
                         .unwritten = g_string_new(NULL),
                         .measuring = new_context(empty)};
    return surface;
}

static Size measure(Surface *surface, const Board *board)
{
    return figure_measure(surface->measuring, board);
}

static cairo_surface_t *new_target(Surface *surface)
{
    const Size size = surface->size;
    if (surface->format == PICTURE_PNG)
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24,
                                          (int)ceil(size.width * surface->density),
                                          (int)ceil(size.height * surface->density));
    if (surface->format == PICTURE_SVG) {
        cairo_surface_t *svg =
            cairo_svg_surface_create_for_stream(collect, surface, size.width, size.height);
        cairo_svg_surface_set_document_unit(svg, CAIRO_SVG_UNIT_PX);
        return svg;
    }
    cairo_surface_t *pdf =
        cairo_pdf_surface_create_for_stream(collect, surface, size.width, size.height);
    if (!cairo_surface_status(pdf)) {
        cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATOR, PACKAGE_STRING);
        /* The date is left out, so that equal input gives an equal file. */
        cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATE_DATE, "");
    }
    return pdf;
}

static void begin_page(Surface *surface, Size size, double density)
{
    surface->size = size;
    surface->density = density;
    if (surface->target)
        cairo_pdf_surface_set_size(surface->target, size.width, size.height);
    else
        surface->target = new_target(surface);
    surface->page = new_context(surface->target);
    if (surface->format == PICTURE_PNG)
        cairo_scale(surface->page, density, density);
    if (surface->format != PICTURE_PDF) {
        set_colour(surface->page, WHITE);
        cairo_paint(surface->page);
    }
}

static void paint(Surface *surface, const Board *board, double left, double top, double scale)
{
    cairo_save(surface->page);
    cairo_translate(surface->page, left, top);
    cairo_scale(surface->page, scale, scale);
    figure_paint(surface->page, board, surface->density * scale);
    cairo_restore(surface->page);
}

static const char *cause_of(cairo_status_t status)
{
    return status ? cairo_status_to_string(status) : NULL;
}

static const char *end_page(Surface *surface, const char *footer)
{
    g_autoptr(cairo_t) page = g_steal_pointer(&surface->page);
    if (footer) {
        set_font(page, FOOTER_SIZE, false);
        set_colour(page, FAINT_INK_COLOUR);
        show_text(page, (surface->size.width - text_width(page, footer)) / 2,
                  surface->size.height - 0.6 * FOOTER_HEIGHT, footer);
    }
    if (surface->format == PICTURE_PDF)
        cairo_show_page(page);
    cairo_status_t status =
        cairo_status(page) ? cairo_status(page) : cairo_status(surface->measuring);
    if (!status && surface->format == PICTURE_PNG)
        status = cairo_surface_write_to_png_stream(surface->target, collect, surface);
    flush(surface);
    return cause_of(status);
}

static const char *close_surface(Surface *surface)
{
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    cairo_destroy(surface->page);
    cairo_destroy(surface->measuring);
    if (surface->target) {
        cairo_surface_finish(surface->target);
        status = cairo_surface_status(surface->target);
        cairo_surface_destroy(surface->target);
    }
    flush(surface);
    g_string_free(surface->unwritten, TRUE);
    g_free(surface);
    return cause_of(status);
}

const Painter gridrun_painter = {
    .open = open_surface,
    .measure = measure,
    .begin_page = begin_page,
    .paint = paint,
    .end_page = end_page,
    .close = close_surface,
};
