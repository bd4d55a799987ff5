#include "pretty.h"

#include "map.h"
#include "table.h"

#include <sys/ioctl.h>
#include <unistd.h>

enum {
    LEAST_WIDTH = 20,
    MOST_WIDTH = 1 << 16,
    USUAL_WIDTH = 100,
    SCALE_WIDTH = 12
};

typedef struct Pretty {
    Display display;
    Pen pen;
    int width; /* 0 where lines may be of any length */
    bool follows_board;
} Pretty;

static void write_line(Pen *pen, Style style, const char *text)
{
    if (!*text)
        return;
    pen_write(pen, style, text);
    pen_end_line(pen);
}

static void write_map(Pen *pen, const Board *board, int width)
{
    g_autofree char *remark = board_scale_remark(board, map_write(pen, board, width));
    write_line(pen, (Style){0}, remark ? remark : "");
}

static void write_keys(Pen *pen, const Board *board, int width, bool is_map)
{
    int used = 0;
    for (uint32_t i = 0; i < board->key_count; i++) {
        const char *meaning = board_words(board, board->keys[i].meaning);
        const int length = text_columns(meaning) + (int)strlen("   ");
        if (used && used + length + (int)strlen("[99%]") > width) {
            pen_end_line(pen);
            used = 0;
        }
        pen_write(pen, (Style){0}, used ? "  " : "");
        const Cell *sample = &board->keys[i].sample;
        used += length;
        used += is_map ? map_write_sample(pen, sample) : table_write_sample(pen, board, sample);
        pen_write(pen, (Style){0}, " ");
        pen_write(pen, (Style){0}, meaning);
    }
    if (used)
        pen_end_line(pen);
}

static void write_scale(Pen *pen, const Board *board)
{
    pen_write(pen, (Style){0}, board_words(board, board->scale.low));
    pen_write(pen, (Style){0}, " ");
    for (int at = 0; at < SCALE_WIDTH; at++) {
        const uint32_t colour = scale_colour(&board->scale, (double)at / (SCALE_WIDTH - 1));
        pen_write(pen, (Style){.fill = MAX(colour, 1)},
                  pen->palette == PALETTE_NONE ? shade_of(colour) : " ");
    }
    pen_write(pen, (Style){0}, " ");
    pen_write(pen, (Style){0}, board_words(board, board->scale.high));
    pen_end_line(pen);
}

static bool show(Display *display, const Board *board, Sink *sink, GError **error)
{
    (void)error;
    Pretty *pretty = (Pretty *)display;
    Pen *pen = &pretty->pen;
    pen->sink = sink;
    if (pretty->follows_board)
        pen_end_line(pen);
    pretty->follows_board = true;

    const int width = pretty->width ? pretty->width : USUAL_WIDTH;
    const bool has_faces = board_has_faces(board);
    const bool is_map =
        board->rows && (board->step > 1 || (!has_faces && !table_fits(board, width)));
    write_line(pen, (Style){.bold = true}, board_words(board, board->title));
    if (is_map)
        write_map(pen, board, width);
    else if (board->rows)
        table_write(pen, board, pretty->width ? width : MOST_WIDTH);
    write_line(pen, (Style){0}, board_words(board, board->caption));
    write_keys(pen, board, width, is_map);
    /* Without colours, a cell with text in it has no shade that a scale could explain. */
    if (board->scale.count && (pen->palette != PALETTE_NONE || is_map || !has_faces))
        write_scale(pen, board);
    return true;
}

static void free_display(Display *display)
{
    g_string_free(((Pretty *)display)->pen.line, TRUE);
    g_free(display);
}

static Palette terminal_palette(void)
{
    const char *refusal = g_getenv("NO_COLOR");
    const char *colours = g_getenv("COLORTERM");
    if ((refusal && *refusal) || g_strcmp0(g_getenv("TERM"), "dumb") == 0)
        return PALETTE_NONE;
    const bool is_true = g_strcmp0(colours, "truecolor") == 0 || g_strcmp0(colours, "24bit") == 0;
    return is_true ? PALETTE_TRUE : PALETTE_256;
}

static int find_width(bool terminal)
{
    const char *variable = g_getenv("COLUMNS");
    guint64 width = 0;
    struct winsize window = {0};
    if (variable && g_ascii_string_to_unsigned(variable, 10, 1, MOST_WIDTH, &width, NULL))
        return MAX((int)width, LEAST_WIDTH);
    if (terminal && ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col)
        return MAX(window.ws_col, LEAST_WIDTH);
    return 0;
}

Display *pretty_display_new(bool terminal, bool continues)
{
    Pretty *pretty = g_new0(Pretty, 1);
    pretty->display = (Display){.show = show, .free = free_display};
    pretty->pen =
        (Pen){.palette = terminal ? terminal_palette() : PALETTE_NONE, .line = g_string_new(NULL)};
    pretty->width = find_width(terminal);
    pretty->follows_board = continues;
    return &pretty->display;
}
