/* What the plugin asks of its GDAL module.
 *
 * Loading GDAL takes a hundred times as long as answering an exercise, so all the code that calls
 * it is in this folder, and becomes a shared object that read/raster.c loads at first need.
 */
#ifndef BUILDINGS_GDAL_MODULE_H
#define BUILDINGS_GDAL_MODULE_H

#include "../show/result.h"

/* What is known of a file. Its strings belong to the session that inspected it. */
typedef struct Raster {
    const char *path;
    char **files; /* all that it is read from, such as sidecars and tiles; NULL ends the list */
    Frame frame;
    SampleCoding coding;
    double height_unit;    /* in metres; 0 if the file gives none, or only a name of unknown size */
    const char *unit_name; /* that name, or NULL */
    size_t sample_size;    /* in bytes; 0 if GDAL has found no raster in the file */
    uint32_t rows_at_once; /* it is best read in steps of this many rows */
    bool is_sequential;    /* one reader should take all its rows, in order */
    bool is_mask;          /* set by the plugin: only zero and no data mean anything in it */
    bool is_polygons;      /* a mask that has to be drawn on the surface's cells */
} Raster;

typedef enum Operation {
    INSPECT_RASTER,   /* describes the file at the raster's path */
    INSPECT_SIDECARS, /* adds what any `sidecars` say, and sizes the cells by the frame's system */
    READ_ROWS,        /* into `samples` */
    COMPARE_PLACE,    /* with `surface`; sets `coverage` and `is_aligned` */
    RESAMPLE,         /* onto `surface`, into the file at `path`; the raster then describes that */
    WRITE_ROWS,       /* from `samples`, to a GeoTIFF at `path`, complete after its last row */
    WRITE_PROJECTION, /* the raster's coordinate system as a `.prj` file, at `path` */
    WRITE_OUTLINES,   /* of the blocks in a raster of labels, at `path` */
} Operation;

typedef struct Request {
    Operation operation;
    Raster *raster;
    const gr_task *task; /* only for gr_cancelled */
    const char *path;
    char **sidecars;

    uint32_t first_row, rows;
    void *samples;

    const Frame *surface;
    double coverage; /* the part of the surface that lies within the raster, from 0 to 1 */
    bool is_aligned; /* are their cells the same? */
    bool fills_holes;

    bool is_geojson; /* else the outlines are a GeoPackage */
    const Result *result;
    void (*get_fields)(const Result *result, uint64_t number, Fields *fields);
} Request;

/* What GDAL, or the module, had to say about one request. */
typedef struct Messages {
    char error[900];   /* empty if it succeeded */
    bool is_from_gdal; /* else the error is the module's own, and needs no introduction */
    bool is_failure;   /* the machine is at fault, and not the input */
    char warnings[4][400];
    size_t warning_count;
} Messages;

/* A thread that runs GDAL, with the file that it has open. One caller at a time may use it. */
typedef struct Session Session;

typedef struct GdalModule {
    Session *(*start)(void); /* NULL if no thread can be started */
    const Messages *(*run)(Session *session, Request *request); /* waits until it is done */
    void (*stop)(Session *session);
} GdalModule;

GR_EXPORT extern const GdalModule gridrun_gdal;

#endif
