/* --book: what the host needs to know of each puzzle to lay out a book. */
#include "mode.h"

#include "../forms/forms.h"
#include "../reason/reason.h"

static gr_status solve_and_rate(gr_task *task, Work *work)
{
    const gr_status status = mode_find_answer(task, work, 2);
    return status == GR_OK && work->count == 1 ? reason_rate(task, work->puzzle, &work->level)
                                               : status;
}

/* The answer's text, which also tells its size and its walls. */
static gr_text solution_key(gr_task *task, const Work *work)
{
    g_autoptr(GString) text = g_string_new(NULL);
    answer_write(text, work->puzzle, work->answer);
    char *bytes = gr_alloc_raw(task, text->len, 1);
    return bytes ? (gr_text){memcpy(bytes, text->str, text->len), text->len} : (gr_text){0};
}

void mode_book_draw(gr_task *task, const gr_canvas *canvas, gr_book_entry *entry)
{
    const Work *work = work_of(task);
    entry->title = work->puzzle->genre->title;
    entry->how_to = work->puzzle->genre->how_to;
    entry->level = show_level(work->level);
    entry->solutions = work->count;
    show_board(task, canvas, NULL, NULL, 0);
    if (work->answer) {
        entry->solution = solution_key(task, work);
        show_board(task, canvas, work->answer, NULL, GR_BOARD_APPENDIX);
    }
}

/* A book is drawn by mode_book_draw alone. */
const Mode mode_book = {.solve = solve_and_rate};
