/* Tells what a line is, from that line alone. */
#ifndef SUDOKU_READ_LINE_H
#define SUDOKU_READ_LINE_H

#include "cells.h"

#include <gridrun/ext/tatham.h>

enum {
    LINE_LONGER_THAN_A_ROW = RULES_MAX_SIDE + 3, /* even one with a slip of the finger */
    LINE_MOST_TYPOS = 2,
};

enum line_kind {
    LINE_BLANK,   /* or a comment */
    LINE_RULING,  /* part of a frame */
    LINE_FILLER,  /* `---------` or `,,,,,,,,`: a ruling, a gap or an empty row */
    LINE_TITLE,   /* or a rule */
    LINE_ROW,     /* of a grid, sound or damaged; or a count; or a 4x4 on one line */
    LINE_PUZZLE,  /* all on one line, sound or damaged, with anything beside it */
    LINE_GAME_ID, /* of Tatham's; or the start of a save file */
    LINE_LINK,    /* with a puzzle of f-puzzles in it */
};

struct line {
    enum line_kind kind;
    gr_text text;           /* without its newline */
    gr_text body;           /* the puzzle; else the text without the spaces around it */
    struct summary summary; /* of a filler, a title or a row */
    bool hides_data;        /* a title that might be a row, or a second grid beside the puzzle */
    const char *next;       /* where a further puzzle or game ID starts on this line, or NULL */
    gr_tatham_game game;    /* of a game ID */
};

/* Unread text, in whole lines. */
struct source {
    gr_text text;
    bool is_all; /* the input ends with it */
};

/* To a question about a source, which may hold too little to tell. */
enum reply {
    REPLY_NO,
    REPLY_YES,
    REPLY_NEEDS_TEXT
};

static inline enum reply reply_not(enum reply reply)
{
    return reply == REPLY_NEEDS_TEXT ? reply : reply == REPLY_NO;
}

/* Takes the next line off the front of `rest`, which holds whole lines. False if there is none. */
bool line_next(gr_text *rest, struct line *line);

/* Whether a label ends in `Input:`. */
bool line_says_input(gr_text label);

/* The name of a puzzle, out of what stands before it on its line; often nothing. */
gr_text line_id(gr_text before);

#endif
