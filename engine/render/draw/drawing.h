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
Renderer *drawing_renderer_new(Display *display, bool is_book, uint64_t first_number);

/* Boards for a terminal. If the output `continues` that of an earlier shard, its first board too
 * follows a blank line. */
Display *pretty_display_new(bool is_terminal, bool continues);
/* An SVG or a PNG: the boards in rows, on one page that is as large as they need. */
Display *sheet_display_new(PictureFormat format, Reporter reporter, GError **error);

typedef struct PagesSetup {
    bool is_book;
    const char *title; /* or NULL */
    const char *paper; /* one of PAPER_NAMES, or NULL for the first */
    /* The boards on a page, before the appendix and in it; 0 for the default. */
    unsigned per_page, solutions_per_page;
} PagesSetup;

/* A PDF. */
Display *pages_display_new(const PagesSetup *setup, Reporter reporter, GError **error);

#endif
