/* Finding out what a raster holds, from its file, its tiles and its sidecars. */
#include "session.h"

#define MOST_NESTING 4 /* of VRTs */

static bool check_bands(Session *session, const Raster *raster)
{
    GDALDatasetH dataset = session->dataset;
    const int bands = GDALGetRasterCount(dataset);
    const char *const first_part = GDALGetMetadataItem(dataset, "SUBDATASET_1_NAME", "SUBDATASETS");
    if (bands == 0)
        return refuse(session,
                      "the file holds several rasters or none; `gdalinfo` lists them, and "
                      "`gdal_translate NAME heights.tif` takes out one, such as %s",
                      first_part ? first_part : "a subdataset");
    GDALRasterBandH band = GDALGetRasterBand(dataset, 1);
    const bool is_colour = bands > 2 || (GDALGetRasterColorTable(band) && !raster->is_mask);
    if (is_colour || (bands == 2 && !(GDALGetMaskFlags(band) & GMF_ALPHA)))
        return refuse(session,
                      "this is %s (%d band%s), not a height map; if a band holds heights, "
                      "gdal_translate takes it out with -b, or from a palette with -ot Float32",
                      is_colour ? "a colour image" : "a stack of images", bands,
                      bands == 1 ? "" : "s");
    if (GDALDataTypeIsComplex(GDALGetRasterDataType(band)))
        return refuse(session, "complex numbers cannot be read as heights");
    if (first_part)
        CPLError(CE_Warning, CPLE_AppDefined, "only the first image in the file is measured");
    return true;
}

static bool read_frame(Session *session, Frame *frame)
{
    GDALDatasetH dataset = session->dataset;
    const int rows = GDALGetRasterYSize(dataset), columns = GDALGetRasterXSize(dataset);
    if (rows > MAX_ROWS || columns > MAX_COLUMNS)
        return refuse(session, "a raster of %d x %d cells is beyond the limit of %d x %d", rows,
                      columns, MAX_ROWS, MAX_COLUMNS);
    *frame = frame_unplaced((uint64_t)rows, (uint64_t)columns);
    double transform[6];
    if (GDALGetGeoTransform(dataset, transform) != CE_None)
        return GDALGetGCPCount(dataset) == 0 ||
               refuse(session, "the raster is placed by control points, so its cells have no one "
                               "size; gdalwarp puts it on a regular grid");
    memcpy(frame->transform, transform, sizeof transform);
    frame->has_cell_size = frame->has_origin = true;
    place_on_earth(session, frame, GDALGetSpatialRef(dataset));
    return true;
}

static void read_scale(GDALDatasetH dataset, SampleCoding *coding)
{
    coding->scale = GDALGetRasterScale(GDALGetRasterBand(dataset, 1), NULL);
    coding->offset = GDALGetRasterOffset(GDALGetRasterBand(dataset, 1), NULL);
}

/* Adds the files of `dataset` to the session's. If it is a VRT, this returns its first tile, open,
 * and otherwise NULL. */
static GDALDatasetH list_files(Session *session, GDALDatasetH dataset, int depth)
{
    const bool is_mosaic = EQUAL(GDALGetDescription(GDALGetDatasetDriver(dataset)), "VRT");
    char **const files = GDALGetFileList(dataset);
    GDALDatasetH first = NULL;
    session->files = CSLInsertStrings(session->files, -1, files);
    for (char **file = files; is_mosaic && depth < MOST_NESTING && file && *file; file++) {
        if (STARTS_WITH(*file, GDALGetDescription(dataset)) ||
            (first && !EQUAL(CPLGetExtension(*file), "vrt")))
            continue;
        GDALDatasetH tile = GDALOpenEx(*file, GDAL_OF_RASTER, NULL, NULL, NULL);
        GDALDatasetH inner = tile ? list_files(session, tile, depth + 1) : NULL;
        if (inner) {
            GDALClose(tile);
            tile = inner;
        }
        if (tile && !first && GDALGetRasterCount(tile) > 0)
            first = tile;
        else if (tile)
            GDALClose(tile);
    }
    CSLDestroy(files);
    return first;
}

/* American height maps often name NAVD88, which is in metres, and then give feet in GeoTIFF's key
 * for the vertical unit. GDAL drops that key, so it is looked for at both ends of the file. */
static const char *unit_in_keys(const char *path)
{
    char bytes[2][1 << 15] = {0};
    FILE *const file = fopen(path, "rbe");
    if (file && fread(bytes[0], sizeof *bytes, 1, file) &&
        !fseek(file, -(long)sizeof *bytes, SEEK_END))
        (void)!fread(bytes[1], sizeof *bytes, 1, file);
    if (file)
        fclose(file);
    for (uint16_t unit = 9002; unit <= 9003; unit++) {
        const uint16_t key[] = {4099, 0, 1, unit},
                       swapped[] = {CPL_SWAP16(4099), 0, 256, CPL_SWAP16(unit)};
        if (memmem(bytes, sizeof bytes, key, 8) || memmem(bytes, sizeof bytes, swapped, 8))
            return unit == 9002 ? "ft" : "us-ft";
    }
    return "metre";
}

static void read_unit(Session *session, GDALDatasetH dataset)
{
    const char *const name = GDALGetRasterUnitType(GDALGetRasterBand(dataset, 1));
    find_height_unit(session,
                     EQUAL(name, "metre") ? unit_in_keys(GDALGetDescription(dataset)) : name,
                     GDALGetSpatialRef(dataset));
}

/* Does a VRT hand on the numbers of its tiles as they are? */
static bool keeps_values(GDALDatasetH mosaic)
{
    char **const xml = GDALGetMetadata(mosaic, "xml:VRT");
    return xml && *xml && !strstr(*xml, "<ScaleRatio") && !strstr(*xml, "<LUT") &&
           !strstr(*xml, "<Exponent") && !strstr(*xml, "<PixelFunction");
}

void inspect_raster(Session *session)
{
    Raster *const raster = session->request->raster;
    raster->path = keep_string(session, raster->path);
    if (!open_dataset(session))
        return;
    GDALDatasetH dataset = session->dataset;
    raster->is_polygons = GDALGetRasterCount(dataset) == 0 && GDALDatasetGetLayerCount(dataset) > 0;

    /* A tile that cannot be opened is reported when it is read. */
    CPLPushErrorHandler(CPLQuietErrorHandler);
    GDALDatasetH tile = list_files(session, dataset, 0);
    CPLPopErrorHandler();
    raster->files = session->files;

    if (!raster->is_polygons && check_bands(session, raster) &&
        read_frame(session, &raster->frame)) {
        read_scale(dataset, &raster->coding);
        describe_samples(dataset, tile, raster);
        read_unit(session, dataset);
        /* gdalbuildvrt drops the unit. */
        if (tile && raster->height_unit == 0 && !raster->unit_name && keeps_values(dataset))
            read_unit(session, tile);
    }
    if (tile)
        GDALClose(tile);
}

/* A `.prj` file holds well-known text, or ArcInfo's lines such as `Zunits FEET`. */
static void read_projection(Session *session, const char *path, OGRSpatialReferenceH *system,
                            const char **unit)
{
    char **const lines = CSLLoad2(path, 1000, 1 << 16, NULL);
    bool is_in_feet = false, is_projected = false;
    for (char **line = lines; line && *line; line++) {
        is_in_feet |= strcasestr(*line, "feet") || strcasestr(*line, "foot");
        is_projected |= STARTS_WITH_CI(*line, "Projection") && !strcasestr(*line, "GEOGRAPHIC");
        if (STARTS_WITH_CI(*line, "Zunits") && !strcasestr(*line, "NO"))
            *unit = strcasestr(*line, "FEET") ? "us-ft" : keep_string(session, *line + 6);
    }
    *system = OSRNewSpatialReference(NULL);
    CPLPushErrorHandler(CPLQuietErrorHandler);
    const bool is_read =
        lines && ((OSRImportFromESRI(*system, lines) == OGRERR_NONE && OSRGetName(*system)) ||
                  OSRSetFromUserInput(*system, path) == OGRERR_NONE);
    CPLPopErrorHandler();
    CSLDestroy(lines);
    /* Of a projection that lacks its zone, GDAL keeps only the datum. */
    if (is_read && !(is_projected && OSRIsGeographic(*system)))
        return;
    OSRDestroySpatialReference(*system);
    *system = NULL;
    if (is_in_feet)
        refuse(session, "%s speaks of feet, but holds no coordinate system that GDAL knows", path);
    CPLError(CE_Warning, CPLE_AppDefined,
             "%s holds no coordinate system that GDAL knows, so metres are assumed", path);
}

void inspect_sidecars(Session *session)
{
    const char *const driver[] = {"AAIGrid", NULL}, *const no_scan[] = {"DATATYPE=Float64", NULL};
    Raster *const raster = session->request->raster;
    OGRSpatialReferenceH system = NULL;
    const char *unit = "";
    raster->files = session->files = CSLDuplicate(session->request->sidecars);
    for (char **file = raster->files; *file; file++) {
        if (EQUAL(CPLGetExtension(*file), "prj")) {
            read_projection(session, *file, &system, &unit);
        } else if ((session->dataset =
                        GDALOpenEx(raster->path, GDAL_OF_RASTER, driver, no_scan, NULL))) {
            GDALRasterBandH band = GDALGetRasterBand(session->dataset, 1);
            read_scale(session->dataset, &raster->coding);
            unit = *GDALGetRasterUnitType(band) ? GDALGetRasterUnitType(band) : unit;
        } else {
            CPLError(CE_Warning, CPLE_AppDefined, "GDAL cannot open the grid, so %s is ignored",
                     *file);
        }
    }
    if (raster->frame.has_cell_size)
        place_on_earth(session, &raster->frame, system);
    find_height_unit(session, unit, system);
    OSRDestroySpatialReference(system);
    close_dataset(session);
}
