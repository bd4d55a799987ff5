/* Results as JSON Lines and as CSV. */
#ifndef ENGINE_RENDER_DATA_DATA_H
#define ENGINE_RENDER_DATA_DATA_H

#include "engine/render/formats.h"

/* `output` is GR_OUTPUT_RECORD or GR_OUTPUT_TABLE. */
Renderer *data_renderer_new(int32_t output, const FormatChoice *choice, const Plugin *plugin);

#endif
