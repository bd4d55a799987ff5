/* Measuring bands, and joining them into a result. */
#include <inttypes.h>
#include <math.h>

#include "job.h"

enum {
    /* No building is so tall. A ground of -9999 not marked as no-data is the usual cause. */
    SUSPECT_HEIGHT = 2000
};

typedef struct scratch {
    scanner scanner;
    survey survey; /* for grids that come in one piece */
    ARRAY_OF(double) ground_row;
    tiff_reader *surface_reader, *ground_reader;
} scratch;

typedef struct band_reader {
    gr_task *task;
    uint64_t row;
} band_reader;

void *job_new_scratch(gr_task *task)
{
    (void)task;
    return calloc(1, sizeof(scratch));
}

void job_free_scratch(void *memory)
{
    scratch *const own = memory;
    scanner_free(&own->scanner);
    survey_free(&own->survey);
    free(own->ground_row.items);
    tiff_reader_free(own->surface_reader);
    tiff_reader_free(own->ground_reader);
    free(own);
}

static gr_status read_ground_row(gr_task *task, size_t columns)
{
    scratch *const own = task->scratch;
    piece *const part = task->data;
    if (!ARRAY_RESERVE(own->ground_row, columns))
        return gr_out_of_memory(task);
    return slice_read_levels(task, &part->ground, &own->ground_reader, own->ground_row.items);
}

static gr_status refuse_height(gr_task *task, uint64_t row, const double *heights)
{
    size_t column = 0;
    while (heights[column] <= MAX_HEIGHT)
        column++;
    return gr_error(task, NULL,
                    "the height in row %" PRIu64 ", column %zu is %g m, beyond the limit of %d; if "
                    "it stands for no data, say so with gdal_translate -a_nodata",
                    row + 1, column + 1, heights[column], MAX_HEIGHT);
}

static bool read_row(void *context, double *heights)
{
    band_reader *const reader = context;
    gr_task *const task = reader->task;
    const settings *const chosen = &((const job *)task->state)->settings;
    scratch *const own = task->scratch;
    piece *const part = task->data;
    const size_t columns = part->result.plan.columns;
    const uint64_t row = reader->row++;

    if (chosen->has_ground && read_ground_row(task, columns) != GR_OK)
        return false;
    if (slice_read_heights(task, &part->surface, &own->surface_reader, own->ground_row.items,
                           chosen->min_height, heights) != GR_OK)
        return false;
    return part->surface.greatest_height <= MAX_HEIGHT ||
           refuse_height(task, row, heights) == GR_OK;
}

static void *allocate(void *context, size_t size)
{
    return gr_alloc_raw(((band_reader *)context)->task, size, 1);
}

static gr_status join_band(gr_task *task, survey *whole)
{
    const piece *const part = task->data;
    if ((task->piece == 0 && !survey_start(whole, &part->result.plan)) ||
        !survey_add(whole, &part->band))
        return gr_out_of_memory(task);
    if (!task->more && !survey_finish(whole))
        return gr_out_of_memory(task);
    if (whole->scan.list.totals.overflowed)
        return gr_error(task, NULL, "the wall area is beyond the limit of %" PRId64, INT64_MAX);
    return GR_OK;
}

static void conclude(gr_task *task, const survey *whole, bool has_decimals, double greatest_height)
{
    const block_list *const list = &whole->scan.list;
    result *const answer = &((piece *)task->data)->result;
    answer->is_exact &= !has_decimals;
    answer->totals = list->totals;
    if (list->best != NO_LABEL) {
        answer->largest = list->blocks.items[list->best];
        answer->largest_number = whole->numbers.items[list->best];
    }
    if (((const job *)task->state)->settings.has_ground && greatest_height > SUSPECT_HEIGHT)
        gr_warn(task, NULL,
                "the surface stands up to %g m above the ground: does one of them have a no-data "
                "value that it does not declare?",
                greatest_height);
}

gr_status job_solve(gr_task *task)
{
    scratch *const own = task->scratch;
    piece *const part = task->data;
    band_reader reader = {task, part->first_row};
    const band_source source = {&reader, read_row, allocate};
    if (part->rows > 0 && !band_measure(&part->band, &own->scanner, &part->result.plan,
                                        part->first_row, part->rows, &source))
        return gr_out_of_memory(task);
    if (task->piece > 0 || task->more)
        return GR_OK;

    if (join_band(task, &own->survey) != GR_OK)
        return GR_ERROR;
    conclude(task, &own->survey, part->surface.text.has_decimals, part->surface.greatest_height);
    return GR_OK;
}

gr_status job_merge(gr_task *task)
{
    job *const state = task->state;
    piece *const part = task->data;
    const labels_format labels = state->settings.labels;
    if (task->piece == 0) {
        state->has_decimals = false;
        state->greatest_height = 0;
    }
    state->has_decimals |= part->surface.text.has_decimals;
    state->greatest_height = fmax(state->greatest_height, part->surface.greatest_height);

    if (join_band(task, &state->survey) != GR_OK ||
        (labels != LABELS_NONE && labels_spool(task, &state->spool, &state->survey) != GR_OK))
        return GR_ERROR;
    if (task->more)
        return GR_OK;

    conclude(task, &state->survey, state->has_decimals, state->greatest_height);
    part->result.survey = &state->survey;
    if (labels == LABELS_NONE)
        return GR_OK;
    const geo_keys *const keys = labels == LABELS_TIFF ? layer_keys(task, &state->surface) : NULL;
    return task->status == GR_ERROR
               ? GR_ERROR
               : labels_write(task, &state->spool, labels, &part->result, keys);
}
