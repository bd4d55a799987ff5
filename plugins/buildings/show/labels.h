/* The raster of block numbers.
 *
 * No number is known until the grid ends, and the input may be a pipe. So the runs of built cells
 * wait in a temporary file, each under its block's name, and are written row by row at the end.
 */
#ifndef BUILDINGS_SHOW_LABELS_H
#define BUILDINGS_SHOW_LABELS_H

#include "../tiff/tiff.h"
#include "result.h"

typedef enum LabelsFormat {
    LABELS_NONE,
    LABELS_ESRI,
    LABELS_TIFF,
} LabelsFormat;

/* The runs that wait to be written. It starts as all zeros. The host owns the file. */
typedef struct LabelSpool {
    gr_file *file;
    uint64_t count;
} LabelSpool;

/* Moves the runs that the city has traced into the spool. */
gr_status labels_spool(gr_task *task, LabelSpool *spool, City *city);

/* Writes the file that `--labels` names. Only a GeoTIFF needs `keys`. */
gr_status labels_write(gr_task *task, const LabelSpool *spool, LabelsFormat format,
                       const Result *answer, const GeoKeys *keys);

#endif
