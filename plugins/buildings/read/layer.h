/* An input of any format, as rows of levels: the surface, the ground under it, or the mask. */
#ifndef BUILDINGS_READ_LAYER_H
#define BUILDINGS_READ_LAYER_H

#include "text.h"

typedef enum LayerFormat {
    FORMAT_UNKNOWN,
    FORMAT_PLAIN,
    FORMAT_ESRI,
    FORMAT_GDAL,
} LayerFormat;

/* Belongs to parse. Set the first two fields and `raster.is_mask`, and leave the rest zero. */
typedef struct Layer {
    const char *option; /* that names its file; NULL for the run's input */
    bool may_be_negative;

    const gr_files *files;
    gr_file *file;
    LayerFormat format;
    Raster raster; /* also for text: its frame, its unit and its scale */
    Gdal gdal;
    HeightSyntax syntax;
    PlainLayout layout;
} Layer;

/* Some rows of a layer, which any thread can read. They are text, samples, or still in the file. */
typedef struct Slice {
    size_t columns;
    SampleCoding coding;
    HeightText text;
    const Layer *layer; /* NULL for text */
    const char *samples;
    uint32_t row;
} Slice;

/* Reads the header of the next grid into `raster`, or returns GR_END. */
gr_status layer_begin(gr_task *task, Layer *input);

/* Brings a ground or a mask that has just begun onto the cells of `surface`, unless it lies there
 * already. With `fills_holes` its no-data cells are also interpolated. In match.c. */
gr_status match_cells(gr_task *task, Layer *input, const Frame *surface, bool fills_holes);

/* Makes the coding of a layer that has just begun give metres. `other` is the rest of the pair, or
 * NULL, and `given` the metres in the unit of --height-unit, or 0. */
gr_status match_unit(gr_task *task, Layer *input, const Layer *other, double given);

/* Do its slices stay in the file until they are read? */
static inline bool layer_is_read_by_solve(const Layer *input)
{
    return input->format == FORMAT_GDAL && !input->raster.is_sequential;
}

/* Takes the next rows. With the last row it also checks what follows the grid. */
gr_status layer_cut(gr_task *task, Layer *input, uint64_t first_row, size_t rows, Slice *cut);

/* The samples of the next row, in the slice's coding; NULL after an error. `gdal` is this thread's,
 * for this layer. Text is converted into `numbers`. */
const void *slice_read_row(gr_task *task, Slice *cut, Gdal *gdal, double *numbers);

/* The plugin's gr_recognise. */
int32_t recognise(gr_text bytes, gr_text text);

#endif
