/* Writes a pattern as a float32 GeoTIFF with cells of one metre, or only decodes one.
 *
 *   tiff-tool plain|deflate PATTERN SIDE FILE     in strips of libtiff's default size, as GDAL does
 *   tiff-tool tiled PATTERN SIDE ELEVATION FILE   in DEFLATE tiles that are all the same
 *   tiff-tool decode FILE                         the yardstick: every strip, and nothing more
 */
#include <tiffio.h>

#include "pattern.h"
#include "tool.h"

enum {
    TAG_PIXEL_SCALE = 33550,
    TAG_TIE_POINT = 33922,
    TILE_SIDE = 512, /* as in a cloud-optimised GeoTIFF */
};

static TIFF *open_tiff(const char *path, const char *mode)
{
    TIFF *tiff = TIFFOpen(path, mode);
    if (!tiff)
        exit(EXIT_FAILURE); /* libtiff has said why */
    return tiff;
}

static void require(bool is_done, TIFF *tiff)
{
    if (!is_done)
        fail("%s: libtiff failed", TIFFFileName(tiff));
}

static void set_place(TIFF *tiff)
{
    static char scale_name[] = "ModelPixelScale", tie_point_name[] = "ModelTiepoint";
    static const TIFFFieldInfo fields[] = {
        {TAG_PIXEL_SCALE, -1, -1, TIFF_DOUBLE, FIELD_CUSTOM, true, true, scale_name},
        {TAG_TIE_POINT, -1, -1, TIFF_DOUBLE, FIELD_CUSTOM, true, true, tie_point_name},
    };
    static const double scale[3] = {1, 1, 0}, tie_point[6] = {0, 0, 0, 500000, 6000000, 0};
    TIFFMergeFieldInfo(tiff, fields, sizeof fields / sizeof *fields);
    TIFFSetField(tiff, TAG_PIXEL_SCALE, 3, scale);
    TIFFSetField(tiff, TAG_TIE_POINT, 6, tie_point);
}

static TIFF *create(const char *path, int side, int compression)
{
    TIFF *tiff = open_tiff(path, "w");
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, side);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, side);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 32);
    TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, compression);
    set_place(tiff);
    return tiff;
}

static void finish(TIFF *tiff)
{
    require(TIFFFlush(tiff), tiff);
    TIFFClose(tiff);
}

/* The whole square, row after row. The caller frees it. */
static float *render(const char *name, int side, int elevation)
{
    const struct pattern pattern = pattern_named(name, side, side);
    uint16_t *cells = allocate(side, sizeof *cells);
    float *samples = allocate((size_t)side * side, sizeof *samples);
    for (int row = 0; row < side; row++) {
        pattern.fill_row(&pattern, row, cells);
        for (int column = 0; column < side; column++)
            samples[(size_t)row * side + column] = (float)(elevation + cells[column]);
    }
    free(cells);
    return samples;
}

static void write_strips(const char *name, int side, int compression, const char *path)
{
    TIFF *tiff = create(path, side, compression);
    TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, TIFFDefaultStripSize(tiff, 0));
    float *samples = render(name, side, 0);
    for (int row = 0; row < side; row++)
        require(TIFFWriteScanline(tiff, samples + (size_t)row * side, row, 0) > 0, tiff);
    free(samples);
    finish(tiff);
}

static TIFF *create_tiled(const char *path, int side)
{
    TIFF *tiff = create(path, side, COMPRESSION_ADOBE_DEFLATE);
    TIFFSetField(tiff, TIFFTAG_TILEWIDTH, TILE_SIDE);
    TIFFSetField(tiff, TIFFTAG_TILELENGTH, TILE_SIDE);
    return tiff;
}

/* Compresses one tile, by way of a file of its own, and repeats it: gigabytes in no time. */
static void write_tiles(const char *name, int side, int elevation, const char *path)
{
    const tmsize_t room = sizeof(float) * TILE_SIDE * TILE_SIDE;
    void *tile = render(name, TILE_SIDE, elevation);
    TIFF *tiff = create_tiled(path, TILE_SIDE);
    require(TIFFWriteEncodedTile(tiff, 0, tile, room) > 0, tiff);
    finish(tiff);

    tiff = open_tiff(path, "r");
    const tmsize_t size = TIFFReadRawTile(tiff, 0, tile, room);
    require(size > 0, tiff);
    TIFFClose(tiff);

    tiff = create_tiled(path, side);
    for (uint32_t index = 0; index < TIFFNumberOfTiles(tiff); index++)
        require(TIFFWriteRawTile(tiff, index, tile, size) == size, tiff);
    free(tile);
    finish(tiff);
}

static void decode(const char *path)
{
    TIFF *tiff = open_tiff(path, "r");
    void *strip = allocate(TIFFStripSize(tiff), 1);
    for (uint32_t index = 0; index < TIFFNumberOfStrips(tiff); index++)
        require(TIFFReadEncodedStrip(tiff, index, strip, -1) > 0, tiff);
    free(strip);
    TIFFClose(tiff);
}

int main(int argc, char **argv)
{
    TIFFSetWarningHandler(NULL); /* on reading, it does not know GeoTIFF's tags */
    if (is_command(argc, argv, "plain", 3))
        write_strips(argv[2], positive_number(argv[3]), COMPRESSION_NONE, argv[4]);
    else if (is_command(argc, argv, "deflate", 3))
        write_strips(argv[2], positive_number(argv[3]), COMPRESSION_ADOBE_DEFLATE, argv[4]);
    else if (is_command(argc, argv, "tiled", 4))
        write_tiles(argv[2], positive_number(argv[3]), positive_number(argv[4]), argv[5]);
    else if (is_command(argc, argv, "decode", 1))
        decode(argv[2]);
    else
        fail("usage: tiff-tool plain|deflate|tiled|decode ARGUMENT...");
    return EXIT_SUCCESS;
}
