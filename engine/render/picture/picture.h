/* An SVG, PNG or PDF file that the Cairo module is writing. */
#ifndef ENGINE_RENDER_PICTURE_PICTURE_H
#define ENGINE_RENDER_PICTURE_PICTURE_H

#include "engine/render/draw/drawing.h"

typedef struct Picture {
    const Painter *painter;
    Surface *surface;
    Sink *sink; /* NULL between the calls below */
} Picture;

/* Loads the module. The module keeps a pointer to `picture`, so it must not move. */
bool picture_open(Picture *picture, PictureFormat format, GError **error);
bool picture_end_page(Picture *picture, const char *footer, Sink *sink, GError **error);
bool picture_finish(Picture *picture, Sink *sink, GError **error);
/* Drops a file that was not finished. */
void picture_clear(Picture *picture);

#endif
