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

typedef struct Terminal {
    Palette palette;
    Sink *sink;
    GString *line;
    Style style; /* the one in force */
} Terminal;

/* The style of box lines. A board has a white background, so it reads on a dark terminal too. */
extern const Style frame_style;

void terminal_write(Terminal *terminal, Style style, const char *text);
void terminal_repeat(Terminal *terminal, Style style, const char *text, int times);
/* Sends the line, and leaves the terminal in its own style. */
void terminal_end_line(Terminal *terminal);

/* The columns that printable text takes. */
int text_columns(const char *text);
/* A character that is about as dark as the colour, for where there are no colours. */
const char *shade_of(uint32_t colour);

#endif
