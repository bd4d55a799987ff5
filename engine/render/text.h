/* The judge's format: what the plugin prints, with the blank lines between cases. */
#ifndef ENGINE_RENDER_TEXT_H
#define ENGINE_RENDER_TEXT_H

#include "engine/pipeline/renderer.h"

Renderer *text_renderer_new(void);

#endif
