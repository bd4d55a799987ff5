/* An SVG or a PNG: the boards in rows, on one page that is as large as they need. */
#ifndef ENGINE_RENDER_PICTURE_SHEET_H
#define ENGINE_RENDER_PICTURE_SHEET_H

#include "painter.h"

#include "engine/render/draw/drawing.h"

Display *sheet_display_new(PictureFormat format, GError **error);

#endif
