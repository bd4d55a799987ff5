#include "board.h"

#include "engine/base/words.h"

enum {
    /* In characters. */
    LONGEST_CELL_TEXT = 16,
    LONGEST_LINE = 300,
    LONGEST_PARAGRAPH = 10000,

    MOST_CAPTION_LINES = 12,
    MOST_TEXT_BYTES = 16 << 20,
    MOST_ASPECT = 16,
    WIDEST_SHAPE = GR_DRAW_RESOLUTION
};

static void append_line(Buffer *texts, const char *text, size_t length, size_t most)
{
    size_t plain = 0;
    while (plain < length && g_ascii_isprint(text[plain]))
        plain++;
    if (plain == length && length <= most) {
        buffer_append(texts, text, length);
        return;
    }
    /* Cairo does not position combining accents, so letters are composed with theirs first. */
    g_autoptr(GString) printable = g_string_new(NULL);
    words_append_printable(printable, text, MIN(length, 8 * most));
    g_autofree char *composed = g_utf8_normalize(printable->str, -1, G_NORMALIZE_NFC);
    const bool is_long = (size_t)g_utf8_strlen(composed, -1) > most;
    if (is_long)
        *g_utf8_offset_to_pointer(composed, (glong)most - 1) = '\0';
    buffer_append_string(texts, composed);
    buffer_append_string(texts, is_long ? "…" : "");
}

static TextOffset copy_text(Board *board, const char *text, size_t longest, int lines)
{
    const size_t start = board->texts.length;
    if (start > MOST_TEXT_BYTES)
        return 0;
    for (;;) {
        const size_t length = --lines ? strcspn(text, "\n") : strlen(text);
        append_line(&board->texts, text, length, longest);
        if (!text[length] || !text[length + 1])
            break;
        buffer_append_string(&board->texts, "\n");
        text += length + 1;
    }
    buffer_append(&board->texts, "", 1);
    return (TextOffset)start;
}

/* Most of a cell's texts are absent, and those cost no call. */
static inline TextOffset keep_text(Board *board, const char *text, size_t longest, int lines)
{
    return text && *text ? copy_text(board, text, longest, lines) : 0;
}

TextOffset board_keep_line(Board *board, const char *text)
{
    return keep_text(board, text, LONGEST_LINE, 1);
}

static uint32_t keep_details(Board *board, const gr_cell *given)
{
    const CellDetails details = {.across = keep_text(board, given->across, LONGEST_CELL_TEXT, 1),
                                 .down = keep_text(board, given->down, LONGEST_CELL_TEXT, 1),
                                 .candidates = given->candidates | given->marked | given->struck,
                                 .marked = given->marked,
                                 .struck = given->struck};
    if (!details.across && !details.down && !details.candidates)
        return 0;
    buffer_append(&board->details, &details, sizeof details);
    return (uint32_t)(board->details.length / sizeof details);
}

Cell board_keep_cell(Board *board, const gr_cell *given)
{
    const uint32_t fill = given->fill & COLOUR_BITS;
    const uint32_t ink = given->ink & COLOUR_BITS;
    const bool is_black = !ink && board_is_puzzle(board) && !(fill && colour_is_dark(fill));
    return (Cell){.fill = fill,
                  .ink = is_black ? GR_BLACK : ink,
                  .region = given->region,
                  .cage = given->cage,
                  .text = keep_text(board, given->text, LONGEST_CELL_TEXT, 1),
                  .note = keep_text(board, given->note, LONGEST_CELL_TEXT, 1),
                  .details = keep_details(board, given),
                  .flags = (uint16_t)given->flags,
                  .icon = (uint16_t)MIN(given->icon, GR_ICON_DOT)};
}

static void extend_overhang(Board *board, const Shape *shape, const gr_point *points)
{
    /* A clue outside the board takes up a cell. A line is hardly wider than its points. */
    const double usual = shape->kind >= GR_SHAPE_TEXT ? 1 : 0;
    Overhang *overhang = &board->overhang;
    for (const gr_point *at = points; at < points + shape->count; at++) {
        const bool is_outside =
            at->row < 0 || at->row > board->rows || at->column < 0 || at->column > board->columns;
        const double reach = is_outside ? MAX(shape->width, usual) / 2 : 0;
        overhang->top = MAX(overhang->top, reach - at->row);
        overhang->left = MAX(overhang->left, reach - at->column);
        overhang->bottom = MAX(overhang->bottom, at->row + reach - board->rows);
        overhang->right = MAX(overhang->right, at->column + reach - board->columns);
    }
}

void board_add_shape(Board *board, const gr_shape *given)
{
    const size_t first = board->points.length / sizeof(gr_point);
    if (!board->rows || board->step > 1 || given->kind > GR_SHAPE_HIGHLIGHT || !given->count ||
        given->count > MOST_POINTS - first)
        return;
    const Shape shape = {.kind = given->kind,
                         .flags = given->flags,
                         .ink = given->ink & COLOUR_BITS ? given->ink & COLOUR_BITS : GR_BLACK,
                         .fill = given->fill & COLOUR_BITS,
                         .width = given->width > 0 ? MIN(given->width, WIDEST_SHAPE) : 0,
                         .text = keep_text(board, given->text, LONGEST_CELL_TEXT, 1),
                         .first = (uint32_t)first,
                         .count = (uint32_t)given->count};
    buffer_append(&board->shapes, &shape, sizeof shape);
    buffer_append(&board->points, given->points, given->count * sizeof(gr_point));
    extend_overhang(board, &shape, given->points);
}

void board_add_paragraph(Board *board, const char *text)
{
    const TextOffset kept = keep_text(board, text, LONGEST_PARAGRAPH, MOST_CAPTION_LINES);
    if (kept)
        buffer_append(&board->paragraphs, &kept, sizeof kept);
}

void board_begin(Board *board, const gr_board *given)
{
    const uint64_t step = gr_board_step(given->rows, given->columns);
    const bool has_cells = given->rows && given->columns;
    const double aspect = given->cell_aspect > 0 ? given->cell_aspect : 1;
    Buffer former[BOARD_BUFFERS];
    memcpy(former, board->buffers, sizeof former);
    *board = (Board){.full_rows = given->rows,
                     .full_columns = given->columns,
                     .step = step,
                     .rows = has_cells ? (uint32_t)((given->rows - 1) / step + 1) : 0,
                     .columns = has_cells ? (uint32_t)((given->columns - 1) / step + 1) : 0,
                     .flags = given->flags,
                     .cell_aspect = CLAMP(aspect, 1.0 / MOST_ASPECT, MOST_ASPECT)};
    for (int i = 0; i < BOARD_BUFFERS; i++)
        board->buffers[i] = (Buffer){.bytes = former[i].bytes, .capacity = former[i].capacity};
    const size_t bytes = (size_t)board->rows * board->columns * sizeof(Cell);
    if (buffer_reserve(&board->cells, bytes)) {
        memset(board->cells.bytes, 0, bytes);
        board->cells.length = bytes;
    }
    buffer_append(&board->texts, "", 1);
    board->candidates = keep_text(board, given->candidates, MOST_CANDIDATES, 1);
    board->title = board_keep_line(board, given->title);
    board->caption = keep_text(board, given->caption, LONGEST_LINE, MOST_CAPTION_LINES);
}

bool board_failed(const Board *board)
{
    for (int i = 0; i < BOARD_BUFFERS; i++) {
        if (board->buffers[i].failed)
            return true;
    }
    return false;
}

void board_clear(Board *board)
{
    for (int i = 0; i < BOARD_BUFFERS; i++)
        buffer_clear(&board->buffers[i]);
}
