#include "board.h"

#include "engine/base/words.h"

enum {
    /* In characters. */
    LONGEST_CELL_TEXT = 16,
    LONGEST_LINE = 300,

    MOST_CAPTION_LINES = 12,
    MOST_TEXT_BYTES = 16 << 20,
    MOST_ASPECT = 16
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

static TextOffset keep_text(Board *board, const char *text, size_t longest, int lines)
{
    const size_t start = board->texts.length;
    if (!text || !*text || start > MOST_TEXT_BYTES)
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

TextOffset board_keep_line(Board *board, const char *text)
{
    return keep_text(board, text, LONGEST_LINE, 1);
}

Cell board_keep_cell(Board *board, const gr_cell *given)
{
    return (Cell){.fill = given->fill & COLOUR_BITS,
                  .ink = given->ink & COLOUR_BITS,
                  .region = given->region,
                  .cage = given->cage,
                  .text = keep_text(board, given->text, LONGEST_CELL_TEXT, 1),
                  .note = keep_text(board, given->note, LONGEST_CELL_TEXT, 1),
                  .flags = (uint16_t)given->flags,
                  .icon = (uint16_t)MIN(given->icon, GR_ICON_DOT)};
}

static Buffer emptied(Buffer buffer)
{
    return (Buffer){.bytes = buffer.bytes, .capacity = buffer.capacity};
}

void board_begin(Board *board, const gr_board *given)
{
    const uint64_t step = gr_board_step(given->rows, given->columns);
    const bool has_cells = given->rows && given->columns;
    const double aspect = given->cell_aspect > 0 ? given->cell_aspect : 1;
    *board = (Board){.cells = emptied(board->cells),
                     .labels = emptied(board->labels),
                     .texts = emptied(board->texts),
                     .full_rows = given->rows,
                     .full_columns = given->columns,
                     .step = step,
                     .rows = has_cells ? (uint32_t)((given->rows - 1) / step + 1) : 0,
                     .columns = has_cells ? (uint32_t)((given->columns - 1) / step + 1) : 0,
                     .flags = given->flags,
                     .cell_aspect = CLAMP(aspect, 1.0 / MOST_ASPECT, MOST_ASPECT)};
    const size_t bytes = (size_t)board->rows * board->columns * sizeof(Cell);
    if (buffer_reserve(&board->cells, bytes)) {
        memset(board->cells.bytes, 0, bytes);
        board->cells.length = bytes;
    }
    buffer_append(&board->texts, "", 1);
    board->title = board_keep_line(board, given->title);
    board->caption = keep_text(board, given->caption, LONGEST_LINE, MOST_CAPTION_LINES);
}

bool board_failed(const Board *board)
{
    return board->cells.failed || board->labels.failed || board->texts.failed;
}

void board_clear(Board *board)
{
    buffer_clear(&board->cells);
    buffer_clear(&board->labels);
    buffer_clear(&board->texts);
}
