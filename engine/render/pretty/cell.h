/* One cell of a table in a terminal. */
#ifndef ENGINE_RENDER_PRETTY_CELL_H
#define ENGINE_RENDER_PRETTY_CELL_H

#include "terminal.h"

#include "engine/render/draw/board.h"

/* Which part of a cell to write, and how. */
typedef struct CellView {
    int width;
    int line; /* of a cell that is several high */
    bool is_middle;
    const char *label;             /* shown if the cell has no symbol */
    const char *opening, *closing; /* brackets, as far as there is room; each may be NULL */
    bool marks_text;               /* with `=`, where it could be taken for a lone candidate */
    bool marks_blank;              /* with a dot, where no lines show the cell's place */
} CellView;

/* Its text or its icon, or "". */
const char *cell_symbol(const Board *board, const Cell *cell);
/* The least room that it needs. */
int cell_columns(const Board *board, const Cell *cell);
int cell_lines(const Board *board, const Cell *cell);

void cell_write(Terminal *terminal, const Board *board, const Cell *cell, CellView view);
/* The cell alone, for a legend. Returns its width. */
int cell_write_sample(Terminal *terminal, const Board *board, const Cell *cell);

#endif
