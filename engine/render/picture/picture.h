/* An SVG, PNG or PDF file that the Cairo module is writing. */
#ifndef ENGINE_RENDER_PICTURE_PICTURE_H
#define ENGINE_RENDER_PICTURE_PICTURE_H

#include "engine/render/draw/drawing.h"

typedef struct Picture {
    const Painter *painter;
    Surface *surface;
    Reporter reporter;
    Sink *sink; /* NULL between the calls below */
} Picture;

/* Loads the module. The module keeps a pointer to `picture`, so it must not move. */
bool picture_open(Picture *picture, PictureSetup setup, Reporter reporter, GError **error);
bool picture_end_page(Picture *picture, Sink *sink, GError **error);
/* It warns of characters that no font has. */
bool picture_finish(Picture *picture, Sink *sink, GError **error);
/* Drops a file that was not finished. */
void picture_clear(Picture *picture);

#endif
