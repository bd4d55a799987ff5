/* Measuring each band, and joining the bands into the answer.
 *
 * band_measure takes the heights row by row from read_row. It joins built cells that share a side
 * into blocks, and adds up the wall by which each cell rises above its neighbours. city_add then
 * joins the blocks that cross from one band into the next.
 */
#include <inttypes.h>
#include <math.h>

#include "state.h"

/* The next row of the ground or of the mask, with NaN for no data; NULL after an error. */
static const double *read_levels(gr_task *task, Role role)
{
    Scratch *const scratch = task->scratch;
    Slice *const cut = &((Work *)task->data)->slices[role];
    if (!ARRAY_RESERVE(scratch->levels, cut->columns)) {
        gr_out_of_memory(task);
        return NULL;
    }
    double *const levels = scratch->levels.items;
    const void *const samples = slice_read_row(task, cut, &scratch->gdal[role], levels);
    if (samples)
        GR_SIMD_CHOOSE(task->run->simd, sample_kernel)
            ->to_levels(&cut->coding, samples, cut->columns, levels);
    return samples ? levels : NULL;
}

static bool refuse_height(gr_task *task, uint64_t row, const double *heights)
{
    size_t column = 0;
    while (heights[column] <= MAX_HEIGHT)
        column++;
    gr_error(task, NULL,
             "the height in row %" PRIu64 ", column %zu is %g m, beyond the limit of %d; if it "
             "stands for no data, say so with gdal_translate -a_nodata",
             row + 1, column + 1, heights[column], MAX_HEIGHT);
    return false;
}

static bool apply_mask(gr_task *task, double *heights, size_t columns)
{
    const double *const mask = read_levels(task, MASK);
    uint64_t allowed = 0;
    for (size_t column = 0; mask && column < columns; column++) {
        const bool is_allowed = fabs(mask[column]) > 0;
        heights[column] = is_allowed ? heights[column] : 0;
        allowed += is_allowed;
    }
    ((Work *)task->data)->result.counts.allowed += allowed;
    return mask;
}

/* Writes the next row of heights: the surface less the ground, where the mask allows it. */
static bool read_row(void *context, double *heights)
{
    gr_task *const task = context;
    const Options *const options = &((const State *)task->state)->options;
    Scratch *const scratch = task->scratch;
    Work *const work = task->data;
    Slice *const cut = &work->slices[SURFACE];
    const uint64_t row = work->row++;

    const double *const ground = options->has[GROUND] ? read_levels(task, GROUND) : NULL;
    if (options->has[GROUND] && !ground)
        return false;
    const void *const samples = slice_read_row(task, cut, &scratch->gdal[SURFACE], heights);
    if (!samples)
        return false;

    /* The exercise's whole numbers were checked as they were read, and are heights already. */
    work->result.is_exact &= !cut->text.has_decimals;
    if (!work->result.is_exact || options->min_height > 0)
        GR_SIMD_CHOOSE(task->run->simd, sample_kernel)
            ->to_heights(&cut->coding, samples, cut->columns, ground, options->min_height, heights,
                         &work->result.counts);
    if (work->result.counts.greatest_height > MAX_HEIGHT)
        return refuse_height(task, row, heights);
    return !options->has[MASK] || apply_mask(task, heights, cut->columns);
}

static void *allocate(void *task, size_t size)
{
    return gr_alloc_raw(task, size, 1);
}

/* Joins the task's band to `city`. After the last band, it takes the answer from that. */
static gr_status join_band(gr_task *task, City *city)
{
    Work *const work = task->data;
    Result *const answer = &work->result;
    const BlockList *const list = &city->labeller.list;
    if ((task->piece == 0 && !labeller_start(&city->labeller, &answer->plan, 0)) ||
        !city_add(city, &work->band) || (!task->more && !city_finish(city)))
        return gr_out_of_memory(task);
    if (list->totals.overflowed)
        return gr_error(task, NULL, "the wall area is beyond the limit of %" PRId64, INT64_MAX);
    if (task->more)
        return GR_OK;

    answer->totals = list->totals;
    if (list->best != NO_LABEL) {
        answer->largest = list->blocks.items[list->best];
        answer->largest_number = city->numbers.items[list->best];
        answer->ties = answer->plan.keep_ties
                           ? gr_alloc_raw(task, list->blocks.count, sizeof *answer->ties)
                           : NULL;
    }
    for (size_t label = 0; answer->ties && label < list->blocks.count; label++)
        if (block_compare(&list->blocks.items[label], &answer->largest) == 0)
            answer->ties[answer->tie_count++] = city->numbers.items[label];
    result_warn(task, answer);
    return task->status == GR_ERROR ? GR_ERROR : GR_OK;
}

gr_status solve(gr_task *task)
{
    Scratch *const scratch = task->scratch;
    Work *const work = task->data;
    const BandSource source = {task, read_row, allocate};
    if (work->rows > 0 && !band_measure(&work->band, &scratch->labeller, &work->result.plan,
                                        work->row, work->rows, &source))
        return gr_out_of_memory(task);
    return task->piece > 0 || task->more ? GR_OK : join_band(task, &scratch->city);
}

gr_status merge(gr_task *task)
{
    State *const state = task->state;
    Result *const answer = &((Work *)task->data)->result;
    if (task->piece > 0) {
        answer->is_exact &= state->is_exact;
        counts_add(&answer->counts, &state->counts);
    }
    state->is_exact = answer->is_exact;
    state->counts = answer->counts;

    if (join_band(task, &state->city) != GR_OK ||
        (answer->plan.trace_runs && labels_spool(task) != GR_OK))
        return GR_ERROR;
    if (task->more)
        return GR_OK;
    answer->city = &state->city;
    return answer->plan.trace_runs ? labels_write(task, answer) : GR_OK;
}
