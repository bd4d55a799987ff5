/* Numbers as JSON and CSV spell them. */
#ifndef ENGINE_RENDER_DATA_NUMBER_H
#define ENGINE_RENDER_DATA_NUMBER_H

#include "engine/base/buffer.h"

#include <stdint.h>

void number_append_integer(Buffer *out, int64_t value);
/* A finite value with `decimals` places, rounded as printf rounds. If `decimals` is negative, with
 * the digits that it takes to read the same value back. Zero has no sign. */
void number_append_real(Buffer *out, double value, int decimals);

#endif
