/* Writing a raster of labels where its heights lay. */
#include <stdlib.h>

#include "geo.h"

enum {
    STRIP_BYTES = 1 << 18
};

struct TiffWriter {
    TiffStream stream;
    uint32_t row, rows;
};

/* The count of such a field is 16 bits wide, as it is if libgeotiff has registered it first. */
static bool set_array(TiffStream *stream, uint32_t tag, TIFFDataType type, const void *values,
                      uint32_t count)
{
    static char name[] = "GeoTIFF tag";
    const bool is_counted = type != TIFF_ASCII;
    const TIFFFieldInfo field = {tag,          TIFF_VARIABLE, TIFF_VARIABLE, type,
                                 FIELD_CUSTOM, true,          is_counted,    name};
    const Libtiff *const lib = &stream->lib;
    if (!values)
        return true;
    return lib->TIFFMergeFieldInfo(stream->tiff, &field, 1) == 0 &&
           (is_counted ? lib->TIFFSetField(stream->tiff, tag, count, values)
                       : lib->TIFFSetField(stream->tiff, tag, values));
}

static bool set_placement(TiffStream *stream, const Frame *grid, const GeoKeys *keys)
{
    const double shift = geo_ties_centres(keys) ? 0.5 : 0;
    const double x = grid->x + shift * grid->step_x, y = grid->y + shift * grid->step_y;
    if (grid->step_x > 0 && grid->step_y < 0) {
        const double scale[] = {grid->step_x, -grid->step_y, 0};
        const double tie[] = {0, 0, 0, x, y, 0};
        return set_array(stream, TAG_PIXEL_SCALE, TIFF_DOUBLE, scale, 3) &&
               set_array(stream, TAG_TIE_POINTS, TIFF_DOUBLE, tie, 6);
    }
    const double matrix[16] = {[0] = grid->step_x, [3] = x, [5] = grid->step_y, [7] = y, [15] = 1};
    return set_array(stream, TAG_TRANSFORMATION, TIFF_DOUBLE, matrix, 16);
}

static bool set_tags(TiffStream *stream, const Frame *grid, const GeoKeys *keys)
{
    const Libtiff *const lib = &stream->lib;
    const bool deflates = lib->TIFFIsCODECConfigured(COMPRESSION_ADOBE_DEFLATE);
    const uint32_t tags[][2] = {
        {TIFFTAG_IMAGEWIDTH, (uint32_t)grid->columns},
        {TIFFTAG_IMAGELENGTH, (uint32_t)grid->rows},
        {TIFFTAG_SAMPLESPERPIXEL, 1},
        {TIFFTAG_BITSPERSAMPLE, 32},
        {TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_INT},
        {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK},
        {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG},
        {TIFFTAG_ROWSPERSTRIP, (uint32_t)(STRIP_BYTES / (grid->columns * sizeof(uint32_t)) + 1)},
        {TIFFTAG_COMPRESSION, deflates ? COMPRESSION_ADOBE_DEFLATE : COMPRESSION_NONE},
    };
    for (size_t index = 0; index < sizeof tags / sizeof *tags; index++)
        if (!lib->TIFFSetField(stream->tiff, tags[index][0], tags[index][1]))
            return false;
    return (!deflates || lib->TIFFSetField(stream->tiff, TIFFTAG_ZIPQUALITY, 1)) &&
           set_placement(stream, grid, keys) &&
           set_array(stream, TAG_KEY_DIRECTORY, TIFF_SHORT, keys->directory,
                     keys->directory_count) &&
           set_array(stream, TAG_KEY_REALS, TIFF_DOUBLE, keys->reals, keys->real_count) &&
           set_array(stream, TAG_KEY_TEXT, TIFF_ASCII, keys->text, 0);
}

static gr_status check(TiffWriter *writer, bool succeeded)
{
    gr_task *const task = writer->stream.task;
    if (task->status == GR_ERROR)
        return GR_ERROR;
    return succeeded ? GR_OK
                     : gr_report(task, GR_FAILURE, NULL, "cannot write the labels: %s",
                                 writer->stream.trouble);
}

TiffWriter *tiff_writer_new(gr_task *task, gr_file *file, const Frame *grid, const GeoKeys *keys)
{
    TiffWriter *const writer = calloc(1, sizeof *writer);
    if (!writer) {
        gr_out_of_memory(task);
        return NULL;
    }
    writer->rows = (uint32_t)grid->rows;
    const bool may_pass_4_gib = grid->rows * grid->columns > 1000000000;
    if (tiff_stream_open(&writer->stream, task, file, 0, may_pass_4_gib ? "w8" : "w") == GR_OK &&
        check(writer, set_tags(&writer->stream, grid, keys)) == GR_OK)
        return writer;
    tiff_writer_free(writer);
    return NULL;
}

gr_status tiff_write_row(TiffWriter *writer, uint32_t *labels)
{
    const Libtiff *const lib = &writer->stream.lib;
    TIFF *const tiff = writer->stream.tiff;
    const bool is_written = lib->TIFFWriteScanline(tiff, labels, writer->row++, 0) == 1;
    return check(writer, is_written && (writer->row < writer->rows || lib->TIFFFlush(tiff)));
}

void tiff_writer_free(TiffWriter *writer)
{
    if (writer)
        tiff_stream_close(&writer->stream);
    free(writer);
}
