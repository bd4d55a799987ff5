/* A mode is one thing that the user can ask for. options.c chooses it. */
#ifndef ENGINE_RULES_MODES_MODE_H
#define ENGINE_RULES_MODES_MODE_H

#include "../show/show.h"

#include <gridrun/ext/book.h>

struct Mode {
    bool answers_in_one_line; /* so no blank line stands between two answers */
    bool takes_limit, takes_from;
    bool prints_unsolvable; /* `print` and `draw` are called for a puzzle with no solution too */

    gr_status (*solve)(gr_task *task, Work *work);
    void (*print)(gr_task *task, const Work *work);
    const char *const *columns; /* of CSV, to NULL */
    void (*describe)(gr_task *task, const gr_record *record, const Work *work);
    void (*draw)(gr_task *task, const gr_canvas *canvas, const Work *work);
};

extern const Mode mode_solve, mode_first, mode_forced, mode_count, mode_all, mode_rate, mode_hint,
    mode_explain, mode_convert, mode_generate, mode_book;

/* Counts up to `limit` solutions, with the genre's own solver if it has one. */
gr_status mode_search(gr_task *task, Work *work, uint64_t limit, gr_solution_fn take);
/* The same, and the first becomes the work's answer. */
gr_status mode_find_answer(gr_task *task, Work *work, uint64_t limit);

uint64_t mode_generate_plan(gr_task *task, uint64_t first);
void mode_book_draw(gr_task *task, const gr_canvas *canvas, gr_book_entry *entry);

#endif
