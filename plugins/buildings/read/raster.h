/* The plugin's side of the GDAL module: which files go to it, loading it, and reading rows. */
#ifndef BUILDINGS_READ_RASTER_H
#define BUILDINGS_READ_RASTER_H

#include <gridrun/ext/files.h>

#include "../gdal/module.h"

/* One thread's use of GDAL for one file. It starts as all zeros. */
typedef struct Gdal {
    const GdalModule *module;
    Session *session;
    char *samples; /* of the rows that were read last */
    uint32_t first_row, rows;
} Gdal;

/* Has GDAL do this, and reports what it says. `file`, unless it is NULL, is named in the messages,
 * and must be one whose path was asked for. */
gr_status gdal_run(gr_task *task, Gdal *gdal, gr_file *file, Request *request);

/* The same for a request that writes `file`, a new one, or NULL if none could be created. */
gr_status gdal_write(gr_task *task, Gdal *gdal, gr_file *file, Request *request);
void gdal_free(Gdal *gdal);

/* Does `head` start with the mark of a common raster format? */
bool raster_recognise(gr_text head);

/* Is GDAL worth asking about a file that does not start like a plain or an Esri grid? */
bool raster_is_likely(gr_text head, const char *name);

/* Describes `file`. Returns GR_END if GDAL does not know its format. */
gr_status raster_inspect(gr_task *task, Gdal *gdal, gr_file *file, Raster *raster);

/* Adds what the files beside the one called `name` say. With none, GDAL is not loaded. */
gr_status raster_inspect_sidecars(gr_task *task, Gdal *gdal, const char *name, Raster *raster);

/* Is the file at `path` one of those that the raster is read from? */
bool raster_reads(const Raster *raster, const char *path);

/* The samples of a row, good until the next call; NULL after an error. Take rows in order. */
const char *raster_read_row(gr_task *task, Gdal *gdal, gr_file *file, const Raster *raster,
                            uint32_t row);

/* Fills in the next row of a raster that is being written. */
typedef gr_status RowSource(gr_task *task, void *context, void *samples);

/* Writes `raster`, of 32-bit integers or of doubles, as a GeoTIFF in `file`, and sets its path. */
gr_status raster_write(gr_task *task, Gdal *gdal, gr_file *file, Raster *raster, RowSource *source,
                       void *context);

#endif
