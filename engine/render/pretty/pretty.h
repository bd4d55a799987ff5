/* Boards for a terminal: box lines, and colours if the output is one and NO_COLOR is not set. */
#ifndef ENGINE_RENDER_PRETTY_PRETTY_H
#define ENGINE_RENDER_PRETTY_PRETTY_H

#include "engine/render/draw/drawing.h"

/* If it `continues` the output of an earlier shard, its first board too follows a blank line. */
Display *pretty_display_new(bool terminal, bool continues);

#endif
