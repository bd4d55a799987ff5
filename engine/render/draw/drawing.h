/* The renderer of every format that draws. It passes a case's boards to a display once the case is
 * complete, and those of the appendix after the last case. */
#ifndef ENGINE_RENDER_DRAW_DRAWING_H
#define ENGINE_RENDER_DRAW_DRAWING_H

#include "board.h"

#include "engine/pipeline/renderer.h"

typedef struct Display Display;

/* The first member of each display's own struct. The sink keeps its own failures. */
struct Display {
    uint64_t most_boards; /* further ones are left out with a warning; 0 for no limit */

    bool (*show)(Display *display, const Board *board, Sink *sink, GError **error);
    /* May be NULL. `is_partial` says that boards were left out. */
    bool (*end)(Display *display, bool is_partial, Sink *sink, GError **error);
    void (*free)(Display *display);
};

/* It takes the display. */
Renderer *drawing_renderer_new(Display *display);

#endif
