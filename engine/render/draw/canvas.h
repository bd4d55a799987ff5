/* The host's side of ext/draw.h: gathers the boards of one case. */
#ifndef ENGINE_RENDER_DRAW_CANVAS_H
#define ENGINE_RENDER_DRAW_CANVAS_H

#include "board_spool.h"

#include "engine/host/task.h"

/* All zeros is an empty canvas. */
typedef struct Canvas {
    BoardSpool earlier;
    Board latest;
    bool has_board;
    Buffer printed; /* what draw writes with gr_write, which is dropped */
} Canvas;

/* Has the plugin draw the task's case, or its piece of one; with an `entry`, for a book. A call of
 * the plugin's that makes no sense fails the run. */
void canvas_draw(Canvas *canvas, Task *task, gr_book_entry *entry);
/* Makes the task's case one board that has no cells, and says why. */
void canvas_set_message(Canvas *canvas, Task *task, const char *caption);
void canvas_clear(Canvas *canvas);

#endif
