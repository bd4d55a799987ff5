/* The renderer of every format that draws. It passes a case's boards to a display once the case is
 * complete, and those of the appendix after the last case. */
#ifndef ENGINE_RENDER_DRAW_DRAWING_H
#define ENGINE_RENDER_DRAW_DRAWING_H

#include "engine/pipeline/renderer.h"
#include "engine/render/picture/painter.h"

typedef struct Display Display;

/* The first member of each display's own struct. A failed write is recorded in the sink, so a
 * display need not check for it. */
struct Display {
    uint64_t most_boards; /* further ones are left out with a warning; 0 for no limit */

    bool (*show)(Display *display, const Board *board, Sink *sink, GError **error);
    /* May be NULL. `is_partial` says that boards were left out. */
    bool (*end)(Display *display, bool is_partial, Sink *sink, GError **error);
    void (*free)(Display *display);
};

/* The renderer owns the display from now on. */
Renderer *drawing_renderer_new(Display *display);

/* Boards for a terminal. If the output `continues` that of an earlier shard, its first board too
 * follows a blank line. */
Display *pretty_display_new(bool is_terminal, bool continues);
/* An SVG or a PNG: the boards in rows, on one page that is as large as they need. */
Display *sheet_display_new(PictureFormat format, GError **error);
/* A PDF. With a `per_page` of 0, a page has one board, or several of the appendix. */
Display *pages_display_new(unsigned per_page, GError **error);

#endif
