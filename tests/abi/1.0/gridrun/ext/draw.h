/* Results as drawings. A plugin offers this and says what each cell of a board looks like; the host
 * lays the board out for a terminal, SVG, PNG or PDF, and scales a giant one down.
 *
 * Rows and columns count from 0. Colours are 0xRRGGBB for white paper; 0 is the host's choice.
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

enum {
    GR_BOARD_LINES = 1,   /* thin lines between all cells, where there is room */
    GR_BOARD_APPENDIX = 2 /* belongs at the back, after every case: a book's solutions */
};

typedef struct gr_board {
    uint64_t size;
    uint64_t rows, columns;
    uint64_t flags;      /* GR_BOARD_... */
    double cell_aspect;  /* a cell's height over its width; 0 for square */
    const char *title;   /* above the board, or NULL */
    const char *caption; /* below it, or NULL */
} gr_board;

enum {
    GR_CELL_BOLD = 1,
    GR_CELL_RAISED = 2,  /* a tile that has not been opened */
    GR_CELL_OUTLINED = 4 /* a bright line goes round each group of such cells */
};

/* Shapes, drawn in the cell's ink. */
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
} gr_cell;

/* The host's side, for use in draw. It copies what it is given, and cuts short a text that is far
 * too long. A board keeps 16 keys, 1024 labels and one scale. These fail the run: a struct whose
 * `size` is not set, a place outside the board, and any call before the first board. */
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
} gr_canvas;

typedef struct gr_draw {
    uint64_t size;
    /* Draws case `index`, in place of print, one case or piece at a time and in order. The pieces
     * of a case continue one board. */
    void (*draw)(gr_task *task, const gr_canvas *canvas);
} gr_draw;

#endif
