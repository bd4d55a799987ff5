/* Writes lines for a terminal, in as many colours as it has. */
#ifndef ENGINE_RENDER_PRETTY_TERMINAL_H
#define ENGINE_RENDER_PRETTY_TERMINAL_H

#include "engine/base/sink.h"

typedef enum Palette {
    PALETTE_NONE, /* no escape sequence is written */
    PALETTE_256,
    PALETTE_TRUE
} Palette;

/* A colour is 0xRRGGBB, or 0 for the terminal's own. */
typedef struct Style {
    uint32_t fill, ink;
    bool bold;
} Style;

/* A line is gathered column by column, so that parts of it can be overwritten. */
typedef struct Terminal {
    Palette palette;
    Sink *sink;
    struct Glyph *line;
    int length, capacity; /* of the line, in columns */
} Terminal;

typedef enum Weight {
    WEIGHT_LIGHT,
    WEIGHT_HEAVY,
    WEIGHT_DOUBLE
} Weight;

/* The ways in which a box-drawing character can reach out from its middle. */
enum {
    ARM_UP = 1,
    ARM_DOWN = 2,
    ARM_LEFT = 4,
    ARM_RIGHT = 8
};

/* The style of box lines. A board has a white background, so it reads on a dark terminal too. */
extern const Style frame_style;

Terminal terminal_new(Palette palette);
void terminal_clear(Terminal *terminal);

void terminal_write(Terminal *terminal, Style style, const char *text);
void terminal_repeat(Terminal *terminal, Style style, const char *text, int times);
/* These change what the present line has so far. Overwriting keeps the fill. */
void terminal_overwrite(Terminal *terminal, int column, Style style, const char *text);
void terminal_tint(Terminal *terminal, int column, int width, uint32_t colour, double share);
bool terminal_is_blank(const Terminal *terminal, int column);
/* Sends the line, and leaves the terminal in its own style. */
void terminal_end_line(Terminal *terminal);

/* The columns that printable text takes. */
int text_columns(const char *text);
const char *box_character(Weight weight, unsigned arms);
/* A character that is about as dark as the colour, for where there are no colours. */
const char *shade_of(uint32_t colour);

#endif
