#include "labeller.h"

#define CACHE_LINE 64

/* Hands out the next `size` bytes of `memory`. With NULL it only counts them. */
static void *carve(char *memory, size_t *used, size_t size)
{
    char *const part = memory ? memory + *used : NULL;
    *used += (size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    return part;
}

static double *carve_heights(char *memory, size_t *used, size_t columns)
{
    const size_t size = (ROW_MARGIN_BEFORE + columns + ROW_MARGIN_AFTER) * sizeof(double);
    double *const row = carve(memory, used, size);
    return row ? (double *)memset(row, 0, size) + ROW_MARGIN_BEFORE : NULL;
}

static RunRow carve_runs(char *memory, size_t *used, size_t columns, size_t most_runs)
{
    const size_t bits_size = (columns / 64 + 1) * sizeof(uint64_t);
    RunRow row = {0};
    row.runs = carve(memory, used, most_runs * sizeof *row.runs);
    row.labels = carve(memory, used, most_runs * sizeof *row.labels);
    row.built = carve(memory, used, bits_size);
    if (row.built)
        memset(row.built, 0, bits_size);
    return row;
}

static size_t lay_out_rows(Labeller *labeller, char *memory)
{
    const size_t columns = labeller->plan.columns, most_runs = columns / 2 + 1 + RUN_SLACK;
    size_t used = 0;
    labeller->heights.current = carve_heights(memory, &used, columns);
    labeller->heights.above = carve_heights(memory, &used, columns);
    labeller->heights.two_above =
        labeller->plan.details ? carve_heights(memory, &used, columns) : NULL;
    labeller->runs = carve_runs(memory, &used, columns, most_runs);
    labeller->runs_above = carve_runs(memory, &used, columns, most_runs);
    labeller->seam = (LabelSpan){carve(memory, &used, most_runs * sizeof(uint32_t)), 0};
    labeller->merges = carve(memory, &used, most_runs * sizeof *labeller->merges);
    labeller->run_rises = carve(memory, &used, most_runs * sizeof *labeller->run_rises);
    return used;
}

bool labeller_start(Labeller *labeller, const Plan *plan, uint32_t first_row)
{
    labeller->plan = *plan;
    labeller->row = first_row;
    labeller->run_log.traces.count = labeller->run_log.named = 0;
    labeller->sample_log.traces.count = labeller->sample_log.named = 0;
    list_clear(&labeller->list);

    const size_t size = lay_out_rows(labeller, NULL) + CACHE_LINE;
    if (!ARRAY_RESERVE(labeller->row_memory, size))
        return false;
    char *const memory = labeller->row_memory.items;
    lay_out_rows(labeller, memory + -(uintptr_t)memory % CACHE_LINE);
    return true;
}

void labeller_free(Labeller *labeller)
{
    list_free(&labeller->list);
    free(labeller->run_log.traces.items);
    free(labeller->sample_log.traces.items);
    free(labeller->row_memory.items);
}

double *labeller_next_row(Labeller *labeller)
{
    const HeightRows old = labeller->heights;
    labeller->heights = old.two_above ? (HeightRows){old.two_above, old.current, old.above}
                                      : (HeightRows){old.above, old.current, NULL};
    const RunRow spare = labeller->runs_above;
    labeller->runs_above = labeller->runs;
    labeller->runs = spare;
    labeller->row++;
    return labeller->heights.current;
}

static uint64_t first_cell_of_row(const Labeller *labeller)
{
    return (uint64_t)(labeller->row - 1) * labeller->plan.columns;
}

static bool find_runs(Labeller *labeller)
{
    labeller->plan.kernel->find(labeller->heights.current, labeller->plan.columns, &labeller->runs);
    return list_reserve(&labeller->list, &labeller->plan, labeller->runs.count);
}

static void label_runs(Labeller *labeller)
{
    BlockList *const list = &labeller->list;
    const size_t merge_count =
        labeller->plan.kernel->link(&labeller->runs, &labeller->runs_above, labeller->plan.columns,
                                    list->parents.items, labeller->merges);
    for (size_t index = 0; index < merge_count; index++)
        list_join(list, labeller->merges[index].first, labeller->merges[index].second);

    const RunRow row = labeller->runs;
    const uint64_t first_cell = first_cell_of_row(labeller);
    for (size_t index = 0; index < row.count; index++)
        if (row.labels[index] == NO_LABEL)
            row.labels[index] =
                list_open(list, &labeller->plan, first_cell + row.runs[index].start);
}

static void measure_runs(Labeller *labeller)
{
    const Plan *const plan = &labeller->plan;
    const RunRow row = labeller->runs;
    Block *const blocks = labeller->list.blocks.items;
    const double *const rises = labeller->run_rises;

    plan->kernel->sum_rises(&labeller->heights, &row, &plan->raster_wall, labeller->run_rises);
    for (size_t index = 0; index < row.count; index++) {
        Block *const owner = &blocks[row.labels[index]];
        owner->cells += row.runs[index].end - row.runs[index].start;
        long_sum_add(&owner->rises, rises[index]);
    }
    for (size_t index = 0; plan->details && index < row.count; index++) {
        BlockDetails *const details = &labeller->list.details.items[row.labels[index]];
        const CellRun cells = row.runs[index];
        const double length = cells.end - cells.start;
        const double greatest = plan->kernel->sum_cells(&labeller->heights, cells,
                                                        &plan->straight_wall, &details->sums);
        details_extend(details,
                       &(BlockDetails){.greatest_height = greatest,
                                       .runs = 1,
                                       .column_sum = length * (cells.start + cells.end) / 2,
                                       .row_sum = length * (labeller->row - 0.5),
                                       .left = cells.start,
                                       .right = cells.end,
                                       .top = labeller->row - 1,
                                       .bottom = labeller->row});
    }
}

/* Notes the block of each run, or with a `step` of each built cell at a multiple of that. */
static bool log_row(const Labeller *labeller, TraceLog *log, uint32_t step)
{
    const RunRow *const row = &labeller->runs;
    const size_t most = step ? labeller->plan.columns / step + 1 : row->count;
    if (!ARRAY_RESERVE(log->traces, log->traces.count + most))
        return false;
    for (size_t index = 0; index < row->count; index++) {
        const CellRun cells = row->runs[index];
        const uint32_t whole = cells.end - cells.start;
        for (uint32_t at = step ? roundup(cells.start, step) : cells.start; at < cells.end;
             at += step ? step : whole)
            log->traces.items[log->traces.count++] =
                (Trace){first_cell_of_row(labeller) + at, row->labels[index], step ? 1 : whole,
                        (float)labeller->heights.current[at]};
    }
    return true;
}

bool labeller_measure_row(Labeller *labeller)
{
    if (!find_runs(labeller))
        return false;
    label_runs(labeller);
    measure_runs(labeller);

    const uint32_t step = (uint32_t)labeller->plan.sample_step;
    if (labeller->plan.trace_runs && !log_row(labeller, &labeller->run_log, 0))
        return false;
    if (step > 0 && (labeller->row - 1) % step == 0 &&
        !log_row(labeller, &labeller->sample_log, step))
        return false;
    return !list_is_crowded(&labeller->list, &labeller->plan) || labeller_compact(labeller);
}

bool labeller_open_seam(Labeller *labeller)
{
    if (!find_runs(labeller))
        return false;
    label_runs(labeller);
    labeller->seam.count = labeller->runs.count;
    memcpy(labeller->seam.labels, labeller->runs.labels,
           labeller->seam.count * sizeof *labeller->seam.labels);
    return true;
}

static void name_log(BlockList *list, TraceLog *log)
{
    for (; log->named < log->traces.count; log->named++) {
        Trace *const cells = &log->traces.items[log->named];
        Block *const owner = &list->blocks.items[list_root(list, (uint32_t)cells->block)];
        owner->is_traced = true;
        cells->block = owner->first_cell;
    }
}

void labeller_name_traces(Labeller *labeller)
{
    name_log(&labeller->list, &labeller->run_log);
    name_log(&labeller->list, &labeller->sample_log);
}

bool labeller_compact(Labeller *labeller)
{
    labeller_name_traces(labeller);
    return list_compact(&labeller->list, &labeller->plan, labeller->seam,
                        (LabelSpan){labeller->runs.labels, labeller->runs.count});
}
