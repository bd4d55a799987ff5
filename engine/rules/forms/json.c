/* Puzzles in JSON: an address, the plain form as a string or a list of lines, the cells as a list
 * of rows, or one of gridrun's own records. */
#include "forms.h"

#include <gridrun/ext/json.h>

/* Could each word be a token? A title or a tag has longer ones. */
static bool is_row(gr_text text)
{
    for (gr_text word; (word = gr_take_word(&text)).length;) {
        if (word.length > 1 && !gr_is_digit(*word.bytes))
            return false;
    }
    return true;
}

static bool has(const gr_json_value *value, char character)
{
    return value->type == GR_JSON_STRING &&
           memchr(value->text.bytes, character, value->text.length);
}

static int32_t is_case(const gr_json_value *value)
{
    Address address;
    gr_text text = value->text;
    const gr_json_value *row = value->first;
    if (value->type == GR_JSON_STRING)
        return link_find(text, &address) || (has(value, '\n') && is_row(gr_take_line(&text)));
    if (value->type == GR_JSON_OBJECT)
        return gr_json_member(value, "plugin") && gr_json_member(value, "puzzle");
    if (value->type != GR_JSON_LIST || !row)
        return false;
    if (row->type == GR_JSON_STRING)
        return has(row, ' ') && !has(row, '\n') && is_row(row->text);
    return row->type == GR_JSON_LIST && row->first && row->first->type < GR_JSON_LIST &&
           !has(row->first, ' ') && is_row(row->first->text);
}

/* A null or an empty string is an empty cell, and a list or an object is none that any genre has.
 */
static void append_token(GString *out, const gr_json_value *value)
{
    if (value->text.length)
        g_string_append_len(out, value->text.bytes, (gssize)value->text.length);
    else
        g_string_append(out,
                        value->type == GR_JSON_NULL || value->type == GR_JSON_STRING ? "-" : "{}");
    g_string_append_c(out, ' ');
}

static uint64_t count_tokens(const Lines *lines, gr_text line)
{
    uint64_t count = 0;
    while (lines_take_token(lines, &line).length)
        count++;
    return count;
}

/* Rows that are all of one length get the header that they lack, if they can be the whole puzzle.
 */
static void add_header(GString *text, const gr_genre *genre)
{
    const Lines lines = {.comma_is_data = genre->cells == GR_CELLS_SUMS};
    gr_text rest = {text->str, text->len};
    const gr_text first = gr_take_line(&rest);
    const uint64_t columns = count_tokens(&lines, first);
    uint64_t rows = 1;
    for (gr_text line; (line = gr_take_line(&rest)).length; rows++) {
        if (count_tokens(&lines, line) != columns)
            return;
    }
    g_autofree char *as_header = g_strdup_printf("%" G_GUINT64_FORMAT " 2", rows - 1);
    g_autofree char *header =
        g_strdup_printf("%" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT "\n", rows, columns);
    if (!gr_text_equals(first, as_header) && !genre->number && !genre->outside &&
        (genre->cells == GR_CELLS_NOTHING) == ((genre->flags & GR_ROOMS) != 0))
        g_string_prepend(text, header);
}

static gr_puzzle *read_value(gr_task *task, const Genre *genre, const gr_json_value *value)
{
    g_autoptr(GString) text = g_string_new_len(value->text.bytes, (gssize)value->text.length);
    for (const gr_json_value *row = value->first; row; row = row->next) {
        if (row->type != GR_JSON_LIST)
            append_token(text, row);
        for (const gr_json_value *cell = row->first; cell; cell = cell->next)
            append_token(text, cell);
        g_string_append_c(text, '\n');
    }
    Address address;
    if (link_find((gr_text){text->str, text->len}, &address))
        return link_read(task, clues_genre_for(task, genre, address.whole), &address);
    add_header(text, &genre->table);
    Lines lines = {.task = task, .is_in_memory = true, .rest = {text->str, text->len}};
    gr_puzzle *puzzle = plain_read(&lines, genre);
    if (puzzle && gr_take_line(&lines.rest).length) {
        gr_error(task, value->at, "this has more lines than its puzzle");
        return NULL;
    }
    return puzzle;
}

gr_puzzle *json_read(gr_task *task, const Genre *genre)
{
    const gr_json *json = gr_host_extension(task, GR_JSON_ID);
    const gr_json_value *value = json->next(task, is_case);
    if (!value)
        return NULL;
    task->cases->at = value->at;
    if (value->type != GR_JSON_OBJECT)
        return read_value(task, genre, value);
    /* Of a record from a file of mixed addresses, only the address tells how to read the puzzle. */
    const gr_json_value *name = gr_json_member(value, "genre"),
                        *link = gr_json_member(value, "link");
    const bool is_foreign = name && link && !gr_text_equals(name->text, genre->name);
    return read_value(task, genre, is_foreign ? link : gr_json_member(value, "puzzle"));
}
