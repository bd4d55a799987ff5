/* Writing rasters, coordinate systems and outlines. */
#include <ogr_api.h>

#include "session.h"

GDALDatasetH create_geotiff(const char *path, const Frame *frame, GDALDataType type,
                            const char *const *options)
{
    GDALDatasetH dataset = GDALCreate(GDALGetDriverByName("GTiff"), path, (int)frame->columns,
                                      (int)frame->rows, 1, type, (char **)options);
    Frame place = *frame;
    if (dataset)
        GDALSetGeoTransform(dataset, place.transform);
    if (dataset && frame->system)
        GDALSetProjection(dataset, frame->system);
    return dataset;
}

/* Labels are whole numbers, and are kept. Levels are doubles, and only temporary. */
void write_rows(Session *session)
{
    const Request *const request = session->request;
    Raster *const raster = request->raster;
    const int columns = (int)raster->frame.columns, rows = (int)request->rows;
    const GDALDataType type = raster->coding.type == SAMPLE_INT32 ? GDT_Int32 : GDT_Float64;
    if (request->first_row == 0) {
        const char *const options[] = {"BIGTIFF=IF_SAFER", CPLSPrintf("BLOCKYSIZE=%d", rows),
                                       type == GDT_Int32 ? "COMPRESS=DEFLATE" : NULL, "ZLEVEL=1",
                                       NULL};
        raster->path = request->path;
        session->dataset = create_geotiff(raster->path, &raster->frame, type, options);
        if (!check(session, session->dataset))
            return;
        GDALSetRasterNoDataValue(GDALGetRasterBand(session->dataset, 1), raster->coding.no_data);
    }
    /* No changed block may stay in the cache, where another thread could evict it. */
    GDALRasterBandH band = GDALGetRasterBand(session->dataset, 1);
    check(session, GDALRasterIO(band, GF_Write, 0, (int)request->first_row, columns, rows,
                                request->samples, columns, rows, type, 0, 0) == CE_None &&
                       GDALFlushRasterCache(band) == CE_None);
    if (request->first_row + request->rows == raster->frame.rows)
        close_dataset(session);
}

static OGRSpatialReferenceH flat_system(const Frame *frame)
{
    return parse_system(frame->horizontal_system ? frame->horizontal_system : frame->system);
}

void write_projection(Session *session)
{
    const char *const form[] = {"FORMAT=WKT1_ESRI", NULL};
    OGRSpatialReferenceH system = flat_system(&session->request->raster->frame);
    char *wkt = NULL;
    check(session, OSRExportToWktEx(system, &wkt, form) == OGRERR_NONE &&
                       CSLSave((char *[]){wkt, NULL}, session->request->path) == 1);
    CPLFree(wkt);
    OSRDestroySpatialReference(system);
}

static void add_field(OGRLayerH layer, const char *name, FieldKind kind)
{
    static const OGRFieldType types[] = {
        [FIELD_INTEGER] = OFTInteger64, [FIELD_REAL] = OFTReal, [FIELD_BOOLEAN] = OFTInteger};
    OGRFieldDefnH definition = OGR_Fld_Create(name, types[kind]);
    OGR_Fld_SetSubType(definition, kind == FIELD_BOOLEAN ? OFSTBoolean : OFSTNone);
    OGR_L_CreateField(layer, definition, false);
    OGR_Fld_Destroy(definition);
}

static OGRLayerH create_layer(const Request *request, GDALDatasetH file)
{
    /* GeoJSON can name a system only by its code. One that has none becomes WGS 84. */
    OGRSpatialReferenceH system = flat_system(&request->raster->frame);
    const bool is_nameless =
        request->is_geojson && system && !OSRIsLocal(system) && !OSRGetAuthorityCode(system, NULL);
    const char *const options[] = {is_nameless ? "RFC7946=YES" : NULL, "COORDINATE_PRECISION=9",
                                   NULL};
    OGRLayerH layer = GDALDatasetCreateLayer(file, "blocks", system, wkbPolygon, (char **)options);
    if (system)
        OSRRelease(system);
    Fields fields;
    request->get_fields(request->result, 0, &fields);
    for (size_t index = 0; layer && index < fields.count; index++)
        add_field(layer, fields.items[index].name, fields.items[index].kind);
    return layer;
}

/* `outline` has the block's number as its only field. */
static bool write_block(const Request *request, OGRLayerH layer, OGRFeatureH outline)
{
    Fields fields;
    request->get_fields(request->result, (uint64_t)OGR_F_GetFieldAsInteger64(outline, 0), &fields);
    OGRFeatureH feature = OGR_F_Create(OGR_L_GetLayerDefn(layer));
    for (int index = 0; index < (int)fields.count; index++) {
        const Field *const field = &fields.items[index];
        const double unit = pow(10, field->decimals);
        if (field->kind == FIELD_REAL)
            OGR_F_SetFieldDouble(feature, index, rint(field->real * unit) / unit);
        else
            OGR_F_SetFieldInteger64(feature, index, field->integer);
    }
    OGR_F_SetGeometryDirectly(feature, OGR_F_StealGeometry(outline));
    const bool is_written = OGR_L_CreateFeature(layer, feature) == OGRERR_NONE;
    OGR_F_Destroy(feature);
    return is_written;
}

/* GDAL traces the blocks in no useful order, so they are gathered first. */
static bool write_blocks(Session *session, GDALDatasetH file)
{
    const Request *const request = session->request;
    GDALDatasetH memory = GDALCreate(GDALGetDriverByName("Memory"), "", 0, 0, 0, GDT_Unknown, NULL);
    OGRLayerH outlines = GDALDatasetCreateLayer(memory, "outlines", NULL, wkbPolygon, NULL);
    OGRLayerH layer = create_layer(request, file);
    GDALRasterBandH labels = GDALGetRasterBand(session->dataset, 1);
    add_field(outlines, "block", FIELD_INTEGER);
    bool is_sound = layer && OGR_L_StartTransaction(layer) == OGRERR_NONE &&
                    GDALPolygonize(labels, GDALGetMaskBand(labels), outlines, 0, NULL, go_on,
                                   session) == CE_None;
    OGRLayerH sorted =
        GDALDatasetExecuteSQL(memory, "SELECT * FROM outlines ORDER BY block", NULL, NULL);
    for (OGRFeatureH outline; is_sound && sorted && (outline = OGR_L_GetNextFeature(sorted));
         OGR_F_Destroy(outline))
        is_sound = write_block(request, layer, outline);
    GDALDatasetReleaseResultSet(memory, sorted);
    GDALClose(memory);
    return is_sound && OGR_L_CommitTransaction(layer) == OGRERR_NONE;
}

/* The drivers insist on making a file of their own, so it is made in memory and then copied. */
void write_outlines(Session *session)
{
    const Request *const request = session->request;
    GDALDriverH driver = GDALGetDriverByName(request->is_geojson ? "GeoJSON" : "GPKG");
    char path[64];
    snprintf(path, sizeof path, "/vsimem/gridrun-%p.%s", (void *)session,
             request->is_geojson ? "geojson" : "gpkg");
    GDALDatasetH file =
        open_dataset(session) ? GDALCreate(driver, path, 0, 0, 0, GDT_Unknown, NULL) : NULL;
    if (!check(session, file))
        return;
    const bool is_written = write_blocks(session, file);
    GDALClose(file);
    check(session, is_written && CPLCopyFile(request->path, path) == 0);
    VSIUnlink(path);
    close_dataset(session);
}
