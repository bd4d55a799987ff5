/* Puzzles and answers as text. */
#include "show.h"

#include "../forms/forms.h"

void show_default_text(gr_task *task, const gr_puzzle *puzzle, const int32_t *answer)
{
    g_autoptr(GString) text = g_string_sized_new(3 * (size_t)puzzle->cells);
    if (answer)
        answer_write(text, puzzle, answer);
    else if (!state_of(task)->writes_links)
        plain_write(text, puzzle);
    else if (!link_write(text, puzzle))
        g_string_append_c(text, '\n');
    gr_write(task, text->str, text->len);
}

void show_text(gr_task *task, const int32_t *answer)
{
    const gr_puzzle *puzzle = work_of(task)->puzzle;
    (puzzle->genre->print ? puzzle->genre->print : show_default_text)(task, puzzle, answer);
}

gr_status show_check_layout(gr_task *task)
{
    const gr_puzzle *puzzle = work_of(task)->puzzle;
    g_autoptr(GString) link = g_string_new(NULL);
    const char *fault =
        state_of(task)->writes_links && !puzzle->genre->print ? link_write(link, puzzle) : NULL;
    return fault ? gr_error(task, NULL, "%s", fault) : GR_OK;
}

const char *show_level(int32_t level)
{
    static const char *const names[] = {NULL, "easy", "medium", "hard", "expert"};
    return names[level];
}
