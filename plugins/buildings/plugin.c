/* The buildings plugin: the blocks and walls of a height map. state.h shows how it works. */
#include <gridrun/ext/recognise.h>

#include "contest/contest.h"
#include "state.h"

static const char help[] =
    "The input is a line `ROWS COLUMNS` and then that many heights, 0 for no building; or an Esri\n"
    "ASCII grid; or any raster of one band that GDAL reads, such as a GeoTIFF or a VRT of tiles.\n"
    "A block is a set of built cells joined by their sides, numbered in the order in which a\n"
    "row-by-row scan meets it. The answer is three lines: the number of blocks, their wall area,\n"
    "and the block with the most wall and its area.\n"
    "\n"
    "--format csv gives a row for each block, and --format json the totals and urban indices.\n";

static void *new_scratch(gr_task *task)
{
    (void)task;
    return calloc(1, sizeof(Scratch));
}

static void free_scratch(void *memory)
{
    Scratch *const scratch = memory;
    labeller_free(&scratch->labeller);
    city_free(&scratch->city);
    free(scratch->levels.items);
    for (Role role = SURFACE; role < ROLES; role++)
        gdal_free(&scratch->gdal[role]);
    free(scratch);
}

static const gr_describe description = {
    .size = sizeof description, .columns = csv_columns, .describe = describe};
static const gr_draw drawing = {.size = sizeof drawing, .draw = draw};
static const gr_suffix suffixes[] = {{.suffix = ".asc"}, {.suffix = ".gpkg"},    {.suffix = ".img"},
                                     {.suffix = ".nc"},  {.suffix = ".vrt"},     {.suffix = ".xyz"},
                                     {.suffix = ".grd"}, {.suffix = ".geojson"}, {0}};
static const gr_recognise recognition = {
    .size = sizeof recognition, .recognise = recognise, .suffixes = suffixes};

static const gr_contest contest = {
    .size = sizeof contest,
    .validate = contest_validate,
    .write_test = contest_write_test,
    .most_cases = 1,
    .accept = contest_accept,
    .has_other_answers = contest_has_other_answers,
    .shrink = contest_shrink,
};

static const gr_extension extensions[] = {
    {GR_DESCRIBE_ID, &description},
    {GR_DRAW_ID, &drawing},
    {GR_RECOGNISE_ID, &recognition},
    {GR_CONTEST_ID, &contest},
    {0},
};

static const char *const required[] = {GR_ABI_1_1_ID, NULL};

const gr_plugin gridrun_plugin = {
    .abi = GR_ABI,
    .name = "buildings",
    .version = PACKAGE_VERSION,
    .summary = "Blocks, walls and volumes of a city, from its height map",
    .help = help,
    .sample_input = "4 6\n1 2 3 0 2 1\n1 0 1 0 0 1\n2 1 1 0 0 1\n0 0 0 1 1 0\n",
    .sample_output = "3\n50\n1 30\n",
    .flags = GR_PARALLEL | GR_BLANK_LINES,
    .data_size = sizeof(Work),
    .options = buildings_options,
    .extensions = extensions,
    .required = required,
    .start = start,
    .finish = finish,
    .new_scratch = new_scratch,
    .free_scratch = free_scratch,
    .parse = parse,
    .recover = recover,
    .solve = solve,
    .merge = merge,
    .print = print,
};
