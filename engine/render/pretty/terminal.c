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

/* One column of a line. The second column of a wide character has no text. */
typedef struct Glyph {
    char text[15];
    uint8_t length;
    Style style;
} Glyph;

const Style frame_style = {.fill = GR_WHITE, .ink = FAINT_INK_COLOUR};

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

static void select_colour(GString *out, Palette palette, int what, uint32_t colour)
{
    const int channels[3] = {colour >> 16, colour >> 8 & 0xff, colour & 0xff};
    if (colour && palette == PALETTE_TRUE)
        g_string_append_printf(out, ";%d;2;%d;%d;%d", what, channels[0], channels[1], channels[2]);
    else if (colour)
        g_string_append_printf(out, ";%d;5;%d", what, nearest_of_256(channels));
}

static void change_style(GString *out, Palette palette, Style from, Style to)
{
    if (palette == PALETTE_NONE ||
        (from.fill == to.fill && from.ink == to.ink && from.bold == to.bold))
        return;
    g_string_append(out, to.bold ? "\033[0;1" : "\033[0");
    select_colour(out, palette, SELECT_INK, to.ink);
    select_colour(out, palette, SELECT_FILL, to.fill);
    g_string_append_c(out, 'm');
}

Terminal terminal_new(Palette palette)
{
    return (Terminal){.palette = palette, .line = g_array_new(FALSE, TRUE, sizeof(Glyph))};
}

void terminal_clear(Terminal *terminal)
{
    g_array_unref(terminal->line);
}

/* NULL outside the line. */
static Glyph *glyph_at(const Terminal *terminal, int column)
{
    const bool inside = column >= 0 && (guint)column < terminal->line->len;
    return inside ? &g_array_index(terminal->line, Glyph, column) : NULL;
}

/* Latin letters and box lines, which are nearly all, need no look-up. */
static int character_columns(gunichar character)
{
    if (character < 0xad || (character >= 0x2500 && character < 0x25fd))
        return 1;
    return g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
}

/* An accent joins the character before it, as far as there is room. */
void terminal_overwrite(Terminal *terminal, int column, Style style, const char *text)
{
    for (; *text; text = g_utf8_next_char(text)) {
        const int columns = character_columns(g_utf8_get_char(text));
        const size_t bytes = (size_t)(g_utf8_next_char(text) - text);
        for (int at = column; at < column + columns; at++) {
            Glyph *glyph = glyph_at(terminal, at);
            if (glyph)
                *glyph = (Glyph){.style = {glyph->style.fill, style.ink, style.bold}};
        }
        Glyph *glyph = glyph_at(terminal, column - !columns);
        if (glyph && glyph->length + bytes <= sizeof glyph->text) {
            memcpy(glyph->text + glyph->length, text, bytes);
            glyph->length += (uint8_t)bytes;
        }
        column += columns;
    }
}

void terminal_repeat(Terminal *terminal, Style style, const char *text, int times)
{
    const guint start = terminal->line->len;
    const guint columns = times > 0 ? (guint)text_columns(text) : 0;
    if (!columns)
        return;
    g_array_set_size(terminal->line, start + (guint)times * columns);
    Glyph *added = &g_array_index(terminal->line, Glyph, start);
    for (guint at = 0; at < columns; at++)
        added[at].style.fill = style.fill;
    terminal_overwrite(terminal, (int)start, style, text);
    for (guint at = columns; at < (guint)times * columns; at++)
        added[at] = added[at - columns];
}

void terminal_write(Terminal *terminal, Style style, const char *text)
{
    terminal_repeat(terminal, style, text, 1);
}

void terminal_tint(Terminal *terminal, int column, int width, uint32_t colour, double share)
{
    for (Glyph *glyph; width-- && (glyph = glyph_at(terminal, column++));)
        glyph->style.fill = colour_mix(glyph->style.fill, colour, share);
}

bool terminal_is_blank(const Terminal *terminal, int column)
{
    const Glyph *glyph = glyph_at(terminal, column);
    return glyph && glyph->length == 1 && *glyph->text == ' ';
}

void terminal_end_line(Terminal *terminal)
{
    int length = (int)terminal->line->len;
    while (terminal->palette == PALETTE_NONE && terminal_is_blank(terminal, length - 1))
        length--;
    g_autoptr(GString) out = g_string_sized_new(4 * (size_t)length);
    Style style = {0};
    for (int column = 0; column < length; column++) {
        const Glyph *glyph = &g_array_index(terminal->line, Glyph, column);
        change_style(out, terminal->palette, style, glyph->style);
        g_string_append_len(out, glyph->text, glyph->length);
        style = glyph->style;
    }
    change_style(out, terminal->palette, style, (Style){0});
    g_string_append_c(out, '\n');
    sink_write(terminal->sink, out->str, out->len);
    g_array_set_size(terminal->line, 0);
}

int text_columns(const char *text)
{
    int columns = 0;
    for (; *text; text = g_utf8_next_char(text))
        columns += character_columns(g_utf8_get_char(text));
    return columns;
}

const char *box_character(Weight weight, unsigned arms)
{
    static const char *const characters[][16] = {
        {" ", "╵", "╷", "│", "╴", "┘", "┐", "┤", "╶", "└", "┌", "├", "─", "┴", "┬", "┼"},
        {" ", "╹", "╻", "┃", "╸", "┛", "┓", "┫", "╺", "┗", "┏", "┣", "━", "┻", "┳", "╋"},
        {" ", "║", "║", "║", "═", "╝", "╗", "╣", "═", "╚", "╔", "╠", "═", "╩", "╦", "╬"}};
    return characters[weight][arms];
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
