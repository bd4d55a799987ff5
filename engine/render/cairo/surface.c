/* The module's table: a Cairo surface for each format. */
#include "paint.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

enum {
    WRITE_BYTES = 64 << 10
};

struct Surface {
    PictureSetup setup;
    gridrun_write_fn write;
    void *context;
    GString *unwritten; /* Cairo writes a few bytes at a time */

    Fonts *fonts;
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

static Surface *open_surface(PictureSetup setup, gridrun_write_fn write, void *context)
{
    g_autoptr(cairo_surface_t) empty = cairo_image_surface_create(CAIRO_FORMAT_A8, 0, 0);
    Surface *surface = g_new(Surface, 1);
    *surface = (Surface){.setup = setup,
                         .write = write,
                         .context = context,
                         .unwritten = g_string_new(NULL),
                         .fonts = fonts_new()};
    surface->measuring = new_context(empty, surface->fonts);
    return surface;
}

static Size measure(Surface *surface, const Board *board)
{
    return figure_measure(surface->measuring, board);
}

static char **wrap(Surface *surface, Font font, double width, const char *text)
{
    set_font(surface->measuring, font.size, font.is_bold);
    return wrap_text(surface->measuring, width, text);
}

static cairo_surface_t *new_target(Surface *surface)
{
    const Size size = surface->size;
    if (surface->setup.format == PICTURE_PNG)
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24,
                                          (int)ceil(size.width * surface->density),
                                          (int)ceil(size.height * surface->density));
    if (surface->setup.format == PICTURE_SVG) {
        cairo_surface_t *svg =
            cairo_svg_surface_create_for_stream(collect, surface, size.width, size.height);
        cairo_svg_surface_set_document_unit(svg, CAIRO_SVG_UNIT_PX);
        return svg;
    }
    cairo_surface_t *pdf =
        cairo_pdf_surface_create_for_stream(collect, surface, size.width, size.height);
    if (!cairo_surface_status(pdf)) {
        cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATOR, PACKAGE_STRING);
        if (surface->setup.title)
            cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE, surface->setup.title);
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
    surface->page = new_context(surface->target, surface->fonts);
    if (surface->setup.is_monochrome)
        set_monochrome(surface->page);
    if (surface->setup.format == PICTURE_PNG)
        cairo_scale(surface->page, density, density);
    if (surface->setup.format != PICTURE_PDF) {
        set_colour(surface->page, GR_WHITE);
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

static double write_line(Surface *surface, Font font, double x, double top, double anchor,
                         const char *line)
{
    set_font(surface->page, font.size, font.is_bold);
    set_colour(surface->page, GR_BLACK);
    const double width = text_width(surface->page, line);
    show_text(surface->page, x - anchor * width, top + LINE_HEIGHT / 2 * font.size, line);
    return width;
}

static const char *missing(const Surface *surface)
{
    return fonts_missing(surface->fonts);
}

static const char *cause_of(cairo_status_t status)
{
    return status ? cairo_status_to_string(status) : NULL;
}

static const char *end_page(Surface *surface)
{
    g_autoptr(cairo_t) page = g_steal_pointer(&surface->page);
    if (surface->setup.format == PICTURE_PDF)
        cairo_show_page(page);
    cairo_status_t status =
        cairo_status(page) ? cairo_status(page) : cairo_status(surface->measuring);
    if (!status && surface->setup.format == PICTURE_PNG)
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
    fonts_free(surface->fonts);
    flush(surface);
    g_string_free(surface->unwritten, TRUE);
    g_free(surface);
    return cause_of(status);
}

const Painter gridrun_painter = {
    .open = open_surface,
    .measure = measure,
    .wrap = wrap,
    .begin_page = begin_page,
    .paint = paint,
    .write = write_line,
    .end_page = end_page,
    .missing = missing,
    .close = close_surface,
};
