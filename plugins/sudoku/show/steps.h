/* The current case's steps as text, fields and pictures. Each function is a slot of a Mode. */
#ifndef SUDOKU_SHOW_STEPS_H
#define SUDOKU_SHOW_STEPS_H

#include "fields.h"
#include "picture.h"

void steps_print_first(gr_task *task);    /* its bare sentence */
void steps_print_numbered(gr_task *task); /* a line each, with its number and technique */

void steps_describe(gr_task *task, const gr_record *record);

/* One board that numbers each cell with the step that fills it, or a board for each step. */
void steps_draw_together(gr_task *task, const gr_canvas *canvas, struct picture *picture);
void steps_draw_each(gr_task *task, const gr_canvas *canvas, struct picture *picture);

#endif
