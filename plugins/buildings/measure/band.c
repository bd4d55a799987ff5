/* Measuring one band. */
#include "city.h"

typedef struct Copier {
    const BandSource *source;
    bool failed;
} Copier;

static void *copy(Copier *to, const void *items, size_t count, size_t item_size)
{
    if (count == 0 || to->failed)
        return NULL;
    void *const memory = to->source->allocate(to->source->context, count * item_size);
    to->failed = !memory;
    return memory ? memcpy(memory, items, count * item_size) : NULL;
}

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
    const size_t length = list->blocks.count;
    result->tail = copy_last_rows(labeller, result->head_rows, source);
    Copier to = {source, !result->tail};

    result->list = *list;
    result->list.parents.items = NULL;
    result->list.blocks.items = copy(&to, list->blocks.items, length, sizeof(Block));
    result->list.details.items =
        copy(&to, list->details.items, labeller->plan.details ? length : 0, sizeof(BlockDetails));
    result->list.aliases.items =
        copy(&to, list->aliases.items, list->aliases.count, sizeof(BlockAlias));
    result->seam_labels = copy(&to, labeller->seam.labels, labeller->seam.count, sizeof(uint32_t));
    result->tail_labels = copy(&to, labeller->runs.labels, labeller->runs.count, sizeof(uint32_t));

    result->run_log = labeller->run_log;
    result->run_log.traces.items =
        copy(&to, labeller->run_log.traces.items, labeller->run_log.traces.count, sizeof(Trace));
    result->sample_log = labeller->sample_log;
    result->sample_log.traces.items = copy(&to, labeller->sample_log.traces.items,
                                           labeller->sample_log.traces.count, sizeof(Trace));
    return !to.failed;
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
