/* What the Cairo module offers. The host decides where each board goes; the module paints it.
 *
 * Lengths are in points in a PDF, in pixels in an SVG, and in one or more pixels in a PNG.
 */
#ifndef ENGINE_RENDER_PICTURE_PAINTER_H
#define ENGINE_RENDER_PICTURE_PAINTER_H

#include "engine/render/draw/board.h"

#include <gridrun/gridrun.h>

typedef enum PictureFormat {
    PICTURE_SVG,
    PICTURE_PNG,
    PICTURE_PDF
} PictureFormat;

typedef struct Size {
    double width, height;
} Size;

/* One file that is being written. Only a PDF can have more than one page. */
typedef struct Surface Surface;

typedef struct Painter {
    Surface *(*open)(PictureFormat format, gridrun_write_fn write, void *context);
    /* The board with its title, caption and legend, at a scale of 1. */
    Size (*measure)(Surface *surface, const Board *board);
    /* `density` is the pixels to a unit of length. Detail that is finer is left out in every
     * format, so the page's size in pixels bounds the memory. */
    void (*begin_page)(Surface *surface, Size size, double density);
    void (*paint)(Surface *surface, const Board *board, double left, double top, double scale);
    /* Adds a line at the foot of the page. Returns NULL, or why the file cannot be made. */
    const char *(*end_page)(Surface *surface, const char *footer);
    /* Writes the rest of the file, and frees the surface. Returns NULL, or the cause of failure. */
    const char *(*close)(Surface *surface);
} Painter;

/* The margin that a page needs at its foot, if it has a footer. */
#define FOOTER_HEIGHT 48.0

#define PAINTER_MODULE "picture"
#define PAINTER_SYMBOL "gridrun_painter"
GR_EXPORT extern const Painter gridrun_painter;

#endif
