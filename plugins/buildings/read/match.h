/* Making the layers agree: the same cells, and heights in metres. */
#ifndef BUILDINGS_READ_MATCH_H
#define BUILDINGS_READ_MATCH_H

#include "layer.h"

/* Brings a ground or a mask that has just begun onto the cells of `surface`, unless it lies there
 * already. With `fills_holes` its no-data cells are also interpolated. */
gr_status match_cells(gr_task *task, Layer *input, const Frame *surface, bool fills_holes);

/* Makes the coding of a layer that has just begun give metres. `other` is the rest of the pair, or
 * NULL, and `given` the metres in the unit of --height-unit, or 0. */
gr_status match_unit(gr_task *task, Layer *input, const Layer *other, double given);

#endif
