/* The raster of block numbers, and the outlines that are traced on it.
 *
 * No number is known until the grid ends, and the input may be a pipe. So the runs of built cells
 * wait in a temporary file, each under its block's name, and are written row by row at the end.
 */
#include <inttypes.h>
#include <limits.h>
#include <math.h>

#include "../state.h"

enum {
    RUNS_AT_ONCE = 4096,
    REMEMBERED_BITS = 12,
    HEADER_BYTES = 400,
    LONGEST_LABEL = sizeof "2147483647",
};

typedef struct NamedNumber {
    uint64_t name;
    uint32_t number;
} NamedNumber;

typedef struct LabelWriter {
    gr_task *task;
    const gr_files *files;
    const State *state;
    const Result *answer;
    Raster raster;
    Gdal gdal;

    uint64_t rows_filled, runs_read;
    size_t next, count;
    Trace runs[RUNS_AT_ONCE];
    /* A block's runs come row after row, so its number is seldom searched for twice. */
    NamedNumber remembered[1 << REMEMBERED_BITS];
} LabelWriter;

gr_status labels_spool(gr_task *task)
{
    const gr_files *const files = gr_host_extension(task, GR_FILES_ID);
    State *const state = task->state;
    size_t count;
    const Trace *const runs = city_take_runs(&state->city, &count);
    if (!state->spool && !(state->spool = files->create(task, NULL)))
        return GR_ERROR;
    const uint64_t offset = state->spooled_runs * sizeof *runs;
    state->spooled_runs += count;
    return files->write_at(task, state->spool, offset, runs, count * sizeof *runs);
}

static uint32_t number_of(LabelWriter *writer, uint64_t name)
{
    const uint64_t hash = name * UINT64_C(0x9e3779b97f4a7c15) >> (64 - REMEMBERED_BITS);
    NamedNumber *const known = &writer->remembered[hash];
    if (known->name != name) {
        const City *const city = writer->answer->city;
        const uint32_t label = city_find(city, name);
        *known = (NamedNumber){name, label == NO_LABEL ? 0 : (uint32_t)city->numbers.items[label]};
    }
    return known->number;
}

/* A RowSource. After the last row it begins again with the first. */
static gr_status fill_row(gr_task *task, void *context, void *samples)
{
    LabelWriter *const writer = context;
    uint32_t *const labels = samples;
    const uint64_t row = writer->rows_filled++ % writer->answer->frame.rows;
    if (row == 0)
        writer->runs_read = writer->next = writer->count = 0;
    const uint64_t columns = writer->answer->frame.columns, first_cell = row * columns;
    memset(labels, 0, columns * sizeof *labels);
    while (writer->next < writer->count || writer->runs_read < writer->state->spooled_runs) {
        if (writer->next == writer->count) {
            const int64_t size = writer->files->read_at(task, writer->state->spool,
                                                        writer->runs_read * sizeof(Trace),
                                                        writer->runs, sizeof writer->runs);
            if (size <= 0)
                return GR_ERROR;
            writer->next = 0;
            writer->runs_read += writer->count = (size_t)size / sizeof(Trace);
        }
        const Trace *const cells = &writer->runs[writer->next];
        if (cells->first_cell >= first_cell + columns)
            break;
        const uint32_t number = number_of(writer, cells->block);
        for (uint32_t cell = 0; cell < cells->length; cell++)
            labels[cells->first_cell - first_cell + cell] = number;
        writer->next++;
    }
    return gr_cancelled(task) ? GR_ERROR : GR_OK;
}

static char *put_header(char *text, const Frame *grid)
{
    /* Only GDAL reads `dx` and `dy`, so cells that are nearly square are called square. */
    const bool is_square = fabs(grid->step_x + grid->step_y) < grid->step_x * 1e-10;
    text += sprintf(text, "ncols        %" PRIu64 "\nnrows        %" PRIu64 "\n", grid->columns,
                    grid->rows);
    text += sprintf(text, "xllcorner    %.16g\nyllcorner    %.16g\n", grid->x,
                    frame_point(grid, 0, (double)grid->rows).y);
    text += sprintf(text, "%-12s %.16g\n", is_square ? "cellsize" : "dx", grid->step_x);
    text += is_square ? 0 : sprintf(text, "dy           %.16g\n", -grid->step_y);
    return stpcpy(text, "NODATA_value 0\n");
}

static char *put_label(char *text, uint32_t number)
{
    if (number >= 10)
        text = put_label(text, number / 10);
    *text = (char)('0' + number % 10);
    return text + 1;
}

/* An ASCII grid keeps its coordinate system in a file beside it, unless that is an input's own. */
static gr_status write_projection(LabelWriter *writer)
{
    const char *const labels = writer->state->options.labels_path;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%.*s.prj", (int)(strrchr(labels, '.') - labels), labels);
    for (Role role = SURFACE; role < ROLES; role++)
        if (raster_reads(&writer->state->layers[role].raster, path))
            return GR_OK;
    gr_file *const file = writer->files->create_beside(writer->task, "labels", ".prj");
    return gdal_write(writer->task, &writer->gdal, file,
                      &(Request){WRITE_PROJECTION, .raster = &writer->raster});
}

static gr_status write_esri(LabelWriter *writer)
{
    const Frame *const grid = &writer->answer->frame;
    uint32_t *const labels = gr_alloc_raw(writer->task, grid->columns, sizeof *labels);
    char *const text = gr_alloc_raw(writer->task, HEADER_BYTES + grid->columns * LONGEST_LABEL, 1);
    gr_file *const file = writer->files->create(writer->task, "labels");
    if (!labels || !text || !file || (grid->system && write_projection(writer) != GR_OK))
        return GR_ERROR;
    if (grid->step_x < 0 || grid->step_y > 0 || fabs(grid->turn_x) > grid->step_x * 1e-9)
        return gr_error(writer->task, NULL,
                        "an ASCII grid cannot hold the labels of a raster that is not north-up; "
                        "give --labels a .tif name");
    char *end = put_header(text, grid);
    for (uint64_t row = 0, written = 0; row < grid->rows; row++, end = text) {
        if (fill_row(writer->task, writer, labels) != GR_OK)
            return GR_ERROR;
        for (uint64_t column = 0; column < grid->columns; column++) {
            end = put_label(end, labels[column]);
            *end++ = column + 1 < grid->columns ? ' ' : '\n';
        }
        if (writer->files->write_at(writer->task, file, written, text, (uint64_t)(end - text)) !=
            GR_OK)
            return GR_ERROR;
        written += (uint64_t)(end - text);
    }
    return GR_OK;
}

/* Outlines are traced on a GeoTIFF of the labels, which is temporary unless it was asked for. */
static gr_status write_files(LabelWriter *writer, const Options *options)
{
    if (options->labels_path && !options->has_tiff_labels && write_esri(writer) != GR_OK)
        return GR_ERROR;
    if (!options->has_tiff_labels && !options->outlines_path)
        return GR_OK;
    gr_file *const file =
        writer->files->create(writer->task, options->has_tiff_labels ? "labels" : NULL);
    if (raster_write(writer->task, &writer->gdal, file, &writer->raster, fill_row, writer) != GR_OK)
        return GR_ERROR;
    if (!options->outlines_path)
        return GR_OK;
    Request request = {WRITE_OUTLINES, &writer->raster, .is_geojson = options->has_geojson_outlines,
                       .result = writer->answer, .get_fields = block_fields};
    return gdal_write(writer->task, &writer->gdal, writer->files->create(writer->task, "outlines"),
                      &request);
}

gr_status labels_write(gr_task *task, const Result *answer)
{
    if (answer->totals.count > INT32_MAX)
        return gr_error(task, NULL, "%" PRIu64 " blocks are beyond the limit of %d for labels",
                        answer->totals.count, INT32_MAX);
    LabelWriter *const writer = gr_alloc(task, 1, sizeof *writer);
    if (!writer)
        return GR_ERROR;
    writer->task = task;
    writer->files = gr_host_extension(task, GR_FILES_ID);
    writer->state = task->state;
    writer->answer = answer;
    writer->raster = (Raster){
        .frame = answer->frame, .coding.type = SAMPLE_INT32, .sample_size = sizeof(int32_t)};
    memset(writer->remembered, 0xff, sizeof writer->remembered);
    const gr_status status = write_files(writer, &writer->state->options);
    gdal_free(&writer->gdal);
    return status;
}
