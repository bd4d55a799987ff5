/* Measuring each band, and joining the bands into the answer.
 *
 * band_measure takes the heights row by row from read_row. It joins built cells that share a side
 * into blocks, and adds up the wall by which each cell rises above its neighbours. city_add then
 * joins the blocks that cross from one band into the next.
 */
#include <inttypes.h>
#include <math.h>

#include "state.h"

enum {
    /* No building is so tall. A ground of -9999 not marked as no-data is the usual cause. */
    SUSPECT_HEIGHT = 2000
};

typedef struct BandReader {
    gr_task *task;
    uint64_t row;
} BandReader;

static gr_status read_ground_row(gr_task *task, size_t columns)
{
    Scratch *const scratch = task->scratch;
    Work *const work = task->data;
    if (!ARRAY_RESERVE(scratch->ground_row, columns))
        return gr_out_of_memory(task);
    return slice_read_levels(task, &work->ground, &scratch->ground_reader,
                             scratch->ground_row.items);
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
    BandReader *const reader = context;
    gr_task *const task = reader->task;
    const Options *const options = &((const State *)task->state)->options;
    Scratch *const scratch = task->scratch;
    Work *const work = task->data;
    const size_t columns = work->result.plan.columns;
    const uint64_t row = reader->row++;

    if (options->has_ground && read_ground_row(task, columns) != GR_OK)
        return false;
    if (slice_read_heights(task, &work->surface, &scratch->surface_reader,
                           scratch->ground_row.items, options->min_height, heights) != GR_OK)
        return false;
    return work->surface.greatest_height <= MAX_HEIGHT ||
           refuse_height(task, row, heights) == GR_OK;
}

static void *allocate(void *context, size_t size)
{
    return gr_alloc_raw(((BandReader *)context)->task, size, 1);
}

static gr_status join_band(gr_task *task, City *city)
{
    const Work *const work = task->data;
    if ((task->piece == 0 && !city_start(city, &work->result.plan)) || !city_add(city, &work->band))
        return gr_out_of_memory(task);
    if (!task->more && !city_finish(city))
        return gr_out_of_memory(task);
    if (city->labeller.list.totals.overflowed)
        return gr_error(task, NULL, "the wall area is beyond the limit of %" PRId64, INT64_MAX);
    return GR_OK;
}

static void conclude(gr_task *task, const City *city, bool has_decimals, double greatest_height)
{
    const BlockList *const list = &city->labeller.list;
    Result *const answer = &((Work *)task->data)->result;
    answer->is_exact &= !has_decimals;
    answer->totals = list->totals;
    if (list->best != NO_LABEL) {
        answer->largest = list->blocks.items[list->best];
        answer->largest_number = city->numbers.items[list->best];
    }
    if (((const State *)task->state)->options.has_ground && greatest_height > SUSPECT_HEIGHT)
        gr_warn(task, NULL,
                "the surface stands up to %g m above the ground: does one of them have a no-data "
                "value that it does not declare?",
                greatest_height);
}

gr_status buildings_solve(gr_task *task)
{
    Scratch *const scratch = task->scratch;
    Work *const work = task->data;
    BandReader reader = {task, work->first_row};
    const BandSource source = {&reader, read_row, allocate};
    if (work->rows > 0 && !band_measure(&work->band, &scratch->labeller, &work->result.plan,
                                        work->first_row, work->rows, &source))
        return gr_out_of_memory(task);
    if (task->piece > 0 || task->more)
        return GR_OK;

    if (join_band(task, &scratch->city) != GR_OK)
        return GR_ERROR;
    conclude(task, &scratch->city, work->surface.text.has_decimals, work->surface.greatest_height);
    return GR_OK;
}

gr_status buildings_merge(gr_task *task)
{
    State *const state = task->state;
    Work *const work = task->data;
    const LabelsFormat labels = state->options.labels;
    if (task->piece == 0) {
        state->has_decimals = false;
        state->greatest_height = 0;
    }
    state->has_decimals |= work->surface.text.has_decimals;
    state->greatest_height = fmax(state->greatest_height, work->surface.greatest_height);

    if (join_band(task, &state->city) != GR_OK ||
        (labels != LABELS_NONE && labels_spool(task, &state->spool, &state->city) != GR_OK))
        return GR_ERROR;
    if (task->more)
        return GR_OK;

    conclude(task, &state->city, state->has_decimals, state->greatest_height);
    work->result.city = &state->city;
    if (labels == LABELS_NONE)
        return GR_OK;
    const GeoKeys *const keys = labels == LABELS_TIFF ? layer_keys(task, &state->surface) : NULL;
    return task->status == GR_ERROR
               ? GR_ERROR
               : labels_write(task, &state->spool, labels, &work->result, keys);
}
