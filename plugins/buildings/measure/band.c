/* Measuring one band. */
#include "city.h"

/* Points `to` at a copy of `count` items in the source's memory, and is false if that ran out. */
#define KEEP(source, to, items, count)                                                             \
    ((count) == 0 || (((to) = (source)->allocate((source)->context, (count) * sizeof *(items))) && \
                      memcpy(to, items, (count) * sizeof *(items))))

/* The labeller's last rows, the upper first. */
static double *copy_last_rows(const Labeller *labeller, size_t rows, const BandSource *source)
{
    const size_t columns = labeller->plan.columns, row_size = columns * sizeof(double);
    double *const heights = source->allocate(source->context, rows * row_size);
    if (!heights)
        return NULL;
    if (rows == 2)
        memcpy(heights, labeller->heights.above, row_size);
    memcpy(heights + (rows - 1) * columns, labeller->heights.current, row_size);
    return heights;
}

static bool store_body(Band *result, const Labeller *labeller, const BandSource *source)
{
    const BlockList *const list = &labeller->list;
    const TraceLog *const runs = &labeller->run_log, *const samples = &labeller->sample_log;
    const size_t length = list->blocks.count, detailed = labeller->plan.details ? length : 0;
    result->list = *list;
    result->run_log = *runs;
    result->sample_log = *samples;
    result->tail = copy_last_rows(labeller, result->head_rows, source);
    return result->tail && KEEP(source, result->list.blocks.items, list->blocks.items, length) &&
           KEEP(source, result->list.details.items, list->details.items, detailed) &&
           KEEP(source, result->list.aliases.items, list->aliases.items, list->aliases.count) &&
           KEEP(source, result->seam_labels, labeller->seam.labels, labeller->seam.count) &&
           KEEP(source, result->tail_labels, labeller->runs.labels, labeller->runs.count) &&
           KEEP(source, result->run_log.traces.items, runs->traces.items, runs->traces.count) &&
           KEEP(source, result->sample_log.traces.items, samples->traces.items,
                samples->traces.count);
}

bool band_measure(Band *result, Labeller *labeller, const Plan *plan, uint32_t first_row,
                  size_t rows, const BandSource *source)
{
    const size_t head_rows = rows < plan->context_rows ? rows : plan->context_rows;
    *result = (Band){.head_rows = head_rows, .body_rows = rows - head_rows};
    if (!labeller_start(labeller, plan, first_row))
        return false;

    for (size_t row = 0; row < head_rows; row++)
        if (!source->read_row(source->context, labeller_next_row(labeller)))
            return false;
    result->head = copy_last_rows(labeller, head_rows, source);
    if (!result->head || result->body_rows == 0)
        return result->head;

    if (!labeller_open_seam(labeller))
        return false;
    for (size_t row = 0; row < result->body_rows; row++)
        if (!source->read_row(source->context, labeller_next_row(labeller)) ||
            !labeller_measure_row(labeller))
            return false;
    return labeller_compact(labeller) && store_body(result, labeller, source);
}
