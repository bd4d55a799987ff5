/* The module's table: a Cairo surface for each format. */
#include "figure.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

enum {
    FOOTER_SIZE = 10,
    WRITE_BYTES = 64 << 10
};

struct Paper {
    PictureFormat format;
    gridrun_write_fn write;
    void *context;
    GString *unwritten; /* Cairo writes a few bytes at a time */

    cairo_t *ruler;
    cairo_surface_t *surface; /* from the first page on */
    cairo_t *page;            /* while one is open */
    Size size;
    double density;
};

static void flush(Paper *paper)
{
    paper->write(paper->context, paper->unwritten->str, paper->unwritten->len);
    g_string_truncate(paper->unwritten, 0);
}

static cairo_status_t collect(void *context, const unsigned char *bytes, unsigned length)
{
    Paper *paper = context;
    for (unsigned done = 0; done < length; done += WRITE_BYTES) {
        g_string_append_len(paper->unwritten, (const char *)bytes + done,
                            MIN(length - done, WRITE_BYTES));
        if (paper->unwritten->len >= WRITE_BYTES)
            flush(paper);
    }
    return CAIRO_STATUS_SUCCESS;
}

static Paper *open_paper(PictureFormat format, gridrun_write_fn write, void *context)
{
    g_autoptr(cairo_surface_t) scrap = cairo_image_surface_create(CAIRO_FORMAT_A8, 0, 0);
    Paper *paper = g_new(Paper, 1);
    *paper = (Paper){.format = format,
                     .write = write,
                     .context = context,
                     .unwritten = g_string_new(NULL),
                     .ruler = brush_new(scrap)};
    return paper;
}

static Size measure(Paper *paper, const Board *board)
{
    return figure_measure(paper->ruler, board);
}

static cairo_surface_t *new_surface(Paper *paper)
{
    const Size size = paper->size;
    if (paper->format == PICTURE_PNG)
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24,
                                          (int)ceil(size.width * paper->density),
                                          (int)ceil(size.height * paper->density));
    if (paper->format == PICTURE_SVG) {
        cairo_surface_t *svg =
            cairo_svg_surface_create_for_stream(collect, paper, size.width, size.height);
        cairo_svg_surface_set_document_unit(svg, CAIRO_SVG_UNIT_PX);
        return svg;
    }
    cairo_surface_t *pdf =
        cairo_pdf_surface_create_for_stream(collect, paper, size.width, size.height);
    if (!cairo_surface_status(pdf)) {
        cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATOR, PACKAGE_STRING);
        /* Without a date, equal input gives an equal file. */
        cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATE_DATE, "");
    }
    return pdf;
}

static void begin_page(Paper *paper, Size size, double density)
{
    paper->size = size;
    paper->density = density;
    if (paper->surface)
        cairo_pdf_surface_set_size(paper->surface, size.width, size.height);
    else
        paper->surface = new_surface(paper);
    paper->page = brush_new(paper->surface);
    if (paper->format == PICTURE_PNG)
        cairo_scale(paper->page, density, density);
    if (paper->format != PICTURE_PDF) {
        brush_colour(paper->page, PAPER_COLOUR);
        cairo_paint(paper->page);
    }
}

static void paint(Paper *paper, const Board *board, double left, double top, double scale)
{
    cairo_save(paper->page);
    cairo_translate(paper->page, left, top);
    cairo_scale(paper->page, scale, scale);
    figure_paint(paper->page, board, paper->density * scale);
    cairo_restore(paper->page);
}

static const char *cause_of(cairo_status_t status)
{
    return status ? cairo_status_to_string(status) : NULL;
}

static const char *end_page(Paper *paper, const char *footer)
{
    g_autoptr(cairo_t) page = g_steal_pointer(&paper->page);
    if (footer) {
        brush_font(page, FOOTER_SIZE, false);
        brush_colour(page, FAINT_INK_COLOUR);
        brush_text(page, (paper->size.width - brush_text_width(page, footer)) / 2,
                   paper->size.height - 0.6 * FOOTER_HEIGHT, footer);
    }
    if (paper->format == PICTURE_PDF)
        cairo_show_page(page);
    cairo_status_t status = cairo_status(page) ? cairo_status(page) : cairo_status(paper->ruler);
    if (!status && paper->format == PICTURE_PNG)
        status = cairo_surface_write_to_png_stream(paper->surface, collect, paper);
    flush(paper);
    return cause_of(status);
}

static const char *close_paper(Paper *paper)
{
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    cairo_destroy(paper->page);
    cairo_destroy(paper->ruler);
    if (paper->surface) {
        cairo_surface_finish(paper->surface);
        status = cairo_surface_status(paper->surface);
        cairo_surface_destroy(paper->surface);
    }
    flush(paper);
    g_string_free(paper->unwritten, TRUE);
    g_free(paper);
    return cause_of(status);
}

const Painter gridrun_painter = {
    .open = open_paper,
    .measure = measure,
    .begin_page = begin_page,
    .paint = paint,
    .end_page = end_page,
    .close = close_paper,
};
