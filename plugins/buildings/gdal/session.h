/* What the files of the module share. */
#ifndef BUILDINGS_GDAL_SESSION_H
#define BUILDINGS_GDAL_SESSION_H

#include <cpl_conv.h>
#include <cpl_string.h>
#include <errno.h>
#include <gdal_alg.h>
#include <math.h>
#include <ogr_srs_api.h>
#include <pthread.h>
#include <semaphore.h>

#include "module.h"

struct Session {
    pthread_t thread;
    sem_t asked, answered;
    Request *request; /* NULL tells the thread to end */
    Messages messages;
    bool is_opening;  /* then GDAL's errors are warnings, unless the file fails to open */
    bool has_sockets; /* the kernel has no seccomp filters, so only GeoTIFF is opened */

    GDALDatasetH dataset; /* the file that is being read or written, or NULL */
    bool is_local;        /* its further rows cannot lead GDAL to open anything */
    char **strings, **files;
};

/* Fails the request with the module's own message, unless it has failed already. Returns false. */
GR_PRINTF(2, 3) bool refuse(Session *session, const char *format, ...);

/* Takes GDAL's verdict on a call. Returns whether the request is still sound. */
bool check(Session *session, bool succeeded);

bool has_driver(GDALDatasetH dataset, const char *name);

/* A copy that lasts as long as the session. */
const char *keep_string(Session *session, const char *string);

/* A GDALProgressFunc, for a session, that stops GDAL once the task is cancelled. */
int go_on(double done, const char *message, void *session);

/* Lets GDAL's block cache hold this much, unless its size is someone else's to choose. */
void reserve_cache(GIntBig bytes);

/* Opens the request's raster as the session's dataset, unless that is open. */
bool open_dataset(Session *session);
void close_dataset(Session *session);

/* Sets how the samples of `dataset` are stored and best read. `tile` is a VRT's first, or NULL. */
void describe_samples(GDALDatasetH dataset, GDALDatasetH tile, Raster *raster);

/* A new GeoTIFF of one band on the cells of `frame`, or NULL. */
GDALDatasetH create_geotiff(const char *path, const Frame *frame, GDALDataType type,
                            const char *const *options);

/* The coordinate system in `wkt`, with x first; NULL for NULL. */
OGRSpatialReferenceH parse_system(const char *wkt);

/* Sets a frame's system, and its cells' size on the ground. `system` may be NULL. */
void place_on_earth(Session *session, Frame *frame, OGRSpatialReferenceH system);

/* Sets the raster's unit of height from the name of one, or else from `system`. */
void find_height_unit(Session *session, const char *name, OGRSpatialReferenceH system);

/* The operations of the same names. */
typedef void Handler(Session *session);
Handler inspect_raster, inspect_sidecars, read_rows, compare_place, resample, write_rows,
    write_projection, write_outlines;

#endif
