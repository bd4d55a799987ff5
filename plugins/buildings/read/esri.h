/* Esri's ASCII grid: lines of a key and a value, and then the heights. */
#ifndef BUILDINGS_READ_ESRI_H
#define BUILDINGS_READ_ESRI_H

#include "heights.h"
#include "raster.h"

/* Does `text` start with a header, past any titles? */
bool esri_recognise(gr_text text);

/* Moves past any titles to the header, or returns false if the input is of another format. */
bool esri_skip_to_header(gr_task *task);

/* Reads the header, which must come next, and the files beside the one called `name`. */
gr_status esri_begin(gr_task *task, Gdal *gdal, const char *name, Raster *raster,
                     HeightSyntax *syntax);

/* Checks that nothing follows the last height, which `cut` holds. */
gr_status esri_end(gr_task *task, const Frame *grid, const HeightText *cut);

#endif
