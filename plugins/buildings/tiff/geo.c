/* Numbers and meanings are those of the OGC GeoTIFF standard. */
#include "geo.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "../read/number.h"
#include "../read/units.h"

enum {
    KEY_MODEL_TYPE = 1024,
    KEY_RASTER_TYPE = 1025,
    KEY_CITATION = 1026,
    KEY_GEOGRAPHIC_SYSTEM = 2048,
    KEY_PROJECTED_SYSTEM = 3072,
    KEY_PROJECTED_CITATION = 3073,
    KEY_LINEAR_UNIT = 3076,
    KEY_LINEAR_UNIT_SIZE = 3077,
    KEY_VERTICAL_SYSTEM = 4096,
    KEY_VERTICAL_CITATION = 4097,
    KEY_VERTICAL_UNIT = 4099,

    MODEL_GEOGRAPHIC = 2,
    RASTER_PIXEL_IS_AREA = 1,
    RASTER_PIXEL_IS_POINT = 2,
    USER_DEFINED = 32767,
    EPSG_WEB_MERCATOR = 3857,
};

typedef struct KeyEntry {
    uint16_t key, tag, count, value; /* with a tag, the value is an offset into that */
} KeyEntry;

/* All zeros if the key is absent or kept elsewhere than in `tag`. */
static KeyEntry find_key(const GeoKeys *keys, unsigned key, unsigned tag)
{
    for (uint32_t at = 4; at + 4 <= keys->directory_count; at += 4) {
        const uint16_t *const entry = keys->directory + at;
        if (entry[0] == key && entry[1] == tag)
            return (KeyEntry){entry[0], entry[1], entry[2], entry[3]};
    }
    return (KeyEntry){0};
}

static unsigned key_code(const GeoKeys *keys, unsigned key)
{
    return find_key(keys, key, 0).value;
}

static double key_real(const GeoKeys *keys, unsigned key)
{
    const KeyEntry entry = find_key(keys, key, TAG_KEY_REALS);
    return entry.count > 0 && entry.value < keys->real_count ? keys->reals[entry.value] : 0;
}

static gr_text key_text(const GeoKeys *keys, unsigned key)
{
    const KeyEntry entry = find_key(keys, key, TAG_KEY_TEXT);
    if (!keys->text || (size_t)entry.value + entry.count > strlen(keys->text))
        return (gr_text){"", 0};
    return (gr_text){keys->text + entry.value, entry.count};
}

bool geo_ties_centres(const GeoKeys *keys)
{
    return key_code(keys, KEY_RASTER_TYPE) == RASTER_PIXEL_IS_POINT;
}

/* The standard has no key for well-known text. ArcGIS puts it in a citation, and GDAL reads that.
 */
const GeoKeys *geo_keys_from_wkt(gr_task *task, const char *wkt)
{
    static const char form[] = "ESRI PE String = %s|";
    const size_t size = sizeof form + strlen(wkt);
    GeoKeys *const keys = gr_alloc(task, 1, sizeof *keys);
    if (!keys || !(keys->text = gr_alloc_raw(task, size, 1)))
        return NULL;
    const uint16_t length = (uint16_t)snprintf(keys->text, size, form, wkt);
    const KeyEntry entries[] = {
        {1, 1, 0, 3}, /* version 1.0, and the number of keys */
        {KEY_MODEL_TYPE, 0, 1, USER_DEFINED},
        {KEY_RASTER_TYPE, 0, 1, RASTER_PIXEL_IS_AREA},
        {KEY_PROJECTED_CITATION, TAG_KEY_TEXT, length, 0},
    };
    keys->directory_count = sizeof entries / (sizeof(uint16_t));
    keys->directory = gr_alloc_raw(task, 1, sizeof entries);
    if (!keys->directory)
        return NULL;
    memcpy(keys->directory, entries, sizeof entries);
    return keys;
}

/* A copy with a zero after it, or NULL if the tag is absent. */
static void *copy_tag(TiffStream *stream, uint32_t tag, TIFFDataType type, size_t item_size,
                      uint32_t *count)
{
    const void *const values = tiff_stream_tag(stream, tag, type, count);
    if (!values)
        return NULL;
    void *const copy = calloc((size_t)*count + 1, item_size);
    if (copy)
        return memcpy(copy, values, *count * item_size);
    *count = 0;
    gr_out_of_memory(stream->task);
    return NULL;
}

static gr_status refuse_warp(TiffStream *stream, const char *cause)
{
    return gr_error(stream->task, NULL, "%s; make it north-up with: gdalwarp %s north-up.tif",
                    cause, shell_quote(stream->files->name(stream->file)).text);
}

static gr_status read_placement(TiffStream *stream, Frame *grid)
{
    uint32_t scale_count, tie_count, matrix_count;
    const double *scale = tiff_stream_tag(stream, TAG_PIXEL_SCALE, TIFF_DOUBLE, &scale_count);
    const double *tie = tiff_stream_tag(stream, TAG_TIE_POINTS, TIFF_DOUBLE, &tie_count);
    const double *matrix = tiff_stream_tag(stream, TAG_TRANSFORMATION, TIFF_DOUBLE, &matrix_count);
    if (scale_count >= 2) {
        frame_set_cell_size(grid, scale[0], scale[1]);
        grid->has_cell_size = true;
        grid->has_origin = tie_count >= 6;
        if (grid->has_origin) {
            grid->x = tie[3] - tie[0] * grid->step_x;
            grid->y = tie[4] - tie[1] * grid->step_y;
        }
    } else if (matrix_count >= 8) {
        if (fabs(matrix[1]) > fabs(matrix[0]) * 1e-9 || fabs(matrix[4]) > fabs(matrix[5]) * 1e-9)
            return refuse_warp(stream, "the raster is rotated");
        grid->has_cell_size = grid->has_origin = true;
        grid->step_x = matrix[0];
        grid->step_y = matrix[5];
        grid->x = matrix[3];
        grid->y = matrix[7];
    } else if (tie_count > 6) {
        return refuse_warp(stream, "the raster is placed by control points, and may be rotated");
    }
    return GR_OK;
}

/* The value of `<Item ... role="ROLE">value</Item>` in GDAL's metadata; empty if there is none. */
static gr_text metadata_item(gr_text metadata, const char *role)
{
    const char *at = memmem(metadata.bytes, metadata.length, role, strlen(role));
    const char *const end = gr_text_end(metadata);
    at = at ? memchr(at, '>', (size_t)(end - at)) : NULL;
    const char *const close = at ? memchr(at, '<', (size_t)(end - at)) : NULL;
    return close ? (gr_text){at + 1, (uint64_t)(close - at - 1)} : (gr_text){"", 0};
}

static gr_text text_tag(TiffStream *stream, uint32_t tag)
{
    uint32_t count;
    const char *const text = tiff_stream_tag(stream, tag, TIFF_ASCII, &count);
    return text ? (gr_text){text, strnlen(text, count)} : (gr_text){"", 0};
}

/* Leaves `value` alone if `text` is empty. */
static gr_status read_number(gr_task *task, gr_text text, const char *what, double *value)
{
    const gr_text word = next_word(&text, ' ');
    if (word.length > 0 && !number_parse(word, value))
        return gr_error(task, NULL, "the TIFF file is corrupt: its %s, '%.*s', is not a number",
                        what, gr_text_shown(word), word.bytes);
    return GR_OK;
}

static gr_status read_coding(TiffStream *stream, gr_text metadata, SampleCoding *coding)
{
    gr_task *const task = stream->task;
    *coding = (SampleCoding){.type = coding->type, .no_data = NAN, .scale = 1};
    if (read_number(task, text_tag(stream, TAG_GDAL_NO_DATA), "no-data value", &coding->no_data) ||
        read_number(task, metadata_item(metadata, "role=\"scale\""), "scale", &coding->scale) ||
        read_number(task, metadata_item(metadata, "role=\"offset\""), "offset", &coding->offset))
        return GR_ERROR;
    if (!isfinite(coding->scale) || !isfinite(coding->offset))
        return gr_error(task, NULL, "the TIFF file is corrupt: its scale or offset is not finite");

    /* The largest float is written with as few as six digits. */
    if (coding->type == SAMPLE_FLOAT32 && fabs(fabs(coding->no_data) / FLT_MAX - 1) < 1e-5)
        coding->no_data = copysign(FLT_MAX, coding->no_data);
    else if (coding->type == SAMPLE_FLOAT32 && fabs(coding->no_data) < FLT_MAX)
        coding->no_data = (float)coding->no_data;
    return GR_OK;
}

/* The title of a compound system reads "HORIZONTAL + VERTICAL". */
static gr_text citation_part(const GeoKeys *keys, bool vertical)
{
    const gr_text title = key_text(keys, KEY_CITATION);
    const char *const plus = memmem(title.bytes, title.length, " + ", 3);
    if (!plus)
        return vertical ? key_text(keys, KEY_VERTICAL_CITATION) : title;
    return vertical ? gr_text_from(title, plus)
                    : (gr_text){title.bytes, (uint64_t)(plus - title.bytes)};
}

static bool is_utm(unsigned epsg)
{
    return (epsg >= 32601 && epsg <= 32760) || (epsg >= 25828 && epsg <= 25838) ||
           (epsg >= 26901 && epsg <= 26923);
}

/* Since version 1.1 of the standard a file may leave its unit to the EPSG register, which we do not
 * have. The system's title then usually tells. */
static gr_status read_map_unit(TiffStream *stream, const GeoKeys *keys, Frame *grid)
{
    const unsigned code = key_code(keys, KEY_LINEAR_UNIT);
    const gr_text title = citation_part(keys, false);
    double metres =
        code == USER_DEFINED ? key_real(keys, KEY_LINEAR_UNIT_SIZE) : unit_by_code(code);
    if (code != 0 && !(metres > 0))
        return gr_error(stream->task, NULL,
                        "the raster's cells are in a unit (EPSG:%u) other than metres or English "
                        "feet; project it with: gdalwarp -t_srs SYSTEM_IN_METRES %s projected.tif",
                        code, shell_quote(stream->files->name(stream->file)).text);
    if (code == 0)
        metres = fmax(foot_in_title(title), foot_in_title(key_text(keys, KEY_PROJECTED_CITATION)));
    grid->metres_per_unit = metres > 0 ? metres : 1;

    if (grid->epsg == EPSG_WEB_MERCATOR)
        gr_warn(stream->task, NULL,
                "Web Mercator stretches lengths away from the equator, and so every area here; "
                "project the raster to a local system with gdalwarp -t_srs");
    else if (metres == 0 && title.length == 0 && grid->epsg != 0 && !is_utm(grid->epsg))
        gr_warn(stream->task, NULL,
                "the file does not say whether EPSG:%u is in metres or in feet; metres are assumed "
                "(gdal_translate -co GEOTIFF_VERSION=1.0 writes the unit)",
                grid->epsg);
    return GR_OK;
}

/* In metres, or 0 if the file does not say. */
static double stated_height_unit(const GeoKeys *keys, gr_text unit_name)
{
    const gr_text title = citation_part(keys, true);
    const unsigned system = key_code(keys, KEY_VERTICAL_SYSTEM);
    const double clues[] = {
        unit_by_name(unit_name),
        foot_in_title(unit_name),
        unit_by_code(key_code(keys, KEY_VERTICAL_UNIT)),
        foot_in_title(title),
        system == 5702 || system == 6360 ? METRES_PER_SURVEY_FOOT : 0, /* NGVD29 and NAVD88 */
        system == 8228 ? METRES_PER_FOOT : 0,
        system != 0 && system != USER_DEFINED && title.length > 0,
    };
    for (size_t index = 0; index < sizeof clues / sizeof *clues; index++)
        if (clues[index] > 0)
            return clues[index];
    return 0;
}

static gr_status read_system(TiffStream *stream, const GeoKeys *keys, Frame *grid)
{
    const unsigned model = key_code(keys, KEY_MODEL_TYPE);
    const unsigned projected = key_code(keys, KEY_PROJECTED_SYSTEM);
    if (model == MODEL_GEOGRAPHIC ||
        (model == 0 && projected == 0 && key_code(keys, KEY_GEOGRAPHIC_SYSTEM) != 0))
        return refuse_degrees(stream->task, NULL, stream->files->name(stream->file), grid->x,
                              grid->y);
    grid->epsg = projected == USER_DEFINED ? 0 : projected;
    if (grid->has_origin && geo_ties_centres(keys)) {
        grid->x -= grid->step_x / 2;
        grid->y -= grid->step_y / 2;
    }
    return read_map_unit(stream, keys, grid);
}

gr_status geo_read(TiffStream *stream, TiffRaster *raster)
{
    gr_task *const task = stream->task;
    GeoKeys *const keys = &raster->keys;
    uint32_t text_count;
    keys->directory =
        copy_tag(stream, TAG_KEY_DIRECTORY, TIFF_SHORT, sizeof(uint16_t), &keys->directory_count);
    keys->reals = copy_tag(stream, TAG_KEY_REALS, TIFF_DOUBLE, sizeof(double), &keys->real_count);
    keys->text = copy_tag(stream, TAG_KEY_TEXT, TIFF_ASCII, 1, &text_count);

    const gr_text metadata = text_tag(stream, TAG_GDAL_METADATA);
    const double height_unit =
        stated_height_unit(keys, metadata_item(metadata, "role=\"unittype\""));
    double height_scale;
    if (task->status == GR_ERROR || read_placement(stream, &raster->frame) != GR_OK ||
        read_system(stream, keys, &raster->frame) != GR_OK ||
        frame_check(task, NULL, &raster->frame) != GR_OK ||
        read_coding(stream, metadata, &raster->coding) != GR_OK ||
        settle_height_unit(task, stream->files->name(stream->file), &raster->frame, height_unit,
                           &height_scale) != GR_OK)
        return GR_ERROR;
    raster->coding.scale *= height_scale;
    raster->coding.offset *= height_scale;
    return GR_OK;
}
