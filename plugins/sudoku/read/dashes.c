#include "dashes.h"

/* Takes off `rest` a grid with `-` for its empty cells and a filler of dashes between its bands,
 * and around them if it `is_framed`. Its rows are left in `rows`, unless that is NULL. */
static enum reply take_ruled_grid(struct source *rest, const struct rules *rules, bool is_framed,
                                  struct line *rows)
{
    const int period = rules->box_rows + 1;
    const int last_ruling = rules->side / rules->box_rows * period;
    bool has_dash = false;
    for (int place = !is_framed; place < last_ruling + is_framed; place++) {
        struct line line;
        if (!line_next(&rest->text, &line))
            return rest->is_all ? REPLY_NO : REPLY_NEEDS_TEXT;
        const bool is_row = place % period != 0;
        const bool is_dashed = line.summary.mark == '-';
        if (line.kind == LINE_ROW ? !is_row || (line.summary.mark && !is_dashed)
                                  : line.kind != LINE_FILLER || !is_dashed ||
                                        (is_row && line.summary.count != rules->side))
            return REPLY_NO;
        has_dash |= is_row && is_dashed;
        if (is_row && rows)
            *rows++ = line;
    }
    return has_dash;
}

enum reply dashes_gather_rows(struct source grid, struct line *rows, struct item *item)
{
    for (int is_framed = 1; is_framed >= 0; is_framed--) {
        struct source rest = grid;
        enum reply is_ruled = take_ruled_grid(&rest, &item->rules, is_framed, rows);
        const char *end = rest.text.bytes;
        if (is_ruled == REPLY_YES) {
            struct line next;
            if (!line_next(&(gr_text){end, rest.text.length}, &next))
                is_ruled = rest.is_all ? REPLY_YES : REPLY_NEEDS_TEXT;
            else if (next.kind == LINE_ROW || next.kind == LINE_FILLER)
                is_ruled = take_ruled_grid(&rest, &item->rules, is_framed, NULL);
        }
        if (is_ruled == REPLY_YES)
            item->end = end;
        if (is_ruled != REPLY_NO)
            return is_ruled;
    }
    return REPLY_NO;
}
