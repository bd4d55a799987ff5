/* GeoTIFF, for the rest of the plugin. In a build without libtiff, absent.c stands in for it. */
#ifndef BUILDINGS_TIFF_TIFF_H
#define BUILDINGS_TIFF_TIFF_H

#include <gridrun/ext/files.h>

#include "../kernel/samples.h"
#include "../read/frame.h"

/* The three tags that define a coordinate system. */
typedef struct GeoKeys {
    uint16_t *directory;
    double *reals;
    char *text; /* ends with a NUL */
    uint32_t directory_count, real_count;
} GeoKeys;

/* Keys that hold a system's well-known text, in the task's memory; NULL after an error. */
const GeoKeys *geo_keys_from_wkt(gr_task *task, const char *wkt);

/* What a file says about its first image. It does not change once it is read. */
typedef struct TiffRaster {
    gr_file *file;
    uint64_t length;
    Frame frame;
    GeoKeys keys;
    SampleCoding coding;
    size_t sample_size;    /* in bytes, as tiff_read_row gives it */
    unsigned stored_bits;  /* of a sample in the file */
    uint32_t tile_columns; /* 0 for strips */
    uint32_t block_rows;   /* of a strip or a tile: what must be decoded together */
} TiffRaster;

/* If so, one reader must take all the rows, in order. */
static inline bool tiff_has_large_blocks(const TiffRaster *raster)
{
    return raster->block_rows * raster->frame.columns > 3 << 20;
}

static inline bool tiff_recognise(gr_text head)
{
    return head.length >= 4 &&
           (memcmp(head.bytes, "II*\0", 4) == 0 || memcmp(head.bytes, "MM\0*", 4) == 0 ||
            memcmp(head.bytes, "II+\0", 4) == 0 || memcmp(head.bytes, "MM\0+", 4) == 0);
}

/* Reads and checks the tags. Free the raster even if this fails. */
gr_status tiff_inspect(gr_task *task, gr_file *file, TiffRaster *raster);
void tiff_raster_free(TiffRaster *raster);

/* One thread's way into a raster. */
typedef struct TiffReader TiffReader;

/* A row of samples, in a part for each tile that it crosses. */
typedef struct SampleRow {
    const char *samples; /* of the first part */
    size_t part_columns; /* in each part but the last */
    size_t part_stride;  /* in bytes, from one part to the next */
} SampleRow;

/* The samples of a row, good until the next call; they are NULL after an error. It makes `*reader`
 * if that is NULL. Rows are cheapest in order. */
SampleRow tiff_read_row(gr_task *task, const TiffRaster *raster, TiffReader **reader, uint32_t row);
void tiff_reader_free(TiffReader *reader);

/* Writes a raster of 32-bit labels, a row at a time, all within one task. */
typedef struct TiffWriter TiffWriter;

/* `keys` may hold nothing. Returns NULL after an error. */
TiffWriter *tiff_writer_new(gr_task *task, gr_file *file, const Frame *grid, const GeoKeys *keys);
/* It may overwrite `labels`. The file is complete after the last row. */
gr_status tiff_write_row(TiffWriter *writer, uint32_t *labels);
void tiff_writer_free(TiffWriter *writer);

#endif
