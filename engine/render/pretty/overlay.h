/* A board's shapes as characters, which are written over the lines of its table.
 *
 * Places are in half cells from the board's top left corner. So a cell's centre is odd both ways, a
 * corner is even both ways, and the middle of an edge is odd one way. */
#ifndef ENGINE_RENDER_PRETTY_OVERLAY_H
#define ENGINE_RENDER_PRETTY_OVERLAY_H

#include "terminal.h"

#include "engine/render/draw/board.h"

/* A table may reach this far outside its board, and so have this many lines each way. */
#define MOST_OUTSIDE (GR_DRAW_RESOLUTION + 1)
#define MOST_LINES (GR_DRAW_RESOLUTION + 2 * MOST_OUTSIDE + 1)

/* What the table must provide for the shapes to show. */
typedef struct Room {
    int top, left, bottom, right; /* the rows and columns, with those outside; the last are past */
    int cell_width;
    bool pads_details; /* brackets must fit round a cell's candidates or sums */
    bool all_lines;    /* a line of characters between each two rows, and each two columns */
    /* Single such lines, by row or column plus MOST_OUTSIDE. */
    bool line_above[MOST_LINES], line_before[MOST_LINES];
} Room;

typedef struct Overlay Overlay;

/* It adds what the shapes need to `room`. */
Overlay *overlay_new(const Board *board, Room *room);
void overlay_free(Overlay *overlay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Overlay, overlay_free)

/* Writes the shapes of place (y, x) over `width` columns of the present line, from `start`. Where a
 * cell is several lines high, all but the middle one get only a tint. */
void overlay_write(const Overlay *overlay, Terminal *terminal, int y, int x, int start, int width,
                   bool is_middle);

#endif
