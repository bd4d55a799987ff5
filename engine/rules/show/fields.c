/* The fields of JSON and CSV that several modes share. */
#include "show.h"

#include "../forms/forms.h"

void show_text_field(gr_task *task, const gr_record *record, const char *name, const char *text)
{
    if (text)
        record->text(task, name, text, strlen(text));
    else
        record->null(task, name);
}

/* A list of lines, so that a row of CSV stays on one line. */
static void lines_field(gr_task *task, const gr_record *record, const char *name,
                        const GString *text)
{
    record->list(task, name);
    for (gr_text rest = {text->str, text->len}, line; (line = gr_take_line(&rest)).length;)
        record->text(task, NULL, line.bytes, line.length);
    record->close(task);
}

void show_puzzle_fields(gr_task *task, const gr_record *record)
{
    const gr_puzzle *puzzle = work_of(task)->puzzle;
    g_autoptr(GString) text = g_string_new(NULL);
    show_text_field(task, record, "genre", genre_of(puzzle)->name);
    record->integer(task, "rows", puzzle->rows);
    record->integer(task, "columns", puzzle->columns);
    plain_write(text, puzzle);
    lines_field(task, record, "puzzle", text);
    g_string_truncate(text, 0);
    show_text_field(task, record, "link", link_write(text, puzzle) ? NULL : text->str);
}

void show_answer_field(gr_task *task, const gr_record *record, const char *name,
                       const int32_t *answer)
{
    if (!answer) {
        record->null(task, name);
        return;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    answer_write(text, work_of(task)->puzzle, answer);
    lines_field(task, record, name, text);
}

void show_unique_field(gr_task *task, const gr_record *record, uint64_t count)
{
    if (count)
        record->boolean(task, "unique", count == 1);
    else
        record->null(task, "unique");
}

void show_level_field(gr_task *task, const gr_record *record, int32_t level)
{
    show_text_field(task, record, "level", show_level(level));
}
