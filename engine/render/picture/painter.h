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

typedef struct Font {
    double size;
    bool is_bold;
} Font;

/* From one line of text to the next, as a part of the font's size. */
#define LINE_HEIGHT 1.4

typedef struct PictureSetup {
    PictureFormat format;
    bool is_monochrome;
    const char *title; /* for a PDF's properties, or NULL; it must outlive the surface */
} PictureSetup;

/* One file that is being written. Only a PDF can have more than one page. */
typedef struct Surface Surface;

typedef struct Painter {
    Surface *(*open)(PictureSetup setup, gridrun_write_fn write, void *context);
    /* The board with all its text, at a scale of 1. */
    Size (*measure)(Surface *surface, const Board *board);
    /* Breaks the text into lines that fit `width`. Free them with g_strfreev. */
    char **(*wrap)(Surface *surface, Font font, double width, const char *text);

    /* `density` is the pixels to a unit of length. Detail that is finer is left out in every
     * format, so the page's size in pixels bounds the memory. */
    void (*begin_page)(Surface *surface, Size size, double density);
    void (*paint)(Surface *surface, const Board *board, double left, double top, double scale);
    /* Writes one line. `x` is its start for an `anchor` of 0, its middle for 0.5, its end for 1.
     * Returns its width. */
    double (*write)(Surface *surface, Font font, double x, double top, double anchor,
                    const char *line);
    /* Returns NULL, or why the file cannot be made. */
    const char *(*end_page)(Surface *surface);

    /* The first few characters so far that no installed font has, or "". */
    const char *(*missing)(const Surface *surface);
    /* Writes the rest of the file, and frees the surface. Returns as end_page does. */
    const char *(*close)(Surface *surface);
} Painter;

#define PAINTER_MODULE "picture"
#define PAINTER_SYMBOL "gridrun_painter"
GR_EXPORT extern const Painter gridrun_painter;

#endif
