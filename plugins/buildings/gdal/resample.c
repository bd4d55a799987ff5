/* Bringing a ground or a mask onto the surface's cells. It is done once, into a temporary GeoTIFF,
 * which all threads then read like any other. */
#include <gdalwarper.h>
#include <ogr_api.h>

#include "session.h"

enum {
    PROBES = 101,                /* along each side of the surface */
    FILL_METRES = 250,           /* how far into a hole the ground is interpolated */
    MOST_MEMORY_CELLS = 1 << 22, /* a larger ground is filled with work files on the disk */
    BATCH_BYTES = 16 << 20,      /* of polygons; each batch costs one pass over the mask */
};

/* Unless both frames have a place on the earth, they are taken to share their coordinates. */
static const char *system_for_warping(const Frame *frame, const Frame *other)
{
    return other->horizontal_system ? frame->horizontal_system : NULL;
}

/* Two systems can differ in name alone, so this asks where the surface's cells come to lie. */
void compare_place(Session *session)
{
    Request *const request = session->request;
    const Frame *const surface = request->surface, *const own = &request->raster->frame;
    void *const transformer =
        GDALCreateGenImgProjTransformer3(system_for_warping(surface, own), surface->transform,
                                         system_for_warping(own, surface), own->transform);
    if (!check(session, transformer))
        return;
    request->is_aligned = own->rows == surface->rows && own->columns == surface->columns;
    int inside = 0;
    CPLPushErrorHandler(CPLQuietErrorHandler);
    for (int probe = 0; probe < PROBES * PROBES; probe++) {
        const int across = probe % PROBES, down = probe / PROBES;
        const double column = 0.5 + (double)(surface->columns - 1) * across / (PROBES - 1);
        const double row = 0.5 + (double)(surface->rows - 1) * down / (PROBES - 1);
        double x = column, y = row, z = 0;
        int is_found = false;
        GDALGenImgProjTransform(transformer, false, 1, &x, &y, &z, &is_found);
        inside += is_found && x >= 0 && x < (double)own->columns && y >= 0 && y < (double)own->rows;
        request->is_aligned &= is_found && hypot(x - column, y - row) < SAME_CELL_SLACK;
    }
    CPLPopErrorHandler();
    request->coverage = (double)inside / (PROBES * PROBES);
    GDALDestroyGenImgProjTransformer(transformer);
}

/* A copy of `shape` on the surface's map, with straight edges. `to_map` may be NULL. */
static OGRGeometryH project(Session *session, OGRGeometryH shape,
                            OGRCoordinateTransformationH to_map)
{
    shape = OGR_G_ForceToMultiPolygon(OGR_G_GetLinearGeometry(shape, 0, NULL));
    CPLPushErrorHandler(CPLQuietErrorHandler);
    if (to_map && OGR_G_Transform(shape, to_map) != OGRERR_NONE)
        refuse(session, "a polygon lies off the earth: check the mask's coordinate system");
    CPLPopErrorHandler();
    return shape;
}

/* GDALRasterizeLayers would leave out curved polygons, and draw points and lines. */
static void draw_polygons(Session *session, GDALDatasetH mask)
{
    OGRSpatialReferenceH map = parse_system(session->request->surface->horizontal_system);
    OGRGeometryH batch = OGR_G_CreateGeometry(wkbGeometryCollection);
    OGRCoordinateTransformationH to_map = NULL;
    OGRLayerH layer, last = NULL;
    size_t size = 0;
    for (bool is_done = false; !is_done && check(session, go_on(0, NULL, session));) {
        OGRFeatureH feature = GDALDatasetGetNextFeature(session->dataset, &layer, NULL, NULL, NULL);
        OGRGeometryH shape = feature ? OGR_F_GetGeometryRef(feature) : NULL;
        const bool is_polygon = shape && OGR_G_GetDimension(shape) == 2;
        if (is_polygon && layer != last) {
            if (last)
                CPLError(CE_Warning, CPLE_AppDefined, "the layer '%s' counts too",
                         OGR_L_GetName(layer));
            OGRSpatialReferenceH own = OGR_L_GetSpatialRef(last = layer);
            OCTDestroyCoordinateTransformation(to_map);
            to_map = own && map ? OCTNewCoordinateTransformation(own, map) : NULL;
        }
        if (is_polygon)
            OGR_G_AddGeometryDirectly(batch, project(session, shape, to_map));
        size += is_polygon ? (size_t)OGR_G_WkbSize(shape) : 0;
        OGR_F_Destroy(feature);
        if ((is_done = !feature) || size > BATCH_BYTES) {
            check(session, GDALRasterizeGeometries(mask, 1, &(int){1}, 1, &batch, NULL, NULL,
                                                   &(double){1}, NULL, go_on, session) == CE_None);
            OGR_G_Empty(batch);
            size = 0;
        }
    }
    if (!last)
        refuse(session, "the mask holds neither a raster nor polygons");
    OGR_G_DestroyGeometry(batch);
    OCTDestroyCoordinateTransformation(to_map);
    OSRDestroySpatialReference(map);
}

static void warp(Session *session, GDALDatasetH target)
{
    const Request *const request = session->request;
    const Frame *const surface = request->surface, *const own = &request->raster->frame;
    /* A file that is aligned need have no place of its own, so a view of it is given one. */
    GDALDatasetH view =
        GDALCreateCopy(GDALGetDriverByName("VRT"), "", session->dataset, false, NULL, NULL, NULL);
    if (!check(session, view))
        return;
    Frame place = request->is_aligned ? *surface : *own;
    GDALSetGeoTransform(view, place.transform);
    GDALSetSpatialRef(view, NULL);
    if (!isnan(request->raster->coding.no_data)) /* as read_coding has rounded it */
        GDALSetRasterNoDataValue(GDALGetRasterBand(view, 1), request->raster->coding.no_data);
    const bool is_exact = request->is_aligned || request->raster->is_mask;
    check(session, GDALReprojectImage(view, system_for_warping(&place, surface), target,
                                      system_for_warping(surface, &place),
                                      is_exact ? GRA_NearestNeighbour : GRA_Bilinear, 0,
                                      SAME_CELL_SLACK, go_on, session, NULL) == CE_None);
    GDALClose(view);
}

static void fill_holes(Session *session, GDALRasterBandH band)
{
    const Frame *const surface = session->request->surface;
    const char *options[] = {
        surface->rows * surface->columns <= MOST_MEMORY_CELLS ? "TEMP_FILE_DRIVER=MEM" : NULL,
        NULL};
    const double distance = fmin(FILL_METRES / fmin(surface->cell_width, surface->cell_height),
                                 (double)(surface->rows + surface->columns));
    check(session, GDALFillNodata(band, NULL, fmax(2, distance), false, 0, (char **)options, go_on,
                                  session) == CE_None);
}

void resample(Session *session)
{
    static const char *const options[] = {"SPARSE_OK=YES", "BIGTIFF=IF_NEEDED", NULL};
    const Request *const request = session->request;
    Raster *const raster = request->raster;
    if (!open_dataset(session))
        return;
    const GDALDataType type = raster->is_polygons                     ? GDT_Byte
                              : raster->coding.type == SAMPLE_FLOAT64 ? GDT_Float64
                                                                      : GDT_Float32;
    GDALDatasetH target = create_geotiff(request->path, request->surface, type, options);
    if (!check(session, target))
        return;
    if (raster->is_polygons) {
        draw_polygons(session, target);
    } else {
        GDALSetRasterNoDataValue(GDALGetRasterBand(target, 1), NAN);
        warp(session, target);
    }
    if (request->fills_holes && check(session, true))
        fill_holes(session, GDALGetRasterBand(target, 1));
    close_dataset(session);

    raster->path = request->path;
    raster->frame = *request->surface;
    raster->is_polygons = false;
    describe_samples(target, NULL, raster);
    GDALClose(target);
}
