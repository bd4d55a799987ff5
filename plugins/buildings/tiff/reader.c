/* Decoding a raster's rows. A reader holds one strip, or one row of tiles side by side. */
#include <math.h>
#include <stdlib.h>

#include "library.h"
#include "tiff.h"

struct TiffReader {
    TiffStream stream;
    const TiffRaster *raster;
    bool by_rows;
    uint32_t first_row, row_count; /* what `blocks` holds */
    size_t block_size;             /* of each there */
    char *blocks;
    uint8_t *stored; /* a block as the file has it, if its samples need widening */
};

static size_t block_columns(const TiffRaster *raster)
{
    return raster->tile_columns ? raster->tile_columns : raster->frame.columns;
}

static size_t blocks_across(const TiffRaster *raster)
{
    return (raster->frame.columns - 1) / block_columns(raster) + 1;
}

/* Of one row of a block. */
static size_t row_size(const TiffRaster *raster)
{
    return block_columns(raster) * raster->sample_size;
}

static size_t stored_row_size(const TiffRaster *raster)
{
    return (block_columns(raster) * raster->stored_bits + 7) / 8;
}

static bool needs_widening(const TiffRaster *raster)
{
    return raster->stored_bits != raster->sample_size * 8;
}

static float float_from_half(uint16_t half)
{
    const int exponent = half >> 10 & 31, fraction = half & 1023;
    const float magnitude = exponent == 31  ? (fraction ? NAN : INFINITY)
                            : exponent == 0 ? ldexpf((float)fraction, -24)
                                            : ldexpf((float)(fraction + 1024), exponent - 25);
    return half >> 15 ? -magnitude : magnitude;
}

static void widen_halves(const uint8_t *stored, float *samples, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        uint16_t half;
        memcpy(&half, stored + index * sizeof half, sizeof half);
        samples[index] = float_from_half(half);
    }
}

/* Packed samples start at the high bit of a byte, in either byte order. */
static void unpack(const uint8_t *stored, unsigned bits, uint32_t *samples, size_t count)
{
    uint64_t waiting = 0;
    unsigned waiting_bits = 0;
    for (size_t index = 0; index < count; index++) {
        for (; waiting_bits < bits; waiting_bits += 8)
            waiting = waiting << 8 | *stored++;
        waiting_bits -= bits;
        samples[index] = (uint32_t)(waiting >> waiting_bits) & ((UINT32_C(1) << bits) - 1);
    }
}

static void widen_row(const TiffRaster *raster, const uint8_t *stored, void *samples)
{
    if (raster->coding.type == SAMPLE_FLOAT32)
        widen_halves(stored, samples, block_columns(raster));
    else
        unpack(stored, raster->stored_bits, samples, block_columns(raster));
}

/* GDAL leaves out a block that is all no-data, or all zero in a raster that has no such value. */
static void fill_absent(const SampleCoding *coding, size_t sample_size, char *samples, size_t count)
{
    const double value = coding->no_data;
    const int64_t whole = fabs(value) <= 0x1p63 && value < 0x1p63 ? (int64_t)value : 0;
    union {
        uint8_t one;
        uint16_t two;
        uint32_t four;
        int64_t eight;
        float single;
        double real;
    } sample = {.eight = whole};
    if (coding->type == SAMPLE_FLOAT64)
        sample.real = value;
    else if (coding->type == SAMPLE_FLOAT32)
        sample.single = (float)value;
    else if (sample_size == 4)
        sample.four = (uint32_t)whole;
    else if (sample_size == 2)
        sample.two = (uint16_t)whole;
    else if (sample_size == 1)
        sample.one = (uint8_t)whole;
    for (size_t index = 0; index < count; index++)
        memcpy(samples + index * sample_size, &sample, sample_size);
}

static bool decode(TiffReader *reader, uint32_t block, void *to)
{
    const Libtiff *const lib = &reader->stream.lib;
    TIFF *const tiff = reader->stream.tiff;
    const TiffRaster *const raster = reader->raster;
    if (reader->by_rows)
        return lib->TIFFReadScanline(tiff, to, reader->first_row, 0) == 1;
    const uint32_t rows = raster->tile_columns ? raster->block_rows : reader->row_count;
    const tmsize_t size = (tmsize_t)(rows * stored_row_size(raster));
    return size == (raster->tile_columns ? lib->TIFFReadEncodedTile(tiff, block, to, size)
                                         : lib->TIFFReadEncodedStrip(tiff, block, to, size));
}

static bool load_block(TiffReader *reader, uint32_t block, char *samples)
{
    const Libtiff *const lib = &reader->stream.lib;
    const TiffRaster *const raster = reader->raster;
    if (lib->TIFFGetStrileByteCount(reader->stream.tiff, block) == 0 &&
        lib->TIFFGetStrileOffset(reader->stream.tiff, block) == 0) {
        fill_absent(&raster->coding, raster->sample_size, samples,
                    reader->row_count * block_columns(raster));
        return true;
    }
    if (!reader->stored)
        return decode(reader, block, samples);
    if (!decode(reader, block, reader->stored))
        return false;
    for (size_t row = 0; row < reader->row_count; row++)
        widen_row(raster, reader->stored + row * stored_row_size(raster),
                  samples + row * row_size(raster));
    return true;
}

static gr_status load_rows(TiffReader *reader, uint32_t row)
{
    const TiffRaster *const raster = reader->raster;
    const uint32_t held = reader->by_rows ? 1 : raster->block_rows;
    reader->first_row = row - row % held;
    const uint32_t rows_left = (uint32_t)raster->frame.rows - reader->first_row;
    reader->row_count = held < rows_left ? held : rows_left;

    const uint32_t across = (uint32_t)blocks_across(raster);
    bool is_sound = true;
    for (uint32_t index = 0; index < across && is_sound; index++)
        is_sound = load_block(reader, row / raster->block_rows * across + index,
                              reader->blocks + index * reader->block_size);
    if (tiff_stream_check(&reader->stream, is_sound) == GR_OK)
        return GR_OK;
    reader->row_count = 0;
    return GR_ERROR;
}

static TiffReader *reader_new(gr_task *task, const TiffRaster *raster)
{
    /* A large strip may be the whole raster. */
    const bool by_rows = !raster->tile_columns && tiff_has_large_blocks(raster);
    const size_t held = by_rows ? 1 : raster->block_rows;
    TiffReader *const reader = malloc(sizeof *reader);
    if (reader)
        *reader = (TiffReader){
            .raster = raster,
            .by_rows = by_rows,
            .block_size = held * row_size(raster),
            .blocks = malloc(blocks_across(raster) * held * row_size(raster)),
            .stored = needs_widening(raster) ? malloc(held * stored_row_size(raster)) : NULL,
        };
    if (!reader || !reader->blocks || (needs_widening(raster) && !reader->stored)) {
        gr_out_of_memory(task);
    } else if (tiff_stream_open(&reader->stream, task, raster->file, raster->length, "rm") ==
               GR_OK) {
        reader->stream.is_decoding = true;
        return reader;
    }
    tiff_reader_free(reader);
    return NULL;
}

SampleRow tiff_read_row(gr_task *task, const TiffRaster *raster, TiffReader **reader, uint32_t row)
{
    if (!*reader && !(*reader = reader_new(task, raster)))
        return (SampleRow){0};
    TiffReader *const open = *reader;
    open->stream.task = task;
    const bool is_held = row >= open->first_row && row - open->first_row < open->row_count;
    if (!is_held && load_rows(open, row) != GR_OK)
        return (SampleRow){0};
    return (SampleRow){open->blocks + (row - open->first_row) * row_size(raster),
                       block_columns(raster), open->block_size};
}

void tiff_reader_free(TiffReader *reader)
{
    if (!reader)
        return;
    tiff_stream_close(&reader->stream);
    free(reader->blocks);
    free(reader->stored);
    free(reader);
}
