/* Reading a file's tags, and refusing what is no height map. */
#include <inttypes.h>
#include <stdlib.h>

#include "../measure/plan.h"
#include "geo.h"

enum {
    MAX_TILE_ROW_BYTES = 1 << 30,
    MOST_IMAGES_SEARCHED = 64,
};

static unsigned short_tag(TiffStream *stream, uint32_t tag)
{
    uint16_t value = 0;
    stream->lib.TIFFGetFieldDefaulted(stream->tiff, tag, &value);
    return value;
}

static uint32_t long_tag(TiffStream *stream, uint32_t tag)
{
    uint32_t value = 0;
    stream->lib.TIFFGetFieldDefaulted(stream->tiff, tag, &value);
    return value;
}

static gr_status check_single_band(TiffStream *stream)
{
    const unsigned bands = short_tag(stream, TIFFTAG_SAMPLESPERPIXEL);
    const bool is_grey = short_tag(stream, TIFFTAG_PHOTOMETRIC) <= PHOTOMETRIC_MINISBLACK;
    if (bands == 1 && is_grey)
        return GR_OK;
    const ShellWord name = shell_quote(stream->files->name(stream->file));
    return gr_error(stream->task, NULL,
                    "this is %s (%u band%s), not a height map; if band 1 holds heights, take it "
                    "out with: gdal_translate -of VRT -b 1 %s band.vrt && gdalwarp -ot Float32 "
                    "band.vrt heights.tif",
                    is_grey && bands < 3 ? "a stack of images" : "a colour image", bands,
                    bands == 1 ? "" : "s", name.text);
}

/* Widths that no C type has are widened as they are read: integers to 32 bits, halves to floats. */
static gr_status read_sample_type(TiffStream *stream, TiffRaster *raster)
{
    static const SampleType unsigned_types[] = {
        [1] = SAMPLE_UINT8, [2] = SAMPLE_UINT16, [4] = SAMPLE_UINT32, [8] = SAMPLE_UINT64};
    static const SampleType signed_types[] = {
        [1] = SAMPLE_INT8, [2] = SAMPLE_INT16, [4] = SAMPLE_INT32, [8] = SAMPLE_INT64};
    const unsigned bits = raster->stored_bits = short_tag(stream, TIFFTAG_BITSPERSAMPLE);
    const unsigned format = short_tag(stream, TIFFTAG_SAMPLEFORMAT);
    const bool is_whole = bits == 8 || bits == 16 || bits == 32 || bits == 64;
    const bool is_packed = bits > 0 && bits < 32 && bits % 8 != 0;

    raster->sample_size = is_whole ? bits / 8 : sizeof(uint32_t);
    if (format == SAMPLEFORMAT_IEEEFP && is_whole && bits > 8) {
        raster->coding.type = bits == 64 ? SAMPLE_FLOAT64 : SAMPLE_FLOAT32;
        raster->sample_size = bits == 64 ? sizeof(double) : sizeof(float);
    } else if (format == SAMPLEFORMAT_INT && is_whole) {
        raster->coding.type = signed_types[raster->sample_size];
    } else if ((format == SAMPLEFORMAT_UINT || format == SAMPLEFORMAT_VOID) &&
               (is_whole || is_packed)) {
        raster->coding.type = unsigned_types[raster->sample_size];
    } else {
        return gr_error(stream->task, NULL,
                        "samples of %u bits in TIFF's format %u cannot be read as heights; convert "
                        "them with: gdalwarp -ot Float32 %s heights.tif",
                        bits, format, shell_quote(stream->files->name(stream->file)).text);
    }
    return GR_OK;
}

static gr_status read_layout(TiffStream *stream, TiffRaster *raster)
{
    const uint64_t rows = long_tag(stream, TIFFTAG_IMAGELENGTH);
    const uint64_t columns = long_tag(stream, TIFFTAG_IMAGEWIDTH);
    if (rows < 1 || rows > MAX_ROWS || columns < 1 || columns > MAX_COLUMNS)
        return gr_error(stream->task, NULL,
                        "a raster of %" PRIu64 " x %" PRIu64
                        " cells is beyond the limit of %d x %d",
                        rows, columns, MAX_ROWS, MAX_COLUMNS);
    raster->frame = frame_unplaced(rows, columns);

    if (!stream->lib.TIFFIsTiled(stream->tiff)) {
        const uint32_t strip_rows = long_tag(stream, TIFFTAG_ROWSPERSTRIP);
        raster->block_rows = strip_rows < rows ? strip_rows : (uint32_t)rows;
        return tiff_stream_check(stream, strip_rows > 0);
    }
    raster->tile_columns = long_tag(stream, TIFFTAG_TILEWIDTH);
    raster->block_rows = long_tag(stream, TIFFTAG_TILELENGTH);
    const uint64_t widest = raster->tile_columns > columns ? raster->tile_columns : columns;
    if (raster->block_rows > MAX_TILE_ROW_BYTES / (widest * raster->sample_size))
        return gr_error(stream->task, NULL,
                        "a row of tiles is beyond the limit of 1 GiB; make them smaller with: "
                        "gdalwarp -co TILED=YES %s tiled.tif",
                        shell_quote(stream->files->name(stream->file)).text);
    return tiff_stream_check(stream, raster->tile_columns > 0 && raster->block_rows > 0);
}

/* A cut-off file is refused here, before minutes are spent on the part that is there. */
static gr_status check_blocks(TiffStream *stream, const TiffRaster *raster)
{
    const Libtiff *const lib = &stream->lib;
    const unsigned codec = short_tag(stream, TIFFTAG_COMPRESSION);
    if (!lib->TIFFIsCODECConfigured((uint16_t)codec))
        return gr_error(stream->task, NULL,
                        "this libtiff cannot decode compression number %u; convert the file with: "
                        "gdalwarp -co COMPRESS=DEFLATE %s deflated.tif",
                        codec, shell_quote(stream->files->name(stream->file)).text);

    const uint64_t across =
        raster->tile_columns ? (raster->frame.columns - 1) / raster->tile_columns + 1 : 1;
    const uint64_t count = across * ((raster->frame.rows - 1) / raster->block_rows + 1);
    stream->is_cut_off |= count > stream->length;
    for (uint64_t block = 0; block < count && !stream->is_cut_off; block++) {
        const uint64_t offset = lib->TIFFGetStrileOffset(stream->tiff, (uint32_t)block);
        const uint64_t size = lib->TIFFGetStrileByteCount(stream->tiff, (uint32_t)block);
        stream->is_cut_off |= offset > stream->length || size > stream->length - offset;
    }
    return tiff_stream_check(stream, true);
}

/* Leaves the stream at another image. */
static gr_status check_later_images(TiffStream *stream)
{
    for (int image = 1; image < MOST_IMAGES_SEARCHED; image++) {
        if (!stream->lib.TIFFReadDirectory(stream->tiff))
            break;
        const uint32_t kind = long_tag(stream, TIFFTAG_SUBFILETYPE);
        if (kind == FILETYPE_MASK)
            gr_warn(stream->task, NULL,
                    "the raster's mask is ignored; turn it into no-data with gdalwarp -dstnodata");
        else if (!(kind & FILETYPE_REDUCEDIMAGE))
            gr_warn(stream->task, NULL, "only the first image in the file is measured");
    }
    stream->trouble[0] = '\0';
    return tiff_stream_check(stream, true);
}

gr_status tiff_inspect(gr_task *task, gr_file *file, TiffRaster *raster)
{
    const gr_files *const files = gr_host_extension(task, GR_FILES_ID);
    const int64_t length = files->length(task, file);
    if (length < 0)
        return GR_ERROR;
    *raster = (TiffRaster){.file = file, .length = (uint64_t)length};

    TiffStream stream;
    const bool is_sound =
        tiff_stream_open(&stream, task, file, raster->length, "rm") == GR_OK &&
        check_single_band(&stream) == GR_OK && read_sample_type(&stream, raster) == GR_OK &&
        read_layout(&stream, raster) == GR_OK && check_blocks(&stream, raster) == GR_OK &&
        geo_read(&stream, raster) == GR_OK && check_later_images(&stream) == GR_OK;
    tiff_stream_close(&stream);
    return is_sound ? GR_OK : GR_ERROR;
}

void tiff_raster_free(TiffRaster *raster)
{
    free(raster->keys.directory);
    free(raster->keys.reals);
    free(raster->keys.text);
}
