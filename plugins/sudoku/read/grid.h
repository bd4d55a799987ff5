/* Puzzles that are written a row a line. */
#ifndef SUDOKU_READ_GRID_H
#define SUDOKU_READ_GRID_H

#include "item.h"
#include "line.h"

/* Unread text, in whole lines. */
struct source {
    gr_text text;
    bool is_all; /* the input ends with it */
};

enum doubt {
    DOUBT_NO,
    DOUBT_YES,
    DOUBT_UNTIL_MORE_TEXT
};

static inline enum doubt doubt_not(enum doubt doubt)
{
    return doubt == DOUBT_UNTIL_MORE_TEXT ? doubt : doubt == DOUBT_NO;
}

/* Takes lines off `rest` up to the next that is neither blank nor a rule. */
bool grid_next_line(gr_text *rest, struct line *line);

/* Whether the first line, a filler or a spreadsheet's row with one number, starts a grid. */
enum doubt grid_starts_here(struct source source);

/* Whether the first line, which looks like a row, holds the labels of a 9x9's columns. The item
 * gets a warning if that is only likely. */
enum doubt grid_has_heading(struct source source, struct item *item);

/* Reads the grid that starts at the first line. If the item's rules have a side, that is its size.
 * Otherwise the first rows decide, and the rules are set. A lone row below the grid is a row too
 * many if a gap follows it, and with `may_be_last` also if the input ends there. */
void grid_read(struct source source, bool may_be_last, struct item *item);

#endif
