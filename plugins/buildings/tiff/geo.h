/* The tags that GeoTIFF and GDAL add to TIFF: where the cells lie, and what a sample means. */
#ifndef BUILDINGS_TIFF_GEO_H
#define BUILDINGS_TIFF_GEO_H

#include "library.h"
#include "tiff.h"

enum {
    TAG_PIXEL_SCALE = 33550,
    TAG_TIE_POINTS = 33922,
    TAG_TRANSFORMATION = 34264,
    TAG_KEY_DIRECTORY = 34735,
    TAG_KEY_REALS = 34736,
    TAG_KEY_TEXT = 34737,
    TAG_GDAL_METADATA = 42112,
    TAG_GDAL_NO_DATA = 42113,
};

/* Completes the frame, keys and coding of a raster whose size and sample type are known. */
gr_status geo_read(TiffStream *stream, TiffRaster *raster);

/* Does a tie point mark the centre of a cell, and not its corner? */
bool geo_ties_centres(const GeoKeys *keys);

#endif
