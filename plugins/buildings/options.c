/* The options, and the checks of their values. */
#include "read/number.h"
#include "state.h"

const gr_option buildings_options[] = {
    {.name = "ground",
     .type = GR_OPTION_FILE,
     .argument = "FILE",
     .help = "Subtract this terrain model, which must lie on the same grid"},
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
    {.name = "labels",
     .type = GR_OPTION_FILE,
     .argument = "FILE",
     .help = "Write each cell's block number as a GeoTIFF (.tif) or an ASCII grid (.asc)"},
    {0},
};

static bool parse_side(const char *start, const char *end, double *metres)
{
    return !memchr(start, ',', (size_t)(end - start)) &&
           number_parse((gr_text){start, (uint64_t)(end - start)}, metres) &&
           *metres >= MIN_CELL_SIZE && *metres <= MAX_CELL_SIZE;
}

static gr_status read_cell_size(gr_task *task, const char *text, Options *options)
{
    const char *const end = text + strlen(text), *const comma = strchr(text, ',');
    options->has_cell_size = parse_side(text, comma ? comma : end, &options->cell_width) &&
                             parse_side(comma ? comma + 1 : text, end, &options->cell_height);
    if (options->has_cell_size)
        return GR_OK;
    return gr_report(task, GR_BAD_USAGE, NULL,
                     "--cell-size takes X or X,Y, from %g to %g metres, not '%s'", MIN_CELL_SIZE,
                     MAX_CELL_SIZE, text);
}

static gr_status read_labels_format(gr_task *task, const char *path, Options *options)
{
    const char *const dot = strrchr(path, '.');
    const gr_text suffix = {dot, dot ? strlen(dot) : 0};
    if (gr_text_is_word(suffix, ".tif") || gr_text_is_word(suffix, ".tiff"))
        options->labels = LABELS_TIFF;
    else if (gr_text_is_word(suffix, ".asc") || gr_text_is_word(suffix, ".txt"))
        options->labels = LABELS_ESRI;
    else
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "--labels needs a name that ends in .tif or .asc, not '%s'", path);
    return GR_OK;
}

gr_status options_read(gr_task *task, Options *options)
{
    const double usual_min_height = 2; /* lower things on the ground are cars and hedges */
    const gr_value *const min_height = gr_option_value(task, "min-height");
    const gr_value *const cell_size = gr_option_value(task, "cell-size");
    const gr_value *const labels = gr_option_value(task, "labels");
    *options = (Options){
        .has_ground = gr_option_value(task, "ground")->given,
        .min_height = min_height->real,
        .min_area = gr_option_value(task, "min-area")->real,
    };
    if (options->has_ground && !min_height->given)
        options->min_height = usual_min_height;
    if (cell_size->given && read_cell_size(task, cell_size->text, options) != GR_OK)
        return GR_ERROR;
    return labels->given ? read_labels_format(task, labels->text, options) : GR_OK;
}
