/* What becomes of GeoTIFF in a build without libtiff. */
#include "tiff.h"

static gr_status refuse(gr_task *task)
{
    return gr_report(task, GR_FAILURE, NULL,
                     "this build has no GeoTIFF support: install the package libtiff-dev and build "
                     "gridrun again, or use Esri ASCII grids (.asc)");
}

gr_status tiff_inspect(gr_task *task, gr_file *file, TiffRaster *raster)
{
    (void)file, (void)raster;
    return refuse(task);
}

const GeoKeys *geo_keys_from_wkt(gr_task *task, const char *wkt)
{
    (void)wkt;
    refuse(task);
    return NULL;
}

TiffWriter *tiff_writer_new(gr_task *task, gr_file *file, const Frame *grid, const GeoKeys *keys)
{
    (void)file, (void)grid, (void)keys;
    refuse(task);
    return NULL;
}

/* With no raster and no writer to be had, the rest has nothing to work on. */

void tiff_raster_free(TiffRaster *raster)
{
    (void)raster;
}

SampleRow tiff_read_row(gr_task *task, const TiffRaster *raster, TiffReader **reader, uint32_t row)
{
    (void)task, (void)raster, (void)reader, (void)row;
    return (SampleRow){0};
}

void tiff_reader_free(TiffReader *reader)
{
    (void)reader;
}

gr_status tiff_write_row(TiffWriter *writer, uint32_t *labels)
{
    (void)writer, (void)labels;
    return GR_ERROR;
}

void tiff_writer_free(TiffWriter *writer)
{
    (void)writer;
}
