#include "labels.h"

#include <inttypes.h>
#include <math.h>

enum {
    RUNS_AT_ONCE = 4096,
    REMEMBERED_BITS = 12,
    TEXT_BUFFER = 1 << 16,
    LONGEST_LABEL = sizeof "2147483647",
};

typedef struct named_number {
    uint64_t name;
    uint32_t number;
} named_number;

typedef struct painter {
    gr_task *task;
    const gr_files *files;
    const label_spool *spool;
    const result *answer;

    uint64_t runs_read;
    size_t next, count;
    trace runs[RUNS_AT_ONCE];
    /* A block's runs come row after row, so its number is seldom searched for twice. */
    named_number remembered[1 << REMEMBERED_BITS];

    gr_file *output;
    uint64_t written;
    size_t buffered;
    char text[TEXT_BUFFER];
} painter;

gr_status labels_spool(gr_task *task, label_spool *spool, survey *whole)
{
    const gr_files *const files = gr_host_extension(task, GR_FILES_ID);
    size_t count;
    const trace *const runs = survey_take_runs(whole, &count);
    if (count == 0)
        return GR_OK;
    if (!spool->file && !(spool->file = files->create(task, NULL)))
        return GR_ERROR;
    const uint64_t offset = spool->count * sizeof *runs;
    spool->count += count;
    return files->write_at(task, spool->file, offset, runs, count * sizeof *runs);
}

static uint32_t number_of(painter *paint, uint64_t name)
{
    const uint64_t hash = name * UINT64_C(0x9e3779b97f4a7c15) >> (64 - REMEMBERED_BITS);
    named_number *const known = &paint->remembered[hash];
    if (known->name != name) {
        const survey *const whole = paint->answer->survey;
        const uint32_t label = survey_find(whole, name);
        *known =
            (named_number){name, label == NO_LABEL ? 0 : (uint32_t)whole->numbers.items[label]};
    }
    return known->number;
}

static gr_status read_runs(painter *paint)
{
    const uint64_t left = paint->spool->count - paint->runs_read;
    paint->count = left < RUNS_AT_ONCE ? (size_t)left : RUNS_AT_ONCE;
    paint->next = 0;
    const uint64_t offset = paint->runs_read * sizeof(trace), size = paint->count * sizeof(trace);
    paint->runs_read += paint->count;
    const int64_t read =
        paint->files->read_at(paint->task, paint->spool->file, offset, paint->runs, size);
    return read == (int64_t)size ? GR_OK : GR_ERROR;
}

static gr_status paint_row(painter *paint, uint64_t row, uint32_t *labels)
{
    const uint64_t columns = paint->answer->frame.columns, first_cell = row * columns;
    memset(labels, 0, columns * sizeof *labels);
    while (paint->next < paint->count || paint->runs_read < paint->spool->count) {
        if (paint->next == paint->count && read_runs(paint) != GR_OK)
            return GR_ERROR;
        const trace *const cells = &paint->runs[paint->next];
        if (cells->first_cell >= first_cell + columns)
            break;
        const uint32_t number = number_of(paint, cells->block);
        for (uint32_t cell = 0; cell < cells->length; cell++)
            labels[cells->first_cell - first_cell + cell] = number;
        paint->next++;
    }
    return gr_cancelled(paint->task) ? GR_ERROR : GR_OK;
}

static gr_status write_tiff(painter *paint, const geo_keys *keys, uint32_t *labels)
{
    const frame *const grid = &paint->answer->frame;
    tiff_writer *const writer = tiff_writer_new(paint->task, paint->output, grid, keys);
    gr_status status = writer ? GR_OK : GR_ERROR;
    for (uint64_t row = 0; row < grid->rows && status == GR_OK; row++)
        status = paint_row(paint, row, labels) == GR_OK ? tiff_write_row(writer, labels) : GR_ERROR;
    tiff_writer_free(writer);
    return status;
}

static gr_status flush_text(painter *paint)
{
    const gr_status status = paint->files->write_at(paint->task, paint->output, paint->written,
                                                    paint->text, paint->buffered);
    paint->written += paint->buffered;
    paint->buffered = 0;
    return status;
}

static void put_key(painter *paint, const char *key, double value)
{
    paint->buffered +=
        (size_t)snprintf(paint->text + paint->buffered, TEXT_BUFFER - paint->buffered, "%-12s %s\n",
                         key, number_format(value, 'g', 16).digits);
}

static void put_header(painter *paint)
{
    const frame *const grid = &paint->answer->frame;
    put_key(paint, "ncols", (double)grid->columns);
    put_key(paint, "nrows", (double)grid->rows);
    put_key(paint, "xllcorner", grid->x);
    put_key(paint, "yllcorner", grid->y + grid->step_y * (double)grid->rows);
    /* Only GDAL reads `dx` and `dy`, so cells that are square but for rounding are called square.
     */
    if (fabs(grid->step_x + grid->step_y) < grid->step_x * 1e-10) {
        put_key(paint, "cellsize", grid->step_x);
    } else {
        put_key(paint, "dx", grid->step_x);
        put_key(paint, "dy", -grid->step_y);
    }
}

static void put_label(painter *paint, uint32_t number, char separator)
{
    size_t length = 1;
    for (uint32_t rest = number; rest >= 10; rest /= 10)
        length++;
    char *const text = paint->text + paint->buffered;
    paint->buffered += length + 1;
    text[length] = separator;
    for (; length > 0; number /= 10)
        text[--length] = (char)('0' + number % 10);
}

static gr_status write_esri(painter *paint, uint32_t *labels)
{
    const frame *const grid = &paint->answer->frame;
    if (grid->step_x < 0 || grid->step_y > 0)
        return gr_error(paint->task, NULL,
                        "an ASCII grid cannot hold the labels of a raster that is not north-up; "
                        "give --labels a .tif name");
    put_header(paint);
    for (uint64_t row = 0; row < grid->rows; row++) {
        if (paint_row(paint, row, labels) != GR_OK)
            return GR_ERROR;
        for (uint64_t column = 0; column < grid->columns; column++) {
            if (paint->buffered > TEXT_BUFFER - LONGEST_LABEL && flush_text(paint) != GR_OK)
                return GR_ERROR;
            put_label(paint, labels[column], column + 1 < grid->columns ? ' ' : '\n');
        }
    }
    return flush_text(paint);
}

gr_status labels_write(gr_task *task, const label_spool *spool, labels_format format,
                       const result *answer, const geo_keys *keys)
{
    if (answer->totals.count > INT32_MAX)
        return gr_error(task, NULL, "%" PRIu64 " blocks are beyond the limit of %d for --labels",
                        answer->totals.count, INT32_MAX);
    painter *const paint = gr_alloc(task, 1, sizeof *paint);
    uint32_t *const labels = gr_alloc_raw(task, answer->frame.columns, sizeof *labels);
    if (!paint || !labels)
        return GR_ERROR;
    paint->task = task;
    paint->files = gr_host_extension(task, GR_FILES_ID);
    paint->spool = spool;
    paint->answer = answer;
    memset(paint->remembered, 0xff, sizeof paint->remembered);
    paint->output = paint->files->create(task, "labels");
    if (!paint->output)
        return GR_ERROR;
    return format == LABELS_TIFF ? write_tiff(paint, keys, labels) : write_esri(paint, labels);
}
