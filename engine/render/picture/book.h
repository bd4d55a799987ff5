/* A PDF: numbered A4 pages, each written as soon as it is full. The appendix starts a new one. */
#ifndef ENGINE_RENDER_PICTURE_BOOK_H
#define ENGINE_RENDER_PICTURE_BOOK_H

#include "engine/render/draw/drawing.h"

/* With a `per_page` of 0, a page has one board, or several of the appendix. */
Display *book_display_new(unsigned per_page, GError **error);

#endif
