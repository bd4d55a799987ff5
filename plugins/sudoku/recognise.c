/* Tells whether an input is sudoku, when the user has named no plugin. The host itself knows JSON
 * and Tatham's files, by what plugin.c tells it. */
#include "state.h"

/* Whether the first thing in the text that is no title belongs to a sudoku. */
static bool starts_with_sudoku(gr_text rest)
{
    struct reader reader = {0};
    for (struct item item; rest.length; rest = gr_text_from(rest, item.end)) {
        reader_next(&reader, (struct source){.text = rest, .is_all = true}, &item, &reader);
        if (item.kind == ITEM_MISTAKE)
            return reader.has_count && item.rules.side == CLASSIC_SIDE;
        /* A rule that names no cell is one word, which could be any puzzle's title. */
        if (item.kind == ITEM_RULE && !gr_text_find(gr_text_between(item.start, item.end), " r"))
            continue;
        if (item.kind != ITEM_NOTHING)
            return item.kind == ITEM_PUZZLE || item.kind == ITEM_FPUZZLES || item.kind == ITEM_RULE;
    }
    return false;
}

/* `text` lacks what the host takes for titles, and a puzzle with an id may look like one. */
int32_t recognise(gr_text bytes, gr_text text)
{
    return gr_text_find(bytes, "<opensudoku") || gr_text_find(text, "<game data") ||
           starts_with_sudoku(text) || starts_with_sudoku(bytes);
}
