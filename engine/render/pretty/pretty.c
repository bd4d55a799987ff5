/* Boards for a terminal: box lines, and colours if the output is one and NO_COLOR is not set. */
#include "cell.h"
#include "map.h"
#include "table.h"

#include "engine/render/draw/drawing.h"
#include "engine/render/draw/wrap.h"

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
    Terminal terminal;
    int width; /* 0 where lines may be of any length */
    bool follows_board;
} Pretty;

static void write_line(Terminal *terminal, Style style, const char *text)
{
    if (!*text)
        return;
    terminal_write(terminal, style, text);
    terminal_end_line(terminal);
}

static double measure_text(void *context, const char *text)
{
    (void)context;
    return text_columns(text);
}

static void write_wrapped(Terminal *terminal, int width, const char *text)
{
    g_auto(GStrv) lines = wrap_lines(text, width, measure_text, NULL);
    for (char **line = lines; *line; line++) {
        terminal_write(terminal, (Style){0}, *line);
        terminal_end_line(terminal);
    }
}

static void write_map(Terminal *terminal, const Board *board, int width)
{
    g_autofree char *remark = board_scale_remark(board, map_write(terminal, board, width));
    write_line(terminal, (Style){0}, remark ? remark : "");
}

static void write_keys(Terminal *terminal, const Board *board, int width, bool is_map)
{
    int used = 0;
    for (uint32_t i = 0; i < board->key_count; i++) {
        const char *meaning = board_text(board, board->keys[i].meaning);
        const int length = text_columns(meaning) + (int)strlen("   ");
        if (used && used + length + (int)strlen("[99%]") > width) {
            terminal_end_line(terminal);
            used = 0;
        }
        terminal_write(terminal, (Style){0}, used ? "  " : "");
        const Cell *sample = &board->keys[i].sample;
        used += length;
        used += is_map ? map_write_sample(terminal, sample)
                       : cell_write_sample(terminal, board, sample);
        terminal_write(terminal, (Style){0}, " ");
        terminal_write(terminal, (Style){0}, meaning);
    }
    if (used)
        terminal_end_line(terminal);
}

static void write_scale(Terminal *terminal, const Board *board)
{
    terminal_write(terminal, (Style){0}, board_text(board, board->scale.low));
    terminal_write(terminal, (Style){0}, " ");
    for (int at = 0; at < SCALE_WIDTH; at++) {
        const uint32_t colour = scale_colour(&board->scale, (double)at / (SCALE_WIDTH - 1));
        terminal_write(terminal, (Style){.fill = MAX(colour, 1)},
                       terminal->palette == PALETTE_NONE ? shade_of(colour) : " ");
    }
    terminal_write(terminal, (Style){0}, " ");
    terminal_write(terminal, (Style){0}, board_text(board, board->scale.high));
    terminal_end_line(terminal);
}

static bool show(Display *display, const Board *board, Sink *sink, GError **error)
{
    (void)error;
    Pretty *pretty = (Pretty *)display;
    Terminal *terminal = &pretty->terminal;
    terminal->sink = sink;
    if (pretty->follows_board)
        terminal_end_line(terminal);
    pretty->follows_board = true;

    const int width = pretty->width ? pretty->width : USUAL_WIDTH;
    const int longest_line = pretty->width ? width : MOST_WIDTH;
    const bool has_symbols = board_has_symbols(board);
    const bool is_map =
        board->rows && (board->step > 1 || (!has_symbols && !table_fits(board, width)));
    write_line(terminal, (Style){.bold = true}, board_text(board, board->title));
    if (is_map)
        write_map(terminal, board, width);
    else if (board->rows)
        table_write(terminal, board, longest_line);
    write_wrapped(terminal, longest_line, board_text(board, board->caption));
    write_keys(terminal, board, width, is_map);
    /* Without colours, a cell with text in it has no shade that a scale could explain. */
    if (board->scale.count && (terminal->palette != PALETTE_NONE || is_map || !has_symbols))
        write_scale(terminal, board);
    for (size_t i = 0; i < board_paragraph_count(board); i++)
        write_wrapped(terminal, longest_line, board_paragraph(board, i));
    return true;
}

static void free_display(Display *display)
{
    terminal_clear(&((Pretty *)display)->terminal);
    g_free(display);
}

static Palette find_palette(void)
{
    const char *no_colour = g_getenv("NO_COLOR");
    const char *colours = g_getenv("COLORTERM");
    if ((no_colour && *no_colour) || g_strcmp0(g_getenv("TERM"), "dumb") == 0)
        return PALETTE_NONE;
    const bool is_true = g_strcmp0(colours, "truecolor") == 0 || g_strcmp0(colours, "24bit") == 0;
    return is_true ? PALETTE_TRUE : PALETTE_256;
}

static int find_width(bool is_terminal)
{
    const char *variable = g_getenv("COLUMNS");
    guint64 width = 0;
    struct winsize window = {0};
    if (variable && g_ascii_string_to_unsigned(variable, 10, 1, MOST_WIDTH, &width, NULL))
        return MAX((int)width, LEAST_WIDTH);
    if (is_terminal && ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col)
        return MAX(window.ws_col, LEAST_WIDTH);
    return 0;
}

Display *pretty_display_new(bool is_terminal, bool continues)
{
    Pretty *pretty = g_new0(Pretty, 1);
    pretty->display = (Display){.show = show, .free = free_display};
    pretty->terminal = terminal_new(is_terminal ? find_palette() : PALETTE_NONE);
    pretty->width = find_width(is_terminal);
    pretty->follows_board = continues;
    return &pretty->display;
}
