/* A game is an element with the attribute `data`, or `cells_data` in Open Sudoku 2. In a collection
 * that holds 81 digits. In an export it holds `version: N`, and then some fields for each cell,
 * with a bar after each. The first is the cell's digit, and the last is 1 if the player can edit
 * it, so the givens are the others. Between them stand the player's notes: one field up to version
 * 3, two in version 4 and three in version 5. The app passes over an empty field, and version 2 has
 * some.
 *
 * GLib's parser is fed up to one `>` at a time. So it meets at most one game in a step, and the
 * place of that game in the text is known.
 */
#include "opensudoku.h"

#include "quick.h"

#include <glib.h>

enum {
    LATEST_VERSION = 5
};

struct opensudoku {
    GMarkupParseContext *context;
    struct rules box;
    int depth;
    enum opensudoku_state state;
    bool has_item; /* that has not been taken */
    struct item item;
};

bool opensudoku_starts_here(gr_text text)
{
    gr_take_any(&text, " \t");
    return gr_take(&text, '<') &&
           (gr_take_any(&text, "?!").length || gr_take_string(&text, "opensudoku") ||
            gr_take_string(&text, "game "));
}

/* ---- Games ---- */

static gr_text take_field(gr_text *rest)
{
    gr_take_any(rest, "| \n");
    return gr_take_until(rest, '|');
}

static bool read_saved_game(gr_text data, struct item *item)
{
    int64_t version = 0;
    gr_take_any(&data, " ");
    if (!gr_take_number(&data, LATEST_VERSION + 1, &version) || version < 1 ||
        version > LATEST_VERSION)
        return item_fail(item, NULL, "this saved game's version is not one from 1 to %d",
                         LATEST_VERSION);
    item->rules = rules_classic;
    item_start_entries(item);
    for (int cell = 0; cell < CLASSIC_CELLS; cell++) {
        const gr_text digit = take_field(&data);
        gr_text last = digit;
        for (int field = 1; field < MAX(version, 3); field++)
            last = take_field(&data);
        if (digit.length != 1 || !gr_is_digit(*digit.bytes) || last.length != 1 ||
            !gr_is_one_of(*last.bytes, "01"))
            return item_fail(item, NULL, "this saved game is damaged at r%dc%d",
                             cell / CLASSIC_SIDE + 1, cell % CLASSIC_SIDE + 1);
        item->grid[cell] = 0;
        (*last.bytes == '0' ? item->grid : item->entries)[cell] = cells_code(*digit.bytes);
    }
    item->kind = ITEM_PUZZLE;
    return !take_field(&data).length ||
           item_fail(item, NULL, "this saved game has more than 81 cells");
}

static bool read_game(gr_text data, struct item *item)
{
    if (gr_take_string(&data, "version:"))
        return read_saved_game(data, item);
    if (!item->rules.side && data.length == CLASSIC_CELLS && quick_read(data, item))
        return true;
    struct cells cells;
    cells_split(data, &cells);
    if (!item->rules.side)
        item->rules = rules_classic;
    const int expected = rules_cells(&item->rules);
    return cells.summary.count == expected
               ? item_take_cells(item, &cells)
               : item_fail_count(item, NULL, cells.summary.count, "cell", expected);
}

/* ---- What GLib reports ---- */

static void warn_of_digits(gr_text rest, struct item *item)
{
    for (; rest.length; gr_take_bytes(&rest, rest.length > 0))
        if (gr_take_while(&rest, is_digit_or_dot).length >= CLASSIC_CELLS)
            item_warn(item, NULL,
                      "the digits in or before this tag are skipped, but they might be a puzzle");
}

static void on_start(G_GNUC_UNUSED GMarkupParseContext *context, const char *element,
                     const char **names, const char **values, void *data,
                     G_GNUC_UNUSED GError **error)
{
    struct opensudoku *parser = data;
    parser->depth++;
    for (int i = 0; names[i]; i++)
        if (g_str_equal(names[i], "data") || g_str_equal(names[i], "cells_data")) {
            read_game(gr_text_of(values[i]), &parser->item);
            return;
        }
    for (int i = 0; names[i]; i++)
        warn_of_digits(gr_text_of(values[i]), &parser->item);
    if (g_str_equal(element, "game"))
        item_fail(&parser->item, NULL, "this game has no data=\"...\"");
}

static void on_end(G_GNUC_UNUSED GMarkupParseContext *context, G_GNUC_UNUSED const char *element,
                   void *data, G_GNUC_UNUSED GError **error)
{
    struct opensudoku *parser = data;
    if (--parser->depth == 0)
        parser->state = OPENSUDOKU_ENDED;
}

/* A game that has lost its `<` is sound XML, but only text. */
static void on_text(G_GNUC_UNUSED GMarkupParseContext *context, const char *bytes, gsize length,
                    void *data, GError **error)
{
    const gr_text text = {bytes, length};
    if (gr_text_find(text, "data=\"") || gr_text_find(text, "data='"))
        g_set_error_literal(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                            "a game above this tag has lost its '<'");
    warn_of_digits(text, &((struct opensudoku *)data)->item);
}

static void on_comment(G_GNUC_UNUSED GMarkupParseContext *context, G_GNUC_UNUSED const char *bytes,
                       G_GNUC_UNUSED gsize length, void *data, G_GNUC_UNUSED GError **error)
{
    struct opensudoku *parser = data;
    if (parser->depth == 0)
        parser->state = OPENSUDOKU_ENDED;
}

/* ---- The parser ---- */

struct opensudoku *opensudoku_new(struct rules box)
{
    static const GMarkupParser callbacks = {on_start, on_end, on_text, on_comment, NULL};
    struct opensudoku *parser = g_new0(struct opensudoku, 1);
    parser->context =
        g_markup_parse_context_new(&callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, parser, NULL);
    parser->box = box;
    return parser;
}

void opensudoku_free(struct opensudoku *parser)
{
    g_markup_parse_context_free(parser->context);
    g_free(parser);
}

static void fail(struct opensudoku *parser, const char *cause)
{
    /* GLib starts with a place of its own counting. */
    const char *colon = g_str_has_prefix(cause, "Error on line") ? strstr(cause, ": ") : NULL;
    item_fail(&parser->item, NULL, "this XML is broken: %s", colon ? colon + strlen(": ") : cause);
    parser->state = OPENSUDOKU_BROKEN;
}

static void feed(struct opensudoku *parser, gr_text text)
{
    struct item *item = &parser->item;
    item_reset(item, parser->box, text.bytes);
    if (!text.length)
        fail(parser, "it is cut off");
    while (text.length && item->kind == ITEM_NOTHING && !item->message[0] &&
           parser->state == OPENSUDOKU_OPEN) {
        const char *start = text.bytes;
        gr_take_until(&text, '>');
        const char *tag = memchr(start, '<', (size_t)(text.bytes - start));
        g_autoptr(GError) error = NULL;
        item->start = tag ? tag : item->start;
        if (!g_markup_parse_context_parse(parser->context, start, text.bytes - start, &error))
            fail(parser, error->message);
    }
    item->message_at = item->start;
    item->end = text.bytes;
}

const struct item *opensudoku_peek(struct opensudoku *parser, gr_text text)
{
    if (!parser->has_item)
        feed(parser, text);
    parser->has_item = true;
    return &parser->item;
}

enum opensudoku_state opensudoku_take(struct opensudoku *parser)
{
    parser->has_item = false;
    return parser->state;
}
