/* An input of any format, as rows of levels: the surface, or the ground under it. */
#ifndef BUILDINGS_READ_LAYER_H
#define BUILDINGS_READ_LAYER_H

#include "../tiff/tiff.h"
#include "plain.h"
#include "projection.h"

typedef enum LayerFormat {
    FORMAT_UNKNOWN,
    FORMAT_PLAIN,
    FORMAT_ESRI,
    FORMAT_TIFF,
} LayerFormat;

/* Belongs to parse. Set the first two fields and leave the rest zero. */
typedef struct Layer {
    const char *option; /* that names its file; NULL for the run's input */
    bool may_be_negative;

    const gr_files *files;
    gr_file *file;
    LayerFormat format;
    Frame frame;

    HeightSyntax syntax;
    PlainLayout layout;
    Projection projection;

    TiffRaster raster;
    TiffReader *reader;
} Layer;

/* Some rows of a layer, which any thread can read. They are text, samples, or still in the file. */
typedef struct Slice {
    size_t columns;
    SampleCoding coding;
    double greatest_height; /* so far; but 0 for the exercise's whole numbers */

    HeightText text;

    const TiffRaster *raster;
    const char *samples;
    uint32_t row;
} Slice;

/* Reads the header of the next grid into `frame`, or returns GR_END. */
gr_status layer_begin(gr_task *task, Layer *input);

/* Do its slices stay in the file until they are read? */
bool layer_is_read_by_solve(const Layer *input);

/* Slices are cheapest if they start at multiples of this many rows. */
size_t layer_block_rows(const Layer *input);

/* Takes the next rows. With the last row it also checks what follows the grid. */
gr_status layer_cut(gr_task *task, Layer *input, uint64_t first_row, size_t rows, Slice *cut);

/* After an error, moves to the next grid, or returns GR_END. */
gr_status layer_recover(gr_task *task, Layer *input);

/* Its coordinate system as a GeoTIFF would give it; NULL after an error. It may hold nothing. */
const GeoKeys *layer_keys(gr_task *task, const Layer *input);

void layer_free(Layer *input);

/* Reads the next row in metres, with NaN for no data. `reader` is this thread's, for this layer. */
gr_status slice_read_levels(gr_task *task, Slice *cut, TiffReader **reader, double *levels);

/* Or as heights above `ground`, which may be NULL, with 0 for no data and below `min_height`. */
gr_status slice_read_heights(gr_task *task, Slice *cut, TiffReader **reader, const double *ground,
                             double min_height, double *heights);

/* The plugin's gr_recognise. */
int32_t layer_recognise(gr_text bytes, gr_text text);

#endif
