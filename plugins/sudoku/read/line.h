/* Tells what a line is, from that line alone. */
#ifndef SUDOKU_READ_LINE_H
#define SUDOKU_READ_LINE_H

#include "cells.h"

enum {
    LINE_LONGER_THAN_A_ROW = RULES_MAX_SIDE + 3, /* even one with a slip of the finger */
    LINE_MOST_TYPOS = 2,
};

enum line_kind {
    LINE_BLANK,  /* or a comment */
    LINE_RULE,   /* part of a frame */
    LINE_FILLER, /* `---------` or `,,,,,,,,`: a rule, a gap or an empty row */
    LINE_TITLE,
    LINE_ROW,     /* of a grid, sound or damaged; or a count; or a 4x4 on one line */
    LINE_PUZZLE,  /* all on one line, sound or damaged, with anything beside it */
    LINE_GAME_ID, /* of Solo */
};

struct line {
    enum line_kind kind;
    gr_text text;       /* without its newline */
    gr_text body;       /* the puzzle or the game ID; else the text without the spaces around it */
    struct tally tally; /* of a filler, a title or a row */
    bool hides_data;    /* a title that might be a row, or a second puzzle beside the first */
};

/* Takes the next line off the front of `rest`, which holds whole lines. False if there is none. */
bool line_next(gr_text *rest, struct line *line);

/* The name of a puzzle, out of what stands before it on its line; often nothing. */
gr_text line_id(gr_text before);

/* Whether the line is markup, where several puzzles may share a line. */
bool line_is_markup(const struct line *line);

#endif
