/* A mode is one thing that the user can ask for. Each is a file in this folder, and a row of the
 * table in options.c. */
#ifndef SUDOKU_MODES_MODE_H
#define SUDOKU_MODES_MODE_H

#include "../show/fields.h"
#include "../show/picture.h"
#include "scratch.h"

#include <gridrun/ext/book.h>

struct Mode {
    /* The most classic puzzles in a task. The search is fastest on thousands at once, while slower
     * work is better shared between threads. */
    uint64_t batch_size;
    /* A blank line separates answers of several lines. A grid may be laid out as one line. */
    enum {
        ANSWER_GRID,
        ANSWER_LINE,
        ANSWER_LINES
    } answer;
    bool takes_limit;     /* --limit applies */
    bool uses_progress;   /* parse must pass on the digits that a player has entered */
    bool prints_unsolved; /* `print` is called for a puzzle with no solution too */
    bool expects_several; /* a puzzle with several solutions gets no warning */

    /* Says why the mode cannot take a puzzle with these rules, or returns NULL. Optional. */
    const char *(*refuse)(const struct rules *rules);
    /* The first is called once for the batch, and the second then for each case. Either may be
     * NULL, but between them they set every verdict. */
    void (*solve_batch)(Scratch *scratch, Work *work);
    void (*solve_case)(Scratch *scratch, Work *work);

    void (*print)(gr_task *task);
    const char *const *columns; /* of CSV, to NULL */
    void (*describe)(gr_task *task, const gr_record *record);
    /* Gets a picture of the bare puzzle, which it completes and draws. */
    void (*draw)(gr_task *task, const gr_canvas *canvas, struct picture *picture);
};

/* The modes of a run with no mode's flag, and with the host's --generate and --book. */
extern const Mode mode_solve, mode_generate, mode_book;
extern const Mode mode_count;

/* In solve.c: sets each puzzle's verdict and, unless it has none, a solution. */
void solve_puzzles(Scratch *scratch, Work *work);

/* In print.c. Each writes a last newline. */
void print_line(gr_task *task, const char *text);
void print_grid(gr_task *task, const uint8_t *grid);
void print_rules(gr_task *task); /* as they are typed above a grid */
void print_solution(gr_task *task);
void print_new_puzzle(gr_task *task); /* the `grid` of the findings, under the case's rules */

/* In book.c, for other modes too: a solve_case, a draw, and the slot of gridrun/ext/book.h. */
void book_find_level(Scratch *scratch, Work *work);
void book_draw_boards(gr_task *task, const gr_canvas *canvas, struct picture *picture);
void book_draw(gr_task *task, const gr_canvas *canvas, gr_book_entry *entry);

#endif
