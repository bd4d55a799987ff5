/* How a solved task is shown: printed as text, described for JSON and CSV, or drawn. The modes pick
 * their slots from these. */
#ifndef MINESWEEPER_SHOW_SHOW_H
#define MINESWEEPER_SHOW_SHOW_H

#include "../state.h"

/* For a title or a caption. */
enum {
    TEXT_ROOM = 96
};

/* field.c */
void describe_hints(gr_task *task, const gr_record *record);
void describe_field(gr_task *task, const gr_record *record);
void describe_generated(gr_task *task, const gr_record *record);
const char *verdict_text(const gr_task *task, char text[static TEXT_ROOM]);
void print_verdict(gr_task *task);
void describe_verdict(gr_task *task, const gr_record *record);

/* export.c */
void print_field(gr_task *task);

/* position.c */
void print_chances(gr_task *task);
void describe_chances(gr_task *task, const gr_record *record);
void print_move(gr_task *task);
void describe_move(gr_task *task, const gr_record *record);

/* games.c */
void print_games(gr_task *task);
void describe_games(gr_task *task, const gr_record *record);
void draw_games(gr_task *task, const gr_canvas *canvas);

/* picture.c. A field is the familiar board, a position is a heat map, and a rate of wins is a
 * hundred games. */
void draw_field(gr_task *task, const gr_canvas *canvas);
void draw_started_field(gr_task *task, const gr_canvas *canvas);
void draw_verdict(gr_task *task, const gr_canvas *canvas);
void draw_position(gr_task *task, const gr_canvas *canvas);
void draw_win_rate(gr_task *task, const gr_canvas *canvas, double rate, const char *caption);

#endif
