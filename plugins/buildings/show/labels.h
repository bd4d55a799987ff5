/* The raster of block numbers, and the outlines that are traced on it.
 *
 * No number is known until the grid ends, and the input may be a pipe. So the runs of built cells
 * wait in a temporary file, each under its block's name, and are written row by row at the end.
 */
#ifndef BUILDINGS_SHOW_LABELS_H
#define BUILDINGS_SHOW_LABELS_H

#include <gridrun/ext/files.h>

#include "result.h"

/* The runs that wait to be written. It starts as all zeros. The host owns the file. */
typedef struct LabelSpool {
    gr_file *file;
    uint64_t count;
} LabelSpool;

/* Moves the runs that the city has traced into the spool. */
gr_status labels_spool(gr_task *task, LabelSpool *spool, City *city);

/* Writes the files that --labels and --outlines name. */
gr_status labels_write(gr_task *task, const Result *answer);

#endif
