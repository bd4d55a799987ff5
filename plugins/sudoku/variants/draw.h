/* The clues in a rules' list as part of a picture. */
#ifndef SUDOKU_VARIANTS_DRAW_H
#define SUDOKU_VARIANTS_DRAW_H

#include "clue.h"

#include <gridrun/ext/draw.h>

enum {
    DRAW_NOTE_ROOM = 16
};

/* Gives a cell the shade, the cage and the note that clues put on it. A shade that it has stays. */
void draw_clues_in_cell(const struct rules *rules, int index, gr_cell *cell,
                        char note[DRAW_NOTE_ROOM]);

/* Adds the clues' shapes to the board, and their rules below it unless it is in a book. */
void draw_clues(gr_task *task, const gr_canvas *canvas, const struct rules *rules);

#endif
