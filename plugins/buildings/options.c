/* The options, the checks of their values, and the state of a run that they fill. */
#include "state.h"

#include <gridrun/ext/files.h>

const gr_option buildings_options[] = {
    {.name = "ground",
     .type = GR_OPTION_FILE,
     .argument = "FILE",
     .help = "Subtract this terrain model, resampled if it lies on other cells"},
    {.name = "fill-ground", .help = "Interpolate the ground where it has no data"},
    {.name = "mask",
     .type = GR_OPTION_FILE,
     .argument = "FILE",
     .help = "Find buildings only inside these polygons, or where this raster is not 0"},
    {.name = "min-height",
     .type = GR_OPTION_REAL,
     .argument = "H",
     .help = "Count cells lower than H metres as ground (default 2 with --ground, else 0)",
     .max = MAX_HEIGHT},
    {.name = "min-area",
     .type = GR_OPTION_REAL,
     .argument = "A",
     .help = "Count blocks of less than A square metres as ground",
     .max = 1e18},
    {.name = "cell-size",
     .type = GR_OPTION_TEXT,
     .argument = "X[,Y]",
     .help = "A cell's width and height in metres, for a file that gives none"},
    {.name = "height-unit",
     .type = GR_OPTION_CHOICE,
     .argument = "m|cm|ft|us-ft",
     .help = "The unit of the heights, for a file that gives none"},
    {.name = "labels",
     .type = GR_OPTION_OUTPUT,
     .argument = "FILE",
     .help = "Write each cell's block number as a GeoTIFF (.tif) or an ASCII grid (.asc)"},
    {.name = "outlines",
     .type = GR_OPTION_OUTPUT,
     .argument = "FILE",
     .help = "Write each block as a polygon, in a GeoPackage (.gpkg) or GeoJSON (.geojson)"},
    {0},
};

static gr_status read_cell_size(gr_task *task, const char *text, Options *options)
{
    char *end;
    const double width = options->cell_width = strtod(text, &end);
    const double height = options->cell_height = *end == ',' ? strtod(end + 1, &end) : width;
    if (!*end && is_cell_size(width) && is_cell_size(height))
        return GR_OK;
    return gr_report(task, GR_BAD_USAGE, NULL,
                     "--cell-size takes X or X,Y, from %g to %g metres, not '%s'", MIN_CELL_SIZE,
                     MAX_CELL_SIZE, text);
}

static bool has_suffix(const char *path, const char *suffix, const char *other)
{
    const char *const dot = path ? strrchr(path, '.') : NULL;
    return dot &&
           (gr_text_is_word(gr_text_of(dot), suffix) || gr_text_is_word(gr_text_of(dot), other));
}

static gr_status read_outputs(gr_task *task, Options *options)
{
    const char *const labels = options->labels_path = gr_option_value(task, "labels")->text;
    const char *const outlines = options->outlines_path = gr_option_value(task, "outlines")->text;
    options->has_tiff_labels = has_suffix(labels, ".tif", ".tiff");
    options->has_geojson_outlines = has_suffix(outlines, ".geojson", ".json");
    if (labels && !options->has_tiff_labels && !has_suffix(labels, ".asc", ".txt"))
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "--labels needs a name that ends in .tif or .asc, not '%s'", labels);
    if (outlines && !options->has_geojson_outlines && !has_suffix(outlines, ".gpkg", ""))
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "--outlines needs a name that ends in .gpkg or .geojson, not '%s'",
                         outlines);
    return GR_OK;
}

static gr_status read_options(gr_task *task, Options *options)
{
    static const double units[] = {1, 0.01, METRES_PER_FOOT, METRES_PER_SURVEY_FOOT};
    const double usual_min_height = 2; /* lower things on the ground are cars and hedges */
    const gr_value *const min_height = gr_option_value(task, "min-height");
    const gr_value *const cell_size = gr_option_value(task, "cell-size");
    const gr_value *const unit = gr_option_value(task, "height-unit");
    *options = (Options){
        .has = {true, gr_option_value(task, "ground")->given, gr_option_value(task, "mask")->given},
        .fills_ground = gr_option_value(task, "fill-ground")->integer,
        .min_height = min_height->real,
        .min_area = gr_option_value(task, "min-area")->real,
        .height_unit = unit->given ? units[unit->integer] : 0,
    };
    if (options->has[GROUND] && !min_height->given)
        options->min_height = usual_min_height;
    if (options->fills_ground && !options->has[GROUND])
        return gr_report(task, GR_BAD_USAGE, NULL, "--fill-ground needs --ground FILE");
    if (cell_size->given && read_cell_size(task, cell_size->text, options) != GR_OK)
        return GR_ERROR;
    return read_outputs(task, options);
}

gr_status start(gr_task *task)
{
    State *const state = task->state = gr_alloc(task, 1, sizeof *state);
    if (!state || read_options(task, &state->options) != GR_OK)
        return GR_ERROR;
    state->layers[SURFACE].may_be_negative = state->options.has[GROUND];
    state->layers[GROUND] = (Layer){"ground", .may_be_negative = true};
    state->layers[MASK] = (Layer){"mask", .raster.is_mask = true};
    return GR_OK;
}

void finish(gr_task *task)
{
    State *const state = task->state;
    for (Role role = SURFACE; role < ROLES; role++)
        gdal_free(&state->layers[role].gdal);
    city_free(&state->city);
}
