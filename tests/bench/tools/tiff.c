/* Writes a pattern as a float32 GeoTIFF with cells of one metre.
 *
 *   tiff-tool plain|deflate PATTERN SIDE FILE     in strips of GDAL's default size
 *   tiff-tool tiled PATTERN SIDE ELEVATION FILE   in DEFLATE tiles, as a cloud-optimised GeoTIFF is
 */
#include <gdal.h>

#include "pattern.h"
#include "tool.h"

static void write_pattern(const char *name, int side, int elevation, const char *path,
                          const char *const *options)
{
    double place[] = {500000, 1, 0, 6000000, 0, -1};
    GDALDatasetH file = GDALCreate(GDALGetDriverByName("GTiff"), path, side, side, 1, GDT_Float32,
                                   (char **)options);
    if (!file || GDALSetGeoTransform(file, place) != CE_None)
        fail("cannot create %s", path);

    const struct pattern pattern = pattern_named(name, side, side);
    uint16_t *cells = allocate(side, sizeof *cells);
    for (int row = 0; row < side; row++) {
        pattern.fill_row(&pattern, row, cells);
        for (int column = 0; column < side; column++)
            cells[column] += elevation;
        if (GDALRasterIO(GDALGetRasterBand(file, 1), GF_Write, 0, row, side, 1, cells, side, 1,
                         GDT_UInt16, 0, 0) != CE_None)
            fail("cannot write %s", path);
    }
    free(cells);
    GDALClose(file);
}

int main(int argc, char **argv)
{
    static const char *const deflate[] = {"COMPRESS=DEFLATE", NULL};
    static const char *const tiled[] = {"COMPRESS=DEFLATE", "ZLEVEL=1",       "TILED=YES",
                                        "BLOCKXSIZE=512",   "BLOCKYSIZE=512", NULL};
    GDALAllRegister();
    GDALSetCacheMax(256 << 20); /* a row of tiles must fit */
    if (is_command(argc, argv, "plain", 3))
        write_pattern(argv[2], positive_number(argv[3]), 0, argv[4], NULL);
    else if (is_command(argc, argv, "deflate", 3))
        write_pattern(argv[2], positive_number(argv[3]), 0, argv[4], deflate);
    else if (is_command(argc, argv, "tiled", 4))
        write_pattern(argv[2], positive_number(argv[3]), positive_number(argv[4]), argv[5], tiled);
    else
        fail("usage: tiff-tool plain|deflate|tiled ARGUMENT...");
    return EXIT_SUCCESS;
}
