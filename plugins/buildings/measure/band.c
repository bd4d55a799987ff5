#include "band.h"

#include <string.h>

typedef struct copier {
    const band_source *source;
    bool failed;
} copier;

static void *copy(copier *to, const void *items, size_t count, size_t item_size)
{
    if (count == 0 || to->failed)
        return NULL;
    void *const memory = to->source->allocate(to->source->context, count * item_size);
    to->failed = !memory;
    return memory ? memcpy(memory, items, count * item_size) : NULL;
}

/* The scanner's last rows, the upper first. */
static double *copy_last_rows(const scanner *scan, size_t rows, const band_source *source)
{
    const size_t columns = scan->plan.columns, row_size = columns * sizeof(double);
    double *const heights = source->allocate(source->context, rows * row_size);
    if (!heights)
        return NULL;
    if (rows == 2)
        memcpy(heights, scan->heights.above, row_size);
    memcpy(heights + (rows - 1) * columns, scan->heights.current, row_size);
    return heights;
}

static bool store_body(band *result, const scanner *scan, const band_source *source)
{
    const block_list *const list = &scan->list;
    const size_t length = list->blocks.count;
    result->tail = copy_last_rows(scan, result->head_rows, source);
    copier to = {source, !result->tail};

    result->list = *list;
    result->list.parents.items = NULL;
    result->list.blocks.items = copy(&to, list->blocks.items, length, sizeof(block));
    result->list.details.items =
        copy(&to, list->details.items, scan->plan.details ? length : 0, sizeof(block_details));
    result->list.aliases.items =
        copy(&to, list->aliases.items, list->aliases.count, sizeof(block_alias));
    result->seam_labels = copy(&to, scan->seam.labels, scan->seam.count, sizeof(uint32_t));
    result->tail_labels = copy(&to, scan->runs.labels, scan->runs.count, sizeof(uint32_t));

    result->run_log = scan->run_log;
    result->run_log.traces.items =
        copy(&to, scan->run_log.traces.items, scan->run_log.traces.count, sizeof(trace));
    result->sample_log = scan->sample_log;
    result->sample_log.traces.items =
        copy(&to, scan->sample_log.traces.items, scan->sample_log.traces.count, sizeof(trace));
    return !to.failed;
}

bool band_measure(band *result, scanner *scan, const scan_plan *plan, uint32_t first_row,
                  size_t rows, const band_source *source)
{
    const size_t head_rows = rows < plan->context_rows ? rows : plan->context_rows;
    *result = (band){.head_rows = head_rows, .body_rows = rows - head_rows};
    if (!scanner_start(scan, plan, first_row))
        return false;

    for (size_t row = 0; row < head_rows; row++)
        if (!source->read_row(source->context, scanner_next_row(scan)))
            return false;
    result->head = copy_last_rows(scan, head_rows, source);
    if (!result->head || result->body_rows == 0)
        return result->head;

    if (!scanner_open_seam(scan))
        return false;
    for (size_t row = 0; row < result->body_rows; row++)
        if (!source->read_row(source->context, scanner_next_row(scan)) ||
            !scanner_measure_row(scan))
            return false;
    return scanner_compact(scan) && store_body(result, scan, source);
}
