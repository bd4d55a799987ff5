/* What the modes show of a task's puzzle: text, fields, sentences and pictures. An `answer` may be
 * partial, and is NULL for the puzzle alone. */
#ifndef ENGINE_RULES_SHOW_SHOW_H
#define ENGINE_RULES_SHOW_SHOW_H

#include "../state.h"

#define NO_SOLUTION "No solution."

/* ---- text.c ---- */

/* Prints by the genre's own slot, if it has one. */
void show_text(gr_task *task, const int32_t *answer);
void show_default_text(gr_task *task, const gr_puzzle *puzzle, const int32_t *answer);
/* In solve: reports a puzzle that cannot be written as --layout asks. */
gr_status show_check_layout(gr_task *task);
/* "easy" and so on; NULL for GR_LEVEL_ANY. */
const char *show_level(int32_t level);

/* ---- fields.c ---- */

/* The columns of show_puzzle_fields, and then these. */
#define COLUMNS(...)                                                                               \
    ((const char *const[]){"genre", "rows", "columns", "puzzle", "link", __VA_ARGS__, NULL})

void show_puzzle_fields(gr_task *task, const gr_record *record);
/* Each is null for NULL or 0. */
void show_text_field(gr_task *task, const gr_record *record, const char *name, const char *text);
void show_answer_field(gr_task *task, const gr_record *record, const char *name,
                       const int32_t *answer);
void show_unique_field(gr_task *task, const gr_record *record, uint64_t count);
void show_level_field(gr_task *task, const gr_record *record, int32_t level);

/* ---- sentence.c: both return a new string ---- */

char *show_step(const gr_puzzle *puzzle, const gr_step *step);
char *show_clue(const gr_puzzle *puzzle, const gr_clue *clue);

/* ---- board.c ---- */

/* Begins a board, by the genre's own slot if it has one. `flags` are added to the genre's. */
void show_board(gr_task *task, const gr_canvas *canvas, const int32_t *answer, const char *caption,
                uint64_t flags);
void show_default_board(gr_task *task, const gr_canvas *canvas, const gr_board *board,
                        const gr_puzzle *puzzle, const int32_t *answer);
/* These add to it. */
void show_highlights(gr_task *task, const gr_canvas *canvas, const gr_step *step);
void show_step_number(gr_task *task, const gr_canvas *canvas, const gr_step *step, int32_t number);

#endif
