#include "scanner.h"

#include <string.h>

enum {
    CACHE_LINE = 64
};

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

static run_row carve_runs(char *memory, size_t *used, size_t columns, size_t most_runs)
{
    const size_t bits_size = (columns / 64 + 1) * sizeof(uint64_t);
    run_row row = {0};
    row.runs = carve(memory, used, most_runs * sizeof *row.runs);
    row.labels = carve(memory, used, most_runs * sizeof *row.labels);
    row.built = carve(memory, used, bits_size);
    if (row.built)
        memset(row.built, 0, bits_size);
    return row;
}

static size_t lay_out_rows(scanner *scan, char *memory)
{
    const size_t columns = scan->plan.columns, most_runs = columns / 2 + 1 + RUN_SLACK;
    size_t used = 0;
    scan->heights.current = carve_heights(memory, &used, columns);
    scan->heights.above = carve_heights(memory, &used, columns);
    scan->heights.two_above = scan->plan.details ? carve_heights(memory, &used, columns) : NULL;
    scan->runs = carve_runs(memory, &used, columns, most_runs);
    scan->runs_above = carve_runs(memory, &used, columns, most_runs);
    scan->seam = (label_span){carve(memory, &used, most_runs * sizeof(uint32_t)), 0};
    scan->merges = carve(memory, &used, most_runs * sizeof *scan->merges);
    scan->run_rises = carve(memory, &used, most_runs * sizeof *scan->run_rises);
    return used;
}

bool scanner_start(scanner *scan, const scan_plan *plan, uint32_t first_row)
{
    scan->plan = *plan;
    scan->row = first_row;
    scan->run_log.traces.count = scan->run_log.named = 0;
    scan->sample_log.traces.count = scan->sample_log.named = 0;
    list_clear(&scan->list);

    const size_t size = lay_out_rows(scan, NULL) + CACHE_LINE;
    if (!ARRAY_RESERVE(scan->row_memory, size))
        return false;
    char *const memory = scan->row_memory.items;
    lay_out_rows(scan, memory + -(uintptr_t)memory % CACHE_LINE);
    return true;
}

void scanner_free(scanner *scan)
{
    list_free(&scan->list);
    free(scan->run_log.traces.items);
    free(scan->sample_log.traces.items);
    free(scan->row_memory.items);
}

double *scanner_next_row(scanner *scan)
{
    const height_rows old = scan->heights;
    scan->heights = old.two_above ? (height_rows){old.two_above, old.current, old.above}
                                  : (height_rows){old.above, old.current, NULL};
    const run_row spare = scan->runs_above;
    scan->runs_above = scan->runs;
    scan->runs = spare;
    scan->row++;
    return scan->heights.current;
}

static uint64_t first_cell_of_row(const scanner *scan)
{
    return (uint64_t)(scan->row - 1) * scan->plan.columns;
}

static bool find_runs(scanner *scan)
{
    scan->plan.kernel->find(scan->heights.current, scan->plan.columns, &scan->runs);
    return list_reserve(&scan->list, &scan->plan, scan->runs.count);
}

static void label_runs(scanner *scan)
{
    block_list *const list = &scan->list;
    const size_t merge_count = scan->plan.kernel->link(
        &scan->runs, &scan->runs_above, scan->plan.columns, list->parents.items, scan->merges);
    for (size_t index = 0; index < merge_count; index++)
        list_join(list, scan->merges[index].first, scan->merges[index].second);

    const run_row row = scan->runs;
    const uint64_t first_cell = first_cell_of_row(scan);
    for (size_t index = 0; index < row.count; index++)
        if (row.labels[index] == NO_LABEL)
            row.labels[index] = list_open(list, &scan->plan, first_cell + row.runs[index].start);
}

static void measure_runs(scanner *scan)
{
    const scan_plan *const plan = &scan->plan;
    const run_row row = scan->runs;
    block *const blocks = scan->list.blocks.items;
    const double *const rises = scan->run_rises;

    plan->kernel->sum_rises(&scan->heights, &row, &plan->raster_wall, scan->run_rises);
    for (size_t index = 0; index < row.count; index++) {
        block *const owner = &blocks[row.labels[index]];
        owner->cells += row.runs[index].end - row.runs[index].start;
        long_sum_add(&owner->rises, rises[index]);
    }
    for (size_t index = 0; plan->details && index < row.count; index++)
        details_add_run(&scan->list.details.items[row.labels[index]], plan, &scan->heights,
                        scan->row - 1, row.runs[index]);
}

static void log_cells(const scanner *scan, trace_log *log, run cells, uint32_t label)
{
    log->traces.items[log->traces.count++] = (trace){
        .first_cell = first_cell_of_row(scan) + cells.start,
        .block = label,
        .length = cells.end - cells.start,
        .height = (float)scan->heights.current[cells.start],
    };
}

static bool log_runs(scanner *scan)
{
    trace_log *const log = &scan->run_log;
    if (!ARRAY_RESERVE(log->traces, log->traces.count + scan->runs.count))
        return false;
    for (size_t index = 0; index < scan->runs.count; index++)
        log_cells(scan, log, scan->runs.runs[index], scan->runs.labels[index]);
    return true;
}

static bool log_samples(scanner *scan, uint32_t step)
{
    trace_log *const log = &scan->sample_log;
    if (!ARRAY_RESERVE(log->traces, log->traces.count + scan->plan.columns / step + 1))
        return false;
    for (size_t index = 0; index < scan->runs.count; index++) {
        const run cells = scan->runs.runs[index];
        for (uint32_t at = (cells.start + step - 1) / step * step; at < cells.end; at += step)
            log_cells(scan, log, (run){at, at + 1}, scan->runs.labels[index]);
    }
    return true;
}

bool scanner_measure_row(scanner *scan)
{
    if (!find_runs(scan))
        return false;
    label_runs(scan);
    measure_runs(scan);

    const uint32_t step = (uint32_t)scan->plan.sample_step;
    if (scan->plan.trace_runs && !log_runs(scan))
        return false;
    if (step > 0 && (scan->row - 1) % step == 0 && !log_samples(scan, step))
        return false;
    return !list_is_crowded(&scan->list, &scan->plan) || scanner_compact(scan);
}

bool scanner_open_seam(scanner *scan)
{
    if (!find_runs(scan))
        return false;
    label_runs(scan);
    scan->seam.count = scan->runs.count;
    memcpy(scan->seam.labels, scan->runs.labels, scan->seam.count * sizeof *scan->seam.labels);
    return true;
}

static void name_log(block_list *list, trace_log *log)
{
    for (; log->named < log->traces.count; log->named++) {
        trace *const cells = &log->traces.items[log->named];
        block *const owner = &list->blocks.items[list_root(list, (uint32_t)cells->block)];
        owner->is_traced = true;
        cells->block = owner->first_cell;
    }
}

void scanner_name_traces(scanner *scan)
{
    name_log(&scan->list, &scan->run_log);
    name_log(&scan->list, &scan->sample_log);
}

bool scanner_compact(scanner *scan)
{
    scanner_name_traces(scan);
    return list_compact(&scan->list, &scan->plan, scan->seam,
                        (label_span){scan->runs.labels, scan->runs.count});
}
