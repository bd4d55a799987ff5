/* Opening a raster, and reading its samples. */
#include <float.h>

#include "session.h"

enum {
    CELLS_AT_ONCE = 1 << 16,     /* few enough to stay in the second-level cache */
    MOST_THREAD_CELLS = 3 << 20, /* more than this are held by one reader, not by every thread */
    MOST_STRIP_BYTES = 64 << 20, /* a larger strip stays in GDAL's cache, and is not held twice */
    MOST_BYTES_AT_ONCE = 1 << 30,
    LEAST_MOSAIC_ROWS = 64, /* GDAL may have to open each tile again for each request */
};

bool open_dataset(Session *session)
{
    const Raster *const raster = session->request->raster;
    Messages *const messages = &session->messages;
    if (session->dataset)
        return true;
    static const char *const only_geotiff[] = {"GTiff", NULL};
    session->is_opening = true;
    session->dataset =
        GDALOpenEx(raster->path, GDAL_OF_RASTER | (raster->is_mask ? GDAL_OF_VECTOR : 0),
                   session->has_sockets ? only_geotiff : NULL, NULL, NULL);
    session->is_opening = false;
    if (!session->dataset && session->has_sockets)
        return refuse(session, "this system has no seccomp filters to keep GDAL off the network, "
                               "so only GeoTIFF is read");
    if (!session->dataset && messages->warning_count > 0)
        CPLError(CE_Failure, CPLE_OpenFailed, "%s", messages->warnings[0]);

    /* Each thread opens the file again, and what that finds has been said once. */
    const bool is_inspecting = session->request->operation == INSPECT_RASTER;
    if (!session->dataset || !is_inspecting)
        messages->warning_count = 0;
    check(session, session->dataset || (is_inspecting && errno != EMFILE));
    return session->dataset && !messages->error[0];
}

void close_dataset(Session *session)
{
    GDALClose(session->dataset);
    session->dataset = NULL;
    session->is_local = false;
}

/* Does it mark its gaps with a mask or an alpha band, rather than with a value? */
static bool has_mask_band(GDALRasterBandH band)
{
    return !(GDALGetMaskFlags(band) & (GMF_ALL_VALID | GMF_NODATA));
}

/* Samples stay as small as the file has them, unless they need room for NaN. */
static GDALDataType type_to_read(GDALRasterBandH band, SampleType *type)
{
    static const GDALDataType types[] = {
        [SAMPLE_UINT8] = GDT_Byte,      [SAMPLE_UINT16] = GDT_UInt16,
        [SAMPLE_INT16] = GDT_Int16,     [SAMPLE_UINT32] = GDT_UInt32,
        [SAMPLE_INT32] = GDT_Int32,     [SAMPLE_FLOAT32] = GDT_Float32,
        [SAMPLE_FLOAT64] = GDT_Float64,
    };
    const GDALDataType stored = GDALGetRasterDataType(band);
    *type = has_mask_band(band) ? SAMPLE_FLOAT32 : SAMPLE_UINT8;
    while (*type < SAMPLE_FLOAT64 && GDALDataTypeIsConversionLossy(stored, types[*type]))
        ++*type;

    /* Before version 3.7, GDAL hands over signed bytes as unsigned ones. */
    const char *const sign = stored == GDT_Byte && *type == SAMPLE_UINT8
                                 ? GDALGetMetadataItem(band, "PIXELTYPE", "IMAGE_STRUCTURE")
                                 : NULL;
    if (!sign || !EQUAL(sign, "SIGNEDBYTE"))
        return types[*type];
    *type = SAMPLE_INT8;
    return GDT_Byte;
}

static void read_coding(GDALRasterBandH band, Raster *raster)
{
    SampleCoding *const coding = &raster->coding;
    raster->sample_size = (size_t)GDALGetDataTypeSizeBytes(type_to_read(band, &coding->type));
    int has_no_data;
    const double value = GDALGetRasterNoDataValue(band, &has_no_data);
    coding->no_data = has_no_data ? value : NAN;
    /* The largest float is written with as few as six digits. */
    if (GDALGetRasterDataType(band) == GDT_Float32 && isfinite(coding->no_data))
        coding->no_data =
            fabs(value) > FLT_MAX * (1 - 1e-5) ? copysign(FLT_MAX, value) : (float)value;
}

/* Rows are read in whole blocks, so that none is decoded twice. A VRT's blocks are its tiles'. */
void describe_samples(GDALDatasetH dataset, GDALDatasetH tile, Raster *raster)
{
    read_coding(GDALGetRasterBand(dataset, 1), raster);
    int width, height;
    GDALGetBlockSize(GDALGetRasterBand(tile ? tile : dataset, 1), &width, &height);
    const uint64_t columns = raster->frame.columns, row_size = columns * raster->sample_size;
    const uint64_t block_size = (uint64_t)width * (uint64_t)height * raster->sample_size;
    const bool is_giant_strip = (uint64_t)width >= columns && block_size > MOST_STRIP_BYTES;
    const uint64_t step = is_giant_strip ? 1 : (uint64_t)height;
    const uint64_t wanted = MAX(CELLS_AT_ONCE / columns, tile ? LEAST_MOSAIC_ROWS : 1);
    const uint64_t rows = MIN((wanted + step - 1) / step * step, MOST_BYTES_AT_ONCE / row_size);
    raster->rows_at_once = (uint32_t)MIN(rows, raster->frame.rows);
    reserve_cache((GIntBig)MIN(block_size, INT_MAX) * 3);

    /* In other formats, and in an archive, a row may be found only by reading all before it. */
    static const char *const seekable[] = {"GTiff", "VRT", "HFA", "GPKG", "EHdr", "ENVI", NULL};
    raster->is_sequential =
        CSLFindString((char **)seekable, GDALGetDescription(GDALGetDatasetDriver(dataset))) < 0 ||
        STARTS_WITH(raster->path, "/vsi") || is_giant_strip ||
        raster->rows_at_once * columns > MOST_THREAD_CELLS;
}

static void apply_mask_band(Session *session, GDALRasterBandH band, SampleType type)
{
    const Request *const request = session->request;
    const int columns = GDALGetRasterBandXSize(band), rows = (int)request->rows;
    GByte *const is_valid = VSI_MALLOC2_VERBOSE((size_t)columns, (size_t)rows);
    const bool is_read =
        is_valid && GDALRasterIO(GDALGetMaskBand(band), GF_Read, 0, (int)request->first_row,
                                 columns, rows, is_valid, columns, rows, GDT_Byte, 0, 0) == CE_None;
    for (size_t cell = 0; is_read && cell < (size_t)columns * (size_t)rows; cell++)
        if (!is_valid[cell] && type == SAMPLE_FLOAT32)
            ((float *)request->samples)[cell] = NAN;
        else if (!is_valid[cell])
            ((double *)request->samples)[cell] = NAN;
    check(session, is_read);
    VSIFree(is_valid);
}

/* Whole strips are decoded straight into place, without a copy in GDAL's cache. */
static bool read_samples(Session *session, GDALRasterBandH band, GDALDataType type)
{
    const Request *const request = session->request;
    const int columns = GDALGetRasterBandXSize(band);
    const int end = (int)(request->first_row + request->rows);
    int width, height, row = (int)request->first_row;
    GDALGetBlockSize(band, &width, &height);
    const bool has_strips =
        width == columns && row % height == 0 && type == GDALGetRasterDataType(band);
    session->is_local = has_strips && has_driver(session->dataset, "GTiff") && !has_mask_band(band);
    char *samples = request->samples;
    for (; has_strips && height <= end - row; row += height) {
        if (GDALReadBlock(band, 0, row / height, samples) != CE_None)
            return false;
        samples += (size_t)height * (size_t)columns * request->raster->sample_size;
    }
    return row == end || GDALRasterIO(band, GF_Read, 0, row, columns, end - row, samples, columns,
                                      end - row, type, 0, 0) == CE_None;
}

void read_rows(Session *session)
{
    const Raster *const raster = session->request->raster;
    if (!open_dataset(session))
        return;
    GDALRasterBandH band = GDALGetRasterBand(session->dataset, 1);
    SampleType type;
    const GDALDataType wanted = band ? type_to_read(band, &type) : GDT_Unknown;
    if (!band || type != raster->coding.type ||
        GDALGetRasterBandXSize(band) != (int)raster->frame.columns)
        refuse(session, "the file has changed while it was read");
    else if (check(session, read_samples(session, band, wanted)) && has_mask_band(band))
        apply_mask_band(session, band, type);
}
