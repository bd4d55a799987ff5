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
    const GDALDataType type = GDALGetRasterDataType(band);
    const bool has_palette = GDALGetRasterColorTable(band) && !GDALDataTypeIsFloating(type);
    const bool is_colour = bands > 2 || (has_palette && !raster->is_mask);
    if (is_colour || (bands == 2 && !(GDALGetMaskFlags(band) & GMF_ALPHA)))
        return refuse(session,
                      "this is %s (%d band%s), not a height map; if a band holds heights, "
                      "gdal_translate takes it out with -b, or from a palette with -ot Float32",
                      is_colour ? "a colour image" : "a stack of images", bands,
                      bands == 1 ? "" : "s");
    if (GDALDataTypeIsComplex(type))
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

/* What a cut-off ENVI or classic netCDF file lacks, GDAL reads as zeros with no word said. */
static void check_length(Session *session, GDALDatasetH dataset, const char *path)
{
    GDALRasterBandH band = GDALGetRasterBand(dataset, 1);
    VSILFILE *const file = band ? VSIFOpenL(path, "rb") : NULL;
    if (!file)
        return;
    char mark[4] = "";
    const uint64_t size = (uint64_t)GDALGetRasterXSize(dataset) * GDALGetRasterYSize(dataset) *
                          GDALGetDataTypeSizeBytes(GDALGetRasterDataType(band));
    const bool is_bare = has_driver(dataset, "ENVI")
                             ? !GDALGetMetadataItem(dataset, "file_compression", "ENVI")
                             : VSIFReadL(mark, 3, 1, file) && strcmp(mark, "CDF") == 0;
    if (is_bare && (VSIFSeekL(file, size - 1, SEEK_SET) != 0 || !VSIFReadL(mark, 1, 1, file)))
        refuse(session, "the file is corrupt or incomplete: %s is too short for its cells", path);
    VSIFCloseL(file);
}

/* Adds the files of `dataset` to the session's, and checks their lengths. Of a VRT it returns the
 * first tile, open. Later GeoTIFF tiles, which may be thousands, are not opened here. */
static GDALDatasetH list_files(Session *session, GDALDatasetH dataset, int depth)
{
    const bool is_mosaic = has_driver(dataset, "VRT");
    char **const files = GDALGetFileList(dataset);
    GDALDatasetH first = NULL;
    session->files = CSLInsertStrings(session->files, -1, files);
    check_length(session, dataset, GDALGetDescription(dataset));
    for (char **file = files; is_mosaic && depth < MOST_NESTING && file && *file; file++) {
        if (STARTS_WITH(*file, GDALGetDescription(dataset)) ||
            (first && STARTS_WITH_CI(CPLGetExtension(*file), "tif")))
            continue;
        GDALDatasetH tile = GDALOpenEx(*file, GDAL_OF_RASTER, NULL, NULL, NULL);
        GDALDatasetH inner = tile ? list_files(session, tile, depth + 1) : NULL;
        if (inner) {
            GDALClose(tile);
            tile = inner;
        }
        if (tile && !first && GDALGetRasterCount(tile) > 0)
            first = tile;
        else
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
    const char *name = GDALGetRasterUnitType(GDALGetRasterBand(dataset, 1));
    name = EQUAL(name, "metre") ? unit_in_keys(GDALGetDescription(dataset)) : name;
    find_height_unit(session, name, GDALGetSpatialRef(dataset));
}

/* Does a VRT hand on the numbers of its tiles as they are? */
static bool keeps_values(GDALDatasetH mosaic)
{
    char **const xml = GDALGetMetadata(mosaic, "xml:VRT");
    return xml && *xml && !strstr(*xml, "<ScaleRatio") && !strstr(*xml, "<LUT") &&
           !strstr(*xml, "<Exponent") && !strstr(*xml, "<PixelFunction");
}

/* Where a VRT has no tile and no no-data value, GDAL reads 0. */
static void warn_of_gaps(GDALRasterBandH band, const Frame *frame)
{
    double covered = 100;
    GDALGetDataCoverageStatus(band, 0, 0, (int)frame->columns, (int)frame->rows, 0, &covered);
    if (covered > 0 && covered < 99.999)
        CPLError(CE_Warning, CPLE_AppDefined,
                 "%.2g%% has no tile, and is taken for 0; give gdalbuildvrt -vrtnodata -9999",
                 100 - covered);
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
        GDALRasterBandH band = GDALGetRasterBand(dataset, 1);
        raster->coding.scale = GDALGetRasterScale(band, NULL);
        raster->coding.offset = GDALGetRasterOffset(band, NULL);
        if (tile && !raster->is_mask && GDALGetMaskFlags(band) == GMF_ALL_VALID)
            warn_of_gaps(band, &raster->frame);
        describe_samples(dataset, tile, raster);
        read_unit(session, dataset);
        /* gdalbuildvrt drops the unit. */
        if (tile && raster->height_unit == 0 && !raster->unit_name && keeps_values(dataset))
            read_unit(session, tile);
    }
    GDALClose(tile);
}

#define PLANE_IN_SURVEY_FEET "LOCAL_CS[\"plane\",UNIT[\"US survey foot\",0.304800609601219]]"

/* A `.prj` file holds well-known text, or ArcInfo's lines such as `Zunits FEET`. */
static void read_projection(Session *session, const char *path, OGRSpatialReferenceH *system,
                            const char **unit)
{
    char **const lines = CSLLoad2(path, 1000, 1 << 16, NULL);
    bool is_not_metric = false, is_projected = false, has_cells_in_feet = false;
    for (char **line = lines; line && *line; line++) {
        is_not_metric |= strcasestr(*line, "feet") || strcasestr(*line, "foot") ||
                         STARTS_WITH_CI(*line, "GEOGCS");
        has_cells_in_feet |= STARTS_WITH_CI(*line, "Units") && strcasestr(*line, "FEET");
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
    *system = has_cells_in_feet ? OSRNewSpatialReference(PLANE_IN_SURVEY_FEET) : NULL;
    if (!*system && is_not_metric)
        refuse(session, "%s is in feet or in degrees, but of no system that GDAL knows", path);
    else if (!*system)
        CPLError(CE_Warning, CPLE_AppDefined, "GDAL does not know %s, so metres are assumed", path);
}

void inspect_sidecars(Session *session)
{
    Raster *const raster = session->request->raster;
    char **const sidecars = session->request->sidecars;
    OGRSpatialReferenceH system = parse_system(raster->frame.system);
    CPLXMLNode *tree = NULL;
    const char *unit = "";
    raster->files = session->files = CSLInsertStrings(session->files, -1, sidecars);
    session->is_opening = true;
    for (char **file = sidecars; file && *file; file++) {
        if (EQUAL(CPLGetExtension(*file), "xml"))
            tree = CPLParseXMLFile(*file);
        else if (!system)
            read_projection(session, *file, &system, &unit);
    }
    session->is_opening = false;
    const CPLXMLNode *const band = CPLGetXMLNode(tree, "=PAMDataset.PAMRasterBand");
    if (CPLGetXMLValue(band, "Scale", NULL) || CPLGetXMLValue(band, "Offset", NULL)) {
        raster->coding.scale = CPLAtof(CPLGetXMLValue(band, "Scale", "1"));
        raster->coding.offset = CPLAtof(CPLGetXMLValue(band, "Offset", "0"));
    }
    unit = CPLGetXMLValue(band, "UnitType", unit);
    system = system ? system : parse_system(CPLGetXMLValue(tree, "=PAMDataset.SRS", NULL));
    if (raster->frame.has_cell_size)
        place_on_earth(session, &raster->frame, system);
    if (*unit || raster->height_unit == 0)
        find_height_unit(session, unit, system);
    OSRDestroySpatialReference(system);
    CPLDestroyXMLNode(tree);
}
