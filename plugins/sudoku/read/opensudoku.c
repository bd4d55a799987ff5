/* A collection holds `<game data="..."/>` with 81 digits. The app's own export has a saved game
 * there: `version: 1`, a newline, and `DIGIT|NOTES|EDITABLE|` for each cell, where the givens are
 * the cells that cannot be edited. All other tags and text describe the puzzles.
 */
#include "opensudoku.h"

#define SPACE " \t\n"

static const char *skip_space(const char *at, const char *end)
{
    while (at < end && is_one_of(*at, SPACE))
        at++;
    return at;
}

static bool is_tag(gr_text text, const char *opening)
{
    const size_t length = strlen(opening);
    return text_starts_with(text, opening) && text.length > length &&
           is_one_of(text.bytes[length], SPACE "/>");
}

bool opensudoku_starts_here(gr_text text)
{
    while (text.length && is_one_of(*text.bytes, " \t"))
        text = text_between(text.bytes + 1, text_end(text));
    return text_starts_with(text, "<?") || text_starts_with(text, "<!") ||
           is_tag(text, "<opensudoku");
}

/* ---- Tags ---- */

static const char *find_after(gr_text text, const char *closing)
{
    const char *found = memmem(text.bytes, text.length, closing, strlen(closing));
    return found ? found + strlen(closing) : NULL;
}

/* Just past the tag that starts the text, or NULL. Notes the value of its `data`, if it has one. */
static const char *scan_tag(gr_text text, gr_text *data)
{
    if (text_starts_with(text, "<!--"))
        return find_after(text, "-->");
    if (text_starts_with(text, "<![CDATA["))
        return find_after(text, "]]>");
    const char *end = text_end(text);
    bool is_data = false;
    for (const char *at = text.bytes; at < end; at++) {
        if (*at == '>')
            return at + 1;
        if (is_one_of(*at, SPACE) && text_starts_with(text_between(at + 1, end), "data")) {
            const char *sign = skip_space(at + strlen(" data"), end);
            is_data = sign < end && *sign == '=';
        } else if (*at == '"' || *at == '\'') {
            const char *value = at + 1;
            at = memchr(value, *at, (size_t)(end - value));
            if (!at)
                return NULL;
            if (is_data)
                *data = text_between(value, at);
            is_data = false;
        }
    }
    return NULL;
}

/* ---- Games ---- */

static bool split_saved_game(gr_text data, struct cells *cells)
{
    const char *end = text_end(data);
    const char *bar = memchr(data.bytes, '|', data.length);
    cells->tally = (struct tally){0};
    for (const char *digit = bar ? bar - 1 : end; end - digit > 1; digit = bar + strlen("|0|")) {
        bar = digit[1] == '|' ? memchr(digit + 2, '|', (size_t)(end - digit - 2)) : NULL;
        if (!bar || end - bar < 3 || !is_one_of(bar[1], "01") || bar[2] != '|' ||
            cells->tally.count == CLASSIC_CELLS)
            return false;
        cells->code[cells->tally.count] = bar[1] == '0' ? cells_code(*digit) : CELL_MARK;
        cells->at[cells->tally.count++] = digit;
    }
    return true;
}

static bool read_game(gr_text data, struct item *item)
{
    struct cells cells;
    item->start = data.bytes;
    if (!item->rules.side)
        item->rules = rules_classic;
    if (!text_starts_with(data, "version:"))
        cells_split(data, &cells);
    else if (!split_saved_game(data, &cells))
        return item_fail(item, data.bytes, "this saved game is not 81 times DIGIT|NOTES|EDITABLE|");
    const int expected = rules_cells(&item->rules);
    return cells.tally.count == expected
               ? item_take_cells(item, &cells)
               : item_fail_count(item, text_end(data), cells.tally.count, "cell", expected);
}

void opensudoku_read(struct source source, bool *is_open, struct item *item)
{
    const char *start = memchr(source.text.bytes, '<', source.text.length);
    item->end = text_end(source.text);
    if (!start)
        return;
    const gr_text tag = text_between(start, item->end);
    gr_text data = {0};
    const char *after = scan_tag(tag, &data);
    if (!after) {
        item->kind = ITEM_UNFINISHED;
        if (source.is_all) {
            item_fail(item, start, "this tag or comment is not closed");
            *is_open = false;
        }
        return;
    }
    item->end = after;
    if (is_tag(tag, "<opensudoku"))
        *is_open = after[-2] != '/';
    else if (is_tag(tag, "</opensudoku"))
        *is_open = false;
    else if (is_tag(tag, "<game") && data.bytes)
        read_game(data, item);
    else if (is_tag(tag, "<game"))
        item_fail(item, start, "this game has no data=\"...\"");
}
