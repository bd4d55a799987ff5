/* The output stage: an answered case as text, as fields and as a drawing. */
#ifndef SUDOKU_SHOW_SHOW_H
#define SUDOKU_SHOW_SHOW_H

#include "../batch.h"

#include <gridrun/ext/describe.h>
#include <gridrun/ext/draw.h>

void show_text(gr_task *task);

const char *const *show_columns(gr_task *task);
void show_fields(gr_task *task, const gr_record *record);

void show_drawing(gr_task *task, const gr_canvas *canvas);

/* Writes a rating and its technique, such as "4.2 XY-wing" or "9.5+ nested chains". */
enum {
    SHOW_RATING_ROOM = 80
};
void show_rating(struct sudoku_rating rating, char text[SHOW_RATING_ROOM]);

#endif
