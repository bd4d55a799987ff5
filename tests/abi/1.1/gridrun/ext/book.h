/* Puzzle books, since 1.1. A plugin that offers this can be run with `--book`: it draws each puzzle
 * and its solution. The host numbers them, states the rules once, puts the solutions at the back,
 * prints in black and white, and warns of puzzles that should not be published.
 *
 * `--generate N` makes a book too, if the output is a PDF.
 */
#ifndef GRIDRUN_EXT_BOOK_H
#define GRIDRUN_EXT_BOOK_H

#include "draw.h"

#define GR_BOOK_ID "gridrun.book/1"

/* gr_run.output for a book. Solve must then find a solution, whether there is a second, and the
 * level. Start should refuse an option that asks for anything else, with GR_BAD_USAGE. */
enum {
    GR_OUTPUT_BOOK = 4
};

/* What a book says about one puzzle. The host passes it zeroed but for `size`. The texts must live
 * as long as the task. */
typedef struct gr_book_entry {
    uint64_t size;
    const char *title;  /* the genre, as a heading: "Killer Sudoku"; NULL for the plugin's name */
    const char *how_to; /* the rules in a few sentences, or NULL */
    const char *level;  /* in a word: "easy"; NULL if the puzzle has none */
    uint64_t solutions; /* 0, 1, or 2 for two or more */
    /* Any bytes that are equal for two puzzles of a genre just when their solutions are. */
    gr_text solution;
} gr_book_entry;

typedef struct gr_book {
    uint64_t size;
    /* Takes the place of print, one case at a time and in order, also for a case with no solution.
     * It fills in `entry` and draws the unsolved puzzle. If there is a solution, it draws that on
     * a second board, with GR_BOARD_APPENDIX. The host gives both boards their titles. */
    void (*draw)(gr_task *task, const gr_canvas *canvas, gr_book_entry *entry);
} gr_book;

#endif
