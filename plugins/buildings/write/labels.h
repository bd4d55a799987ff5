/* The raster of block numbers.
 *
 * No number is known until the grid ends, and the input may be a pipe. So the runs of built cells
 * wait in a temporary file, each under its block's name, and are painted row by row at the end.
 */
#ifndef BUILDINGS_WRITE_LABELS_H
#define BUILDINGS_WRITE_LABELS_H

#include "../settings.h"
#include "../tiff/tiff.h"
#include "result.h"

/* All zeros is an empty one. The host owns the file. */
typedef struct label_spool {
    gr_file *file;
    uint64_t count;
} label_spool;

/* Moves the runs that the survey has traced into the spool. */
gr_status labels_spool(gr_task *task, label_spool *spool, survey *whole);

/* Writes the file that `--labels` names. Only a GeoTIFF needs `keys`. */
gr_status labels_write(gr_task *task, const label_spool *spool, labels_format format,
                       const result *answer, const geo_keys *keys);

#endif
