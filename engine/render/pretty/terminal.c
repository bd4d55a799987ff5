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

static bool look_alike(Palette palette, Style one, Style other)
{
    return palette == PALETTE_NONE ||
           (one.fill == other.fill && one.ink == other.ink && one.bold == other.bold);
}

static void change_style(GString *out, Palette palette, Style from, Style to)
{
    if (look_alike(palette, from, to))
        return;
    g_string_append(out, to.bold ? "\033[0;1" : "\033[0");
    select_colour(out, palette, SELECT_INK, to.ink);
    select_colour(out, palette, SELECT_FILL, to.fill);
    g_string_append_c(out, 'm');
}

Terminal terminal_new(Palette palette)
{
    return (Terminal){.palette = palette};
}

void terminal_clear(Terminal *terminal)
{
    g_free(terminal->line);
}

/* NULL outside the line. */
static Glyph *glyph_at(const Terminal *terminal, int column)
{
    return column >= 0 && column < terminal->length ? &terminal->line[column] : NULL;
}

/* The bytes of the first character if it is ASCII or a box line, as nearly all are; else 0. */
static inline int common_length(const char *text)
{
    if ((guchar)text[0] < 0x80)
        return text[0] != '\0';
    return text[0] == '\xe2' && (text[1] == '\x94' || text[1] == '\x95') ? 3 : 0;
}

static inline int character_columns(const char *text)
{
    if (common_length(text))
        return 1;
    const gunichar character = g_utf8_get_char(text);
    return g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
}

/* Makes the glyph if the text is one such character. */
static inline bool make_common_glyph(Glyph *glyph, Style style, const char *text)
{
    const int length = common_length(text);
    if (!length || text[length])
        return false;
    *glyph = (Glyph){{text[0], text[length > 1], text[length - 1]}, (uint8_t)length, style};
    return true;
}

/* An accent joins the character before it, as far as there is room. */
void terminal_overwrite(Terminal *terminal, int column, Style style, const char *text)
{
    Glyph *first = glyph_at(terminal, column);
    if (first && make_common_glyph(first, (Style){first->style.fill, style.ink, style.bold}, text))
        return;
    for (; *text; text = g_utf8_next_char(text)) {
        const int columns = character_columns(text);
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
    Glyph glyph = {.style.fill = style.fill};
    const bool is_common = make_common_glyph(&glyph, style, text);
    const int columns = is_common ? 1 : text_columns(text);
    const int start = terminal->length;
    terminal->length += MAX(times, 0) * columns;
    if (terminal->length > terminal->capacity) {
        terminal->capacity = 2 * terminal->length;
        terminal->line = g_renew(Glyph, terminal->line, terminal->capacity);
    }
    for (int at = start; at < terminal->length; at++)
        terminal->line[at] = glyph;
    for (int at = start; !is_common && at < terminal->length; at += columns)
        terminal_overwrite(terminal, at, style, text);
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
    int length = terminal->length;
    while (terminal->palette == PALETTE_NONE && terminal_is_blank(terminal, length - 1))
        length--;
    g_autoptr(GString) out = g_string_sized_new(sizeof(Glyph) * (size_t)length);
    Style style = {0};
    for (int column = 0; column < length;) {
        change_style(out, terminal->palette, style, terminal->line[column].style);
        style = terminal->line[column].style;
        /* Each glyph in this style is copied whole, which takes no call. */
        size_t used = out->len;
        g_string_set_size(out, used + sizeof(Glyph) * (size_t)(length - column));
        for (;
             column < length && look_alike(terminal->palette, style, terminal->line[column].style);
             column++) {
            const Glyph *glyph = &terminal->line[column];
            memcpy(out->str + used, glyph, offsetof(Glyph, style));
            used += glyph->length;
        }
        g_string_truncate(out, used);
    }
    change_style(out, terminal->palette, style, (Style){0});
    g_string_append_c(out, '\n');
    sink_write(terminal->sink, out->str, out->len);
    terminal->length = 0;
}

int text_columns(const char *text)
{
    int columns = 0;
    for (; *text; text = g_utf8_next_char(text))
        columns += character_columns(text);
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
