/* What a sheet and a PDF share: a paper of the painter's, which writes to the present sink. */
#ifndef ENGINE_RENDER_PICTURE_EASEL_H
#define ENGINE_RENDER_PICTURE_EASEL_H

#include "painter.h"

#include "engine/base/sink.h"

typedef struct Easel {
    const Painter *painter;
    Paper *paper;
    Sink *sink; /* NULL between the calls below */
} Easel;

/* Loads the module. The easel must stay where it is. */
bool easel_open(Easel *easel, PictureFormat format, GError **error);
bool easel_end_page(Easel *easel, const char *footer, Sink *sink, GError **error);
bool easel_finish(Easel *easel, Sink *sink, GError **error);
/* Drops a file that was not finished. */
void easel_clear(Easel *easel);

#endif
