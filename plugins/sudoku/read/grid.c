#include "grid.h"

#include "dashes.h"
#include "labels.h"

enum {
    MOST_LINES_AHEAD = 1000, /* more than a count of two digits can announce */
    BLANK_FIELD = ' ',       /* as a sign for an empty cell */
};

bool grid_next_line(gr_text *rest, struct line *line)
{
    while (line_next(rest, line))
        if (line->kind != LINE_BLANK && line->kind != LINE_RULING)
            return true;
    return false;
}

static char sign_for_empty(const struct summary *row)
{
    if (row->mark || row->filled == row->count)
        return row->mark;
    return BLANK_FIELD;
}

/* ---- Its size ---- */

static bool has_boxes(int side)
{
    return side >= RULES_MIN_SIDE && side <= RULES_MAX_SIDE && rules_for_side(side).box_rows > 1;
}

/* Blank fields may be empty cells or margins. A `0` beside them can only be a symbol of 0-F. */
static bool fits(const struct summary *row, int side)
{
    const int span = row->count - row->blanks_before - row->blanks_after;
    const bool has_no_mark = !row->mark || (row->mark == '0' && side == NOTATION_HEXADECIMAL_SIDE);
    return row->filled == side || (has_no_mark && span <= side && side <= row->count &&
                                   (row->greatest <= side || side == row->count));
}

/* A margin is the blank fields that all rows share. */
static void share_margins(struct summary *rows, int count)
{
    int before = RULES_MAX_CELLS;
    int after = RULES_MAX_CELLS;
    for (int row = 0; row < count; row++) {
        before = rows[row].blanks_before < before ? rows[row].blanks_before : before;
        after = rows[row].blanks_after < after ? rows[row].blanks_after : after;
    }
    for (int row = 0; row < count; row++) {
        rows[row].blanks_before = before;
        rows[row].blanks_after = after;
    }
}

static int count_fits(const struct summary *rows, int count, int side)
{
    int fitting = 0;
    for (int row = 0; row < count; row++)
        fitting += fits(&rows[row], side);
    return has_boxes(side) ? fitting : 0;
}

/* The side that most of the rows fit. Short rows among signs of a 9x9 are a 9x9's that lost cells,
 * as when a spreadsheet drops leading zeros. */
static int likeliest_side(const struct summary *rows, int count)
{
    int best = CLASSIC_SIDE;
    bool has_nine = false;
    for (int row = 0; row < count; row++) {
        const int sides[] = {rows[row].count, rows[row].filled};
        for (int i = 0; i < 2; i++)
            if (count_fits(rows, count, sides[i]) > count_fits(rows, count, best))
                best = sides[i];
        has_nine |= rows[row].greatest == CLASSIC_SIDE || rows[row].filled == CLASSIC_SIDE;
    }
    return best < CLASSIC_SIDE && has_nine ? CLASSIC_SIDE : best;
}

/* 0 if more text is needed. It samples no more rows than the grid must have, so that waiting for
 * them delays no answer. */
static int choose_side(struct source source)
{
    struct summary rows[CLASSIC_SIDE];
    int count = 0;
    for (int wanted = RULES_MIN_SIDE; count < wanted;) {
        struct line line;
        const bool has_line = grid_next_line(&source.text, &line);
        if (!has_line && !source.is_all)
            return 0;
        if (!has_line || (line.kind != LINE_ROW && line.kind != LINE_FILLER))
            break;
        if (line.kind == LINE_ROW)
            rows[count++] = line.summary;
        if (line.summary.count > CLASSIC_SIDE && line.summary.filled < line.summary.count)
            wanted = CLASSIC_SIDE;
    }
    share_margins(rows, count);
    return likeliest_side(rows, count);
}

/* ---- Where a grid starts ---- */

/* A spreadsheet pads a gap, or a count, to look just like a row. Only the number of rows that
 * follow can tell, up to the next gap or the end of the table. */
static enum reply starts_table(struct source source)
{
    const int side = choose_side(source);
    if (!side)
        return REPLY_NEEDS_TEXT;
    int rows = 0;
    for (int lines = 0; lines < MOST_LINES_AHEAD; lines++) {
        struct line line = {0};
        const bool has_line = line_next(&source.text, &line);
        if (!has_line && !source.is_all)
            return REPLY_NEEDS_TEXT;
        const bool may_be_gap = rows >= side && rows % side <= 1;
        const bool is_padding = line.kind == LINE_FILLER && !line.summary.mark;
        if (has_line && (line.kind == LINE_ROW || (is_padding && rows != side && rows != side + 1)))
            rows++;
        else if (!has_line || line.kind >= LINE_TITLE || may_be_gap)
            return rows % side == 0 ? REPLY_YES : REPLY_NO;
    }
    return REPLY_YES;
}

enum reply grid_starts_here(struct source source)
{
    gr_text rest = source.text;
    struct line first;
    struct line next;
    line_next(&rest, &first);
    int passed = 0;
    do {
        if (!grid_next_line(&rest, &next))
            return source.is_all ? REPLY_NO : REPLY_NEEDS_TEXT;
    } while (next.kind == LINE_FILLER && ++passed < RULES_MAX_SIDE);
    if (next.kind != LINE_ROW || next.summary.count != first.summary.count)
        return REPLY_NO;
    if (first.summary.mark)
        return REPLY_YES;
    return next.summary.mark ? REPLY_NO : starts_table(source);
}

/* ---- Its labels ---- */

/* Whether all nine rows at the start of the text have a label. The first row that has none settles
 * it, so a grid without labels waits for no text beyond its own. */
static enum reply has_row_labels(struct source source)
{
    for (int row = 0; row < CLASSIC_SIDE;) {
        struct line line;
        if (!grid_next_line(&source.text, &line))
            return source.is_all ? REPLY_NO : REPLY_NEEDS_TEXT;
        if (line.kind != LINE_FILLER && !labels_head_row(&line, row++))
            return REPLY_NO;
    }
    return REPLY_YES;
}

/* Without labels on the rows, only `0,1,2...` is unlikely enough as a row to be taken for labels.
 */
enum reply grid_has_heading(struct source source, struct item *item)
{
    struct source below = source;
    struct line first;
    if (!line_next(&below.text, &first) || !labels_head_columns(&first))
        return REPLY_NO;
    const enum reply has_labels = has_row_labels(below);
    if (has_labels != REPLY_NO || !first.summary.delimiter || first.summary.mark != '0')
        return has_labels;
    const enum reply is_row = starts_table(source);
    if (is_row == REPLY_NO)
        item_warn(item, first.body.bytes, "this line is skipped as the numbers of the columns");
    return reply_not(is_row);
}

/* ---- Its rows ---- */

/* A filler is an empty row if the grid marks its other empty cells in the same way. */
static enum reply is_empty_row(struct source grid, const struct summary *filler, int side)
{
    if (filler->count < side || (filler->mark && filler->filled != side))
        return REPLY_NO;
    struct line line;
    for (int rows = 0; rows < side; rows += line.kind == LINE_ROW) {
        if (!grid_next_line(&grid.text, &line))
            return grid.is_all ? REPLY_YES : REPLY_NEEDS_TEXT;
        if (line.kind != LINE_ROW && line.kind != LINE_FILLER)
            return REPLY_YES;
        if (line.kind == LINE_ROW && (line.summary.mark || line.summary.filled < side))
            return sign_for_empty(&line.summary) == sign_for_empty(filler) ? REPLY_YES : REPLY_NO;
    }
    return REPLY_NO;
}

/* Whether the text starts with exactly one grid's rows, set off by a gap or a title. If all that is
 * at hand is the `missing` rows of the grid above, it does not wait to see whether more follow. */
static enum reply starts_whole_grid(struct source source, int side, int missing)
{
    int rows = 0;
    while (rows <= side) {
        struct line line;
        const bool has_line = line_next(&source.text, &line);
        if (!has_line && !source.is_all && rows != missing)
            return REPLY_NEEDS_TEXT;
        if (!has_line || line.kind == LINE_BLANK || line.kind == LINE_TITLE)
            break;
        rows += line.kind == LINE_ROW;
    }
    return rows == side;
}

/* Words among a grid's rows stand for a row, unless the next grid starts below them. */
static enum reply is_damaged_row(const struct line *title, struct source below, int side,
                                 int missing)
{
    if (title->hides_data)
        return REPLY_YES;
    struct line next;
    if (!line_next(&(gr_text){below.text.bytes, below.text.length}, &next))
        return below.is_all ? REPLY_NO : REPLY_NEEDS_TEXT;
    return next.kind == LINE_ROW ? reply_not(starts_whole_grid(below, side, missing - 1))
                                 : REPLY_NO;
}

/* Whether the text below a full grid starts with a lone row, which is then left in `extra`. With
 * nothing at hand below the grid, it does not wait. */
static enum reply has_extra_row(struct source below, int side, bool may_be_last, struct line *extra)
{
    if (!line_next(&below.text, extra) || extra->kind != LINE_ROW || !fits(&extra->summary, side))
        return REPLY_NO;
    const bool may_be_smallest_puzzle =
        side == SMALLEST_CELLS && extra->summary.greatest <= RULES_MIN_SIDE;
    if (may_be_smallest_puzzle || labels_head_columns(extra))
        return REPLY_NO;
    for (bool has_gap = false;; has_gap = true) {
        const struct source from_here = below;
        struct line line;
        if (!line_next(&below.text, &line)) {
            if (!has_gap && !may_be_last)
                return REPLY_NO;
            return below.is_all ? REPLY_YES : REPLY_NEEDS_TEXT;
        }
        if (line.kind == LINE_TITLE)
            return !line.hides_data;
        if (line.kind != LINE_BLANK && line.kind != LINE_RULING)
            return has_gap ? starts_whole_grid(from_here, side, -1) : REPLY_NO;
    }
}

/* Finds the lines of a grid's rows, and the item's end. Returns how many, or -1 for more text. */
static int gather_rows(struct source grid, struct line *rows, struct item *item)
{
    const int side = item->rules.side;
    const enum reply is_ruled = dashes_gather_rows(grid, rows, item);
    if (is_ruled != REPLY_NO)
        return is_ruled == REPLY_YES ? side : -1;
    struct source rest = grid;
    int count = 0;
    for (bool follows_gap = false; count < side;) {
        const struct source from_here = rest;
        struct line *line = &rows[count];
        if (!line_next(&rest.text, line))
            return grid.is_all ? count : -1;
        enum reply is_row = line->kind == LINE_ROW;
        if (line->kind == LINE_FILLER)
            is_row = is_empty_row(grid, &line->summary, side);
        else if (line->kind == LINE_TITLE && (line->hides_data || !follows_gap))
            is_row = is_damaged_row(line, rest, side, side - count);
        const enum reply is_next_grid = is_row == REPLY_YES && count > 0 && follows_gap
                                            ? starts_whole_grid(from_here, side, side - count)
                                            : REPLY_NO;
        if (is_row == REPLY_NEEDS_TEXT || is_next_grid == REPLY_NEEDS_TEXT)
            return -1;
        if (is_next_grid == REPLY_YES || (is_row == REPLY_NO && line->kind >= LINE_TITLE))
            break;
        if (is_row == REPLY_YES) {
            count++;
            item->end = rest.text.bytes;
        }
        follows_gap = line->kind == LINE_BLANK;
    }
    return count;
}

/* ---- Its cells ---- */

/* How a spreadsheet's rows lie in their fields. */
struct table {
    int margin; /* blank fields to the left of the grid */
    int width;  /* the fields of the rows; 0 if it is no table */
    bool has_marks;
};

static struct table measure_table(const struct line *rows, int count, int side)
{
    struct table table = {0};
    int least_before = RULES_MAX_CELLS;
    for (int row = 0; row < count; row++) {
        const struct summary *summary = &rows[row].summary;
        const int excess = summary->count - summary->blanks_after - side;
        table.margin = excess > table.margin ? excess : table.margin;
        table.width =
            summary->delimiter && summary->count > table.width ? summary->count : table.width;
        table.has_marks |= summary->mark != '\0';
        least_before =
            summary->blanks_before < least_before ? summary->blanks_before : least_before;
    }
    if (table.margin > least_before)
        table.margin = 0;
    return table;
}

static bool fits_table(const struct summary *row, struct table table, int side)
{
    const int end = table.margin + side;
    if (!row->delimiter || row->count - row->blanks_after > end)
        return false;
    /* An editor that trims lines takes the tabs of a row's last, blank cells. */
    const bool was_trimmed = row->delimiter == '\t' && !table.has_marks;
    return was_trimmed || (row->count >= end && (!table.has_marks || row->count == table.width));
}

static bool fail_row(const struct line *line, const struct cells *row, struct item *item)
{
    const int side = item->rules.side;
    const int kept = row->summary.count < RULES_MAX_CELLS ? row->summary.count : RULES_MAX_CELLS;
    for (int cell = 0; cell < kept; cell++)
        if (row->code[cell] == CELL_FOREIGN)
            return item_fail_symbol(item, row->at[cell]);
    const int found = row->summary.mark ? row->summary.filled : row->summary.count;
    const char *at = found > side ? row->at[side] : gr_text_end(line->body);
    return item_fail_count(item, at, found, "cell", side);
}

static bool append_row(const struct line *line, struct table table, struct cells *grid,
                       struct item *item)
{
    const int side = item->rules.side;
    struct cells row;
    cells_split(line->text, &row);
    const bool is_full = row.summary.filled == side && row.summary.count <= RULES_MAX_CELLS;
    if (row.summary.foreign || (!is_full && !fits_table(&row.summary, table, side)))
        return fail_row(line, &row, item);
    if (!is_full && row.summary.count < table.margin + side)
        item_warn(item, gr_text_end(line->text),
                  "this row is short; its last cells are read as empty");
    grid->summary.has_numbers |= row.summary.has_numbers;
    for (int cell = is_full ? 0 : table.margin, taken = 0; taken < side; cell++) {
        const bool is_there = cell < row.summary.count;
        if (is_full && row.code[cell] == CELL_BLANK)
            continue;
        grid->code[grid->summary.count] = is_there ? row.code[cell] : CELL_BLANK;
        grid->at[grid->summary.count++] = is_there ? row.at[cell] : line->text.bytes;
        taken++;
    }
    return true;
}

void grid_read(struct source source, bool may_be_last, struct item *item)
{
    const bool may_be_classic = !item->rules.side || item->rules.side == CLASSIC_SIDE;
    const enum reply has_labels = may_be_classic ? has_row_labels(source) : REPLY_NO;
    if (has_labels == REPLY_YES) {
        item->rules = rules_classic;
    } else if (!item->rules.side) {
        const int side = choose_side(source);
        if (side)
            item->rules = rules_for_side(side);
    }
    const int side = item->rules.side;
    struct line rows[RULES_MAX_SIDE];
    const int count = side ? gather_rows(source, rows, item) : -1;
    const struct source below = {gr_text_from(source.text, item->end), source.is_all};
    struct line extra;
    const enum reply has_extra =
        count == side ? has_extra_row(below, side, may_be_last, &extra) : REPLY_NO;
    if (count < 0 || has_labels == REPLY_NEEDS_TEXT || has_extra == REPLY_NEEDS_TEXT) {
        item->kind = ITEM_UNFINISHED;
        return;
    }
    if (has_extra == REPLY_YES)
        item->end = gr_text_end(extra.text);
    for (int row = 0; row < count && has_labels == REPLY_YES; row++)
        if (rows[row].kind == LINE_ROW)
            labels_drop(&rows[row]);
    const struct table table = measure_table(rows, count, side);
    struct cells grid;
    grid.summary = (struct summary){0};
    for (int row = 0; row < count; row++)
        if (!append_row(&rows[row], table, &grid, item))
            return;
    item->notation.is_grid = true;
    if (has_extra == REPLY_YES)
        item_fail_count(item, extra.body.bytes, side + 1, "row", side);
    else if (count == side)
        item_take_cells(item, &grid);
    else if (count > 0)
        item_fail_count(item, gr_text_end(rows[count - 1].body), count, "row", side);
}
