/* An .sdk file has the heading `[State]` and the grid again, with the entries. Simple Sudoku's file
 * has a move a line: `I265` enters a 5 in cell 26, counted from 0, and one with `E` removes
 * candidates. Its clipboard has the givens, perhaps the grid with the entries, and the pencil
 * marks, each in a frame with stars at its corners.
 */
#include "progress.h"

#include "pencil.h"
#include "title.h"

bool progress_is_frame(gr_text line)
{
    return gr_text_starts_with(line, "*--");
}

static void enter(struct item *item, int cell, uint8_t digit)
{
    if (!item->has_entries)
        item_start_entries(item);
    if (cell < rules_cells(&item->rules) && !item->grid[cell])
        item->entries[cell] = digit;
}

/* Reads the grid whose first row is the next line that is no ruling, and takes it off `rest`. */
static void take_grid(struct source *rest, const struct item *item, struct item *later)
{
    struct line line;
    item_reset(later, item->rules, rest->text.bytes);
    later->end = rest->text.bytes;
    if (!grid_next_line(&(gr_text){rest->text.bytes, rest->text.length}, &line)) {
        later->kind = rest->is_all ? ITEM_NOTHING : ITEM_UNFINISHED;
        return;
    }
    const struct source grid = {gr_text_from(rest->text, line.text.bytes), rest->is_all};
    if (!pencil_read(grid, later) && line.kind == LINE_ROW)
        grid_read(grid, false, later);
    rest->text = gr_text_from(rest->text, later->end);
}

static void enter_all(struct item *item, const struct item *later)
{
    for (int cell = 0; cell < rules_cells(&item->rules); cell++)
        enter(item, cell, later->grid[cell]);
}

/* Two plain grids with no pencil marks below them are two puzzles, unless progress is wanted. */
static void read_clipboard(struct source rest, bool wanted, struct item *item)
{
    struct item filled;
    struct item marked;
    take_grid(&rest, item, &filled);
    const bool is_filled = item_keeps_givens(&filled, item);
    marked = filled;
    if (is_filled && !filled.rules.candidates)
        take_grid(&rest, item, &marked);
    if (marked.kind == ITEM_UNFINISHED) {
        item->kind = ITEM_UNFINISHED;
    } else if (marked.rules.candidates && item_keeps_givens(&marked, item)) {
        memcpy(item->candidates, marked.candidates, sizeof item->candidates);
        item->rules.candidates = item->candidates;
        item->end = marked.end;
        if (!filled.rules.candidates)
            enter_all(item, &filled);
    } else if (wanted && is_filled) {
        item->end = filled.end;
        enter_all(item, &filled);
    }
}

static void read_state(struct source rest, struct item *item)
{
    struct item state;
    take_grid(&rest, item, &state);
    if (state.kind == ITEM_UNFINISHED) {
        item->kind = ITEM_UNFINISHED;
    } else if (item_keeps_givens(&state, item)) {
        item->end = state.end;
        enter_all(item, &state);
    }
}

void progress_read(struct source source, bool wanted, struct item *item)
{
    if (item->rules.side != CLASSIC_SIDE || item->rules.candidates)
        return;
    struct source below = {gr_text_from(source.text, item->end), source.is_all};
    gr_text line = gr_take_line(&below.text);
    if (progress_is_frame(line) || gr_is_ruling(line))
        line = gr_take_line(&below.text);
    for (; wanted && title_is_move(line); line = gr_take_line(&below.text)) {
        if (*line.bytes == 'I')
            enter(item, 10 * cells_code(line.bytes[1]) + cells_code(line.bytes[2]),
                  cells_code(line.bytes[3]));
        item->end = below.text.bytes;
    }
    if (!line.length && !source.is_all)
        item->kind = ITEM_UNFINISHED;
    else if (wanted && gr_text_starts_with(line, "[State]"))
        read_state(below, item);
    else if (progress_is_frame(line) && !item->has_entries)
        read_clipboard(below, wanted, item);
}
