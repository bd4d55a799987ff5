/* The layouts in which JSON holds a grid. The rows are walked twice: to count, and to fill. */
#include "service.h"

#include "engine/base/words.h"

#include <inttypes.h>

#define GAPS " \t|"

typedef struct Cutter {
    gr_task *task;
    bool by_words;
    gr_json_grid grid;
    gr_text *cells; /* NULL while counting */
    uint64_t count;
} Cutter;

static void add(Cutter *cutter, gr_text cell)
{
    if (cutter->cells)
        cutter->cells[cutter->count] = cell;
    cutter->count++;
}

/* A string with an escape is a copy, which may not last as long as the task. */
static bool keep(const Cutter *cutter, const gr_json_value *value, gr_text *text)
{
    *text = value->text;
    if (!cutter->cells || !text->length || (uintptr_t)text->bytes - (uintptr_t)value->at <= 1)
        return true;
    char *copy = gr_alloc_raw(cutter->task, text->length, 1);
    if (copy)
        text->bytes = memcpy(copy, text->bytes, text->length);
    return copy != NULL;
}

static void cut_string(Cutter *cutter, gr_text row)
{
    while (!cutter->by_words && row.length)
        add(cutter, gr_take_bytes(&row, 1));
    for (gr_take_any(&row, GAPS); row.length; gr_take_any(&row, GAPS)) {
        uint64_t length = 0;
        while (length < row.length && !gr_is_one_of(row.bytes[length], GAPS))
            length++;
        add(cutter, gr_take_bytes(&row, length));
    }
}

static bool cut_list(Cutter *cutter, const gr_json_value *row)
{
    for (const gr_json_value *cell = row->first; cell; cell = cell->next) {
        gr_text text;
        if (cell->type >= GR_JSON_LIST)
            return gr_error(cutter->task, cell->at, "a cell must be a number, a string or null") ==
                   GR_OK;
        if (!keep(cutter, cell, &text))
            return false;
        add(cutter,
            cell->type == GR_JSON_BOOLEAN ? gr_text_of(cell->number != 0 ? "1" : "0") : text);
    }
    return true;
}

static bool end_row(Cutter *cutter, const char *at)
{
    gr_json_grid *grid = &cutter->grid;
    const uint64_t cells = cutter->count - grid->rows * grid->columns;
    if (!grid->rows++)
        grid->columns = cells;
    if (cells && cells == grid->columns)
        return true;
    if (grid->rows == 1)
        gr_error(cutter->task, at, "the first row of this grid has no cell");
    else
        gr_error(cutter->task, at,
                 "row %" PRIu64 " has %" PRIu64 " cell%s where the first has %" PRIu64, grid->rows,
                 cells, PLURAL(cells), grid->columns);
    return false;
}

static bool cut_lines(Cutter *cutter, const gr_json_value *string)
{
    gr_text rest;
    bool is_sound = keep(cutter, string, &rest);
    while (is_sound && gr_take_any(&rest, "\r\n").bytes && rest.length) {
        gr_text line = gr_take_until(&rest, '\n');
        cut_string(cutter, gr_take_until(&line, '\r'));
        is_sound = end_row(cutter, string->at);
    }
    return is_sound;
}

static bool cut_rows(Cutter *cutter, const gr_json_value *value)
{
    if (value->type == GR_JSON_STRING)
        return cut_lines(cutter, value);
    for (const gr_json_value *row = value->first; row && value->type == GR_JSON_LIST;
         row = row->next) {
        gr_text text;
        if (row->type != GR_JSON_LIST && row->type != GR_JSON_STRING)
            return gr_error(cutter->task, row->at, "a row must be a list or a string") == GR_OK;
        if (!keep(cutter, row, &text) || !cut_list(cutter, row))
            return false;
        cut_string(cutter, text);
        if (!end_row(cutter, row->at))
            return false;
    }
    return true;
}

static bool has_gaps(const gr_json_value *value)
{
    bool found = false;
    for (uint64_t i = 0; i < value->text.length; i++)
        found = found || gr_is_one_of(value->text.bytes[i], GAPS);
    for (const gr_json_value *row = value->first; row && !found; row = row->next)
        found = row->type == GR_JSON_STRING && has_gaps(row);
    return found;
}

const gr_json_grid *json_grid(gr_task *task, const gr_json_value *value, int32_t cut)
{
    Cutter counting = {.task = task, .by_words = cut == GR_JSON_WORDS && has_gaps(value)};
    if (!cut_rows(&counting, value))
        return NULL;
    if (!counting.count) {
        gr_error(task, value->at, "a grid must be a list of rows, or a string with a row a line");
        return NULL;
    }
    Cutter *filling = gr_alloc(task, 1, sizeof *filling);
    gr_text *cells = filling ? gr_alloc_raw(task, counting.count, sizeof *cells) : NULL;
    if (!cells)
        return NULL;
    *filling = (Cutter){task, counting.by_words, {.cells = cells}, cells, 0};
    return cut_rows(filling, value) ? &filling->grid : NULL;
}
