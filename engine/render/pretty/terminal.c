#include "terminal.h"

#include "engine/render/draw/board.h"

enum {
    SELECT_INK = 38,
    SELECT_FILL = 48,

    /* The 256 colours end in a cube of 6 × 6 × 6 and 24 greys. */
    FIRST_OF_CUBE = 16,
    WHITE_OF_CUBE = 231,
    FIRST_GREY = 232,
    GREYS = 24,
    LEAST_HUE = 24 /* between two channels; more than the cube's top level spans */
};

const Style frame_style = {.fill = WHITE, .ink = 0x57606a};

static int cube_level(int channel)
{
    return channel < 48 ? 0 : channel < 115 ? 1 : (channel - 35) / 40;
}

/* The cube is coarse, and the nearest to a pale or dark colour is often a grey. A colour that has a
 * hue keeps it here, at some cost in lightness. */
static int nearest_of_256(const int channels[3])
{
    const int most = MAX(channels[0], MAX(channels[1], channels[2]));
    const int least = MIN(channels[0], MIN(channels[1], channels[2]));
    const int mean = (channels[0] + channels[1] + channels[2]) / 3;
    if (most - least < LEAST_HUE)
        return mean > 246 ? WHITE_OF_CUBE : FIRST_GREY + CLAMP((mean - 3) / 10, 0, GREYS - 1);
    const bool turns_grey = cube_level(most) == cube_level(least);
    int cube = 0;
    for (int i = 0; i < 3; i++)
        cube = 6 * cube + cube_level(channels[i]) + (turns_grey && channels[i] == most);
    return FIRST_OF_CUBE + cube;
}

static void select_colour(Terminal *terminal, int what, uint32_t colour)
{
    const int channels[3] = {colour >> 16, colour >> 8 & 0xff, colour & 0xff};
    if (colour && terminal->palette == PALETTE_TRUE)
        g_string_append_printf(terminal->line, ";%d;2;%d;%d;%d", what, channels[0], channels[1],
                               channels[2]);
    else if (colour)
        g_string_append_printf(terminal->line, ";%d;5;%d", what, nearest_of_256(channels));
}

static void take_style(Terminal *terminal, Style style)
{
    if (terminal->palette == PALETTE_NONE ||
        (style.fill == terminal->style.fill && style.ink == terminal->style.ink &&
         style.bold == terminal->style.bold))
        return;
    g_string_append(terminal->line, style.bold ? "\033[0;1" : "\033[0");
    select_colour(terminal, SELECT_INK, style.ink);
    select_colour(terminal, SELECT_FILL, style.fill);
    g_string_append_c(terminal->line, 'm');
    terminal->style = style;
}

void terminal_write(Terminal *terminal, Style style, const char *text)
{
    take_style(terminal, style);
    g_string_append(terminal->line, text);
}

void terminal_repeat(Terminal *terminal, Style style, const char *text, int times)
{
    for (; times > 0; times--)
        terminal_write(terminal, style, text);
}

void terminal_end_line(Terminal *terminal)
{
    terminal_write(terminal, (Style){0}, "\n");
    sink_write(terminal->sink, terminal->line->str, terminal->line->len);
    g_string_truncate(terminal->line, 0);
}

int text_columns(const char *text)
{
    int columns = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);
        columns += character < 0x80                   ? 1
                   : g_unichar_iszerowidth(character) ? 0
                                                      : 1 + g_unichar_iswide(character);
    }
    return columns;
}

const char *shade_of(uint32_t colour)
{
    const unsigned lightness = colour_lightness(colour);
    return lightness > 228   ? " "
           : lightness > 175 ? "░"
           : lightness > 125 ? "▒"
           : lightness > 80  ? "▓"
                             : "█";
}
