/* Results as drawings. A plugin offers this and says what each cell of a board looks like; the host
 * lays the board out for a terminal, SVG, PNG or PDF, and scales a giant one down.
 *
 * Rows and columns count from 0. Colours are 0xRRGGBB on a white page. 0 is the host's choice, so
 * black is GR_BLACK.
 */
#ifndef GRIDRUN_EXT_DRAW_H
#define GRIDRUN_EXT_DRAW_H

#include "../plugin.h"

#define GR_DRAW_ID "gridrun.draw/1"

/* The host keeps at most this many cells along either side of a board. */
#define GR_DRAW_RESOLUTION 1024

/* Of a giant board, the host keeps the cells whose row and column are both multiples of this. */
static inline uint64_t gr_board_step(uint64_t rows, uint64_t columns)
{
    const uint64_t side = rows > columns ? rows : columns;
    return side > GR_DRAW_RESOLUTION ? (side - 1) / GR_DRAW_RESOLUTION + 1 : 1;
}

/* Since 1.1. */
enum {
    GR_BLACK = 0x000001, /* drawn as true black */
    GR_GREY = 0xc8c8c8,  /* light enough for black text on it */
    GR_WHITE = 0xffffff,
    GR_BLUE = 0x1a56c4 /* for answers, to tell them from clues; a book prints it black */
};

enum {
    GR_BOARD_LINES = 1,    /* thin lines between all cells, where there is room */
    GR_BOARD_APPENDIX = 2, /* belongs at the back, after every case: a book's solutions */

    /* Since 1.1. */
    GR_BOARD_FRAME = 4,    /* a thick black frame, as a magazine prints a puzzle */
    GR_BOARD_NO_FRAME = 8, /* no frame at all */
    GR_BOARD_DASHED = 16,  /* as GR_BOARD_LINES, but dashed */
    GR_BOARD_DOTS = 32     /* a dot at every corner of every cell */
};

typedef struct gr_board {
    uint64_t size;
    uint64_t rows, columns;
    uint64_t flags;      /* GR_BOARD_... */
    double cell_aspect;  /* a cell's height over its width; 0 for square */
    const char *title;   /* above the board, or NULL */
    const char *caption; /* below it, or NULL */

    /* Since 1.1. One character for each candidate that a cell can have, up to 64: "123456789". */
    const char *candidates;
} gr_board;

enum {
    GR_CELL_BOLD = 1,
    GR_CELL_RAISED = 2,   /* a tile that has not been opened */
    GR_CELL_OUTLINED = 4, /* a bright line goes round each group of such cells */
    GR_CELL_SPLIT = 8     /* since 1.1: a diagonal parts `across` from `down`, as in kakuro */
};

/* Icons, drawn in the cell's ink. */
enum {
    GR_ICON_NONE = 0,
    GR_ICON_MINE = 1,
    GR_ICON_FLAG = 2,
    GR_ICON_DOT = 3
};

typedef struct gr_cell {
    uint64_t size;
    uint32_t fill, ink;
    uint32_t flags;   /* GR_CELL_... */
    uint32_t icon;    /* GR_ICON_... */
    uint32_t region;  /* a thick line parts neighbours that differ in this */
    uint32_t cage;    /* a dashed line goes round neighbours that share this, unless it is 0 */
    const char *text; /* a few characters in the middle, or NULL */
    const char *note; /* small, in the top left corner, or NULL */

    /* Since 1.1. */
    const char *across, *down; /* in a split cell's upper right and lower left half, or NULL */
    /* Small symbols, each in a fixed place, in a cell that has no text. Bit k stands for character
     * k of the board's `candidates`. Those in `marked` and `struck` are shown too: ringed, and
     * crossed out. */
    uint64_t candidates, marked, struck;
} gr_cell;

/* ---- Shapes, since 1.1 ---- */

/* A place, in cells from the board's top left corner: {0, 0} is that corner, {0.5, 0.5} the centre
 * of the first cell, and {0.5, 1} the middle of its right edge. It may lie outside the board, and
 * the picture grows to hold it: {-0.5, 0.5} is where a clue above the first column belongs, and
 * {-1.5, 0.5} the next above that. A terminal moves each point to the nearest half cell. It has no
 * size, and cannot grow. */
typedef struct gr_point {
    double row, column;
} gr_point;

enum {
    /* One shape that runs through all the points. `width` is the thickness of its line; a terminal
     * leaves out one of 0.02 or less. */
    GR_SHAPE_LINE = 0,    /* lines that share an end join without a seam */
    GR_SHAPE_ARROW = 1,   /* a line with a head at its last point */
    GR_SHAPE_POLYGON = 2, /* a terminal leaves it out */

    /* One shape centred on each point. `width` is its diameter, or the size of a text's font. */
    GR_SHAPE_TEXT = 3, /* `text` alone; a `fill` hides the lines behind it */
    GR_SHAPE_CIRCLE = 4,
    GR_SHAPE_SQUARE = 5,
    GR_SHAPE_STAR = 6,
    GR_SHAPE_CROSS = 7,
    /* Tints the cell, edge, corner or outside clue at each point, and hides nothing. A hint has
     * GR_SHAPE_BOLD on its step, and not on its reasons. */
    GR_SHAPE_HIGHLIGHT = 8
};

enum {
    GR_SHAPE_BOLD = 1, /* bold text, or the stronger highlight */
    GR_SHAPE_UNDER = 2 /* lies under the grid's lines and the cells' text: a thermometer */
};

/* Shapes are drawn in the order given, so a later one covers an earlier one. Highlights are drawn
 * before the others. */
typedef struct gr_shape {
    uint64_t size;
    uint32_t kind;    /* GR_SHAPE_LINE and so on; the host leaves out one that it does not know */
    uint32_t flags;   /* GR_SHAPE_BOLD and so on */
    uint32_t ink;     /* of a line, an outline, a star, a cross or a text; 0 for black */
    uint32_t fill;    /* inside a polygon, a circle or a square; 0 for none */
    double width;     /* in cells; 0 for what suits the kind, on a cell or on an edge */
    const char *text; /* a few characters at each point of the centred kinds, or NULL */
    const gr_point *points;
    uint64_t count;
} gr_shape;

/* The host's side, for use in draw. It copies what it is given, and cuts short a text that is far
 * too long. A board keeps 16 keys, 1024 labels and one scale. These fail the run: a struct whose
 * `size` is not set, a cell outside the board, a point more than GR_DRAW_RESOLUTION cells outside
 * it, and any call before the first board. */
typedef struct gr_canvas {
    uint64_t size;
    /* Begins a board; the calls below add to the latest. A case may have several. */
    void (*board)(gr_task *task, const gr_board *board);
    /* Sets a cell, in any order. A cell that is never set is blank. */
    void (*cell)(gr_task *task, uint64_t row, uint64_t column, const gr_cell *cell);
    /* Text of a readable size, centred on any cell, whatever the scale. A label that would cover an
     * earlier one is left out, so give the most important first. */
    void (*label)(gr_task *task, uint64_t row, uint64_t column, const char *text);
    /* Adds an entry to the legend: a sample cell and what it means. */
    void (*key)(gr_task *task, const gr_cell *sample, const char *meaning);
    /* Adds a colour scale to the legend, with the text at its two ends. */
    void (*scale)(gr_task *task, const uint32_t *colours, uint64_t count, const char *low,
                  const char *high);

    /* Since 1.1; the functions below check for that. */
    void (*shape)(gr_task *task, const gr_shape *shape);
    void (*paragraph)(gr_task *task, const char *text);
} gr_canvas;

/* Draws `shape` with these points. It sets the shape's `size`, `points` and `count`. */
static inline void gr_draw_shape(gr_task *task, const gr_canvas *canvas, gr_shape shape,
                                 const gr_point *points, uint64_t count)
{
    shape.size = sizeof shape;
    shape.points = points;
    shape.count = count;
    if (GR_HAS(canvas, shape))
        canvas->shape(task, &shape);
}

/* Adds text below the board, such as one step of an explanation. It is wrapped, and a board may
 * have any number: in a PDF they run on over further pages. */
static inline void gr_draw_paragraph(gr_task *task, const gr_canvas *canvas, const char *text)
{
    if (GR_HAS(canvas, paragraph))
        canvas->paragraph(task, text);
}

typedef struct gr_draw {
    uint64_t size;
    /* Draws case `index`, in place of print, one case or piece at a time and in order. The pieces
     * of a case continue one board. */
    void (*draw)(gr_task *task, const gr_canvas *canvas);
} gr_draw;

#endif
