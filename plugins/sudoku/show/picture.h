/* A grid as a board on the host's canvas. */
#ifndef SUDOKU_SHOW_PICTURE_H
#define SUDOKU_SHOW_PICTURE_H

#include "../state.h"

enum {
    PICTURE_TEXT_ROOM = 96
};

struct picture {
    const char *noun;    /* the title is this and the case's number */
    const char *caption; /* or NULL */
    char caption_room[PICTURE_TEXT_ROOM];
    bool is_appendix;
    uint8_t givens[RULES_MAX_CELLS];
    uint8_t digits[RULES_MAX_CELLS]; /* to be shown in the cells without a given */

    /* The rest may be NULL. */
    const bool *is_blamed;
    const uint8_t *mistakes;
    const struct sudoku_diagram *diagram; /* its candidates replace those of the rules */
    const int *step_of; /* for each cell, the number of the step that filled it, or 0 */
};

/* Makes a picture of the current case's puzzle. Its caption tells of no solution, or of several. */
void picture_start(const gr_task *task, struct picture *picture);

GR_PRINTF(2, 3) void picture_caption(struct picture *picture, const char *format, ...);

void picture_draw(gr_task *task, const gr_canvas *canvas, const struct picture *picture);

/* Draws the `grid` of the findings in place of the givens. */
void picture_draw_new_puzzle(gr_task *task, const gr_canvas *canvas, struct picture *picture);

#endif
