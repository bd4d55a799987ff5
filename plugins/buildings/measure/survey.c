#include "survey.h"

#include <string.h>

bool survey_start(survey *whole, const scan_plan *plan)
{
    return scanner_start(&whole->scan, plan, 0);
}

void survey_free(survey *whole)
{
    scanner_free(&whole->scan);
    free(whole->numbers.items);
}

static void load_row(scanner *scan, const double *rows, size_t row)
{
    const size_t columns = scan->plan.columns;
    memcpy(scanner_next_row(scan), rows + row * columns, columns * sizeof *rows);
}

/* Both logs must be named throughout. */
static bool append_log(trace_log *log, const trace_log *later)
{
    const size_t added = later->traces.count;
    if (!ARRAY_RESERVE(log->traces, log->traces.count + added))
        return false;
    if (added > 0)
        memcpy(log->traces.items + log->traces.count, later->traces.items, added * sizeof(trace));
    log->named = log->traces.count += added;
    return true;
}

/* Leaves the scanner as if it had itself gone on from the seam to the band's last row. */
static bool add_body(scanner *scan, const band *next)
{
    const uint32_t shift = (uint32_t)scan->list.blocks.count;
    if (!list_append(&scan->list, &scan->plan, &next->list))
        return false;
    for (size_t index = 0; index < scan->runs.count; index++)
        list_join(&scan->list, scan->runs.labels[index], shift + next->seam_labels[index]);
    scanner_name_traces(scan);

    const uint32_t end = scan->row + (uint32_t)next->body_rows;
    for (size_t row = 0; row < next->head_rows; row++)
        load_row(scan, next->tail, row);
    scan->row = end;
    scan->plan.kernel->find(scan->heights.current, scan->plan.columns, &scan->runs);
    for (size_t index = 0; index < scan->runs.count; index++)
        scan->runs.labels[index] = shift + next->tail_labels[index];

    return append_log(&scan->run_log, &next->run_log) &&
           append_log(&scan->sample_log, &next->sample_log) &&
           (!list_is_crowded(&scan->list, &scan->plan) || scanner_compact(scan));
}

bool survey_add(survey *whole, const band *next)
{
    for (size_t row = 0; row < next->head_rows; row++) {
        load_row(&whole->scan, next->head, row);
        if (!scanner_measure_row(&whole->scan))
            return false;
    }
    return next->body_rows == 0 || add_body(&whole->scan, next);
}

const trace *survey_take_runs(survey *whole, size_t *count)
{
    trace_log *const log = &whole->scan.run_log;
    scanner_name_traces(&whole->scan);
    *count = log->traces.count;
    log->traces.count = log->named = 0;
    return log->traces.items;
}

/* Orders names, and with them the blocks and aliases whose first member a name is. */
static int compare_names(const void *a, const void *b)
{
    const uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static const void *search(uint64_t name, const void *items, size_t count, size_t item_size)
{
    return count > 0 ? bsearch(&name, items, count, item_size, compare_names) : NULL;
}

/* A true name comes before its alias, so one pass in order cuts every chain down to one step. */
static void resolve_aliases(block_list *list)
{
    block_alias *const aliases = list->aliases.items;
    if (list->aliases.count > 1)
        qsort(aliases, list->aliases.count, sizeof *aliases, compare_names);
    for (size_t index = 0; index < list->aliases.count; index++) {
        const block_alias *further =
            search(aliases[index].true_name, aliases, index, sizeof *aliases);
        if (further)
            aliases[index].true_name = further->true_name;
    }
}

bool survey_finish(survey *whole)
{
    block_list *const list = &whole->scan.list;
    whole->scan.runs.count = 0;
    if (!scanner_compact(&whole->scan) || !ARRAY_RESERVE(whole->numbers, list->blocks.count))
        return false;

    uint64_t number = list->dropped_before;
    for (size_t label = 0; label < list->blocks.count; label++) {
        whole->numbers.items[label] = ++number;
        number += list->blocks.items[label].dropped_after;
    }
    resolve_aliases(list);
    return true;
}

uint32_t survey_find(const survey *whole, uint64_t name)
{
    const block_list *const list = &whole->scan.list;
    const block_alias *alias =
        search(name, list->aliases.items, list->aliases.count, sizeof *alias);
    const block *found = search(alias ? alias->true_name : name, list->blocks.items,
                                list->blocks.count, sizeof *found);
    return found ? (uint32_t)(found - list->blocks.items) : NO_LABEL;
}
