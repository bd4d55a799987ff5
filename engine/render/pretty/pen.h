/* Writes lines for a terminal, in as many colours as it has. */
#ifndef ENGINE_RENDER_PRETTY_PEN_H
#define ENGINE_RENDER_PRETTY_PEN_H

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

typedef struct Pen {
    Palette palette;
    Sink *sink;
    GString *line;
    Style style; /* the one in force */
} Pen;

/* Of box lines. A board brings its own paper, so its colours suit a dark terminal too. */
extern const Style frame_style;

void pen_write(Pen *pen, Style style, const char *text);
void pen_repeat(Pen *pen, Style style, const char *text, int times);
/* Sends the line, and leaves the terminal in its own style. */
void pen_end_line(Pen *pen);

/* The columns that printable text takes. */
int text_columns(const char *text);
/* A character that is about as dark as the colour, for where there are no colours. */
const char *shade_of(uint32_t colour);

#endif
