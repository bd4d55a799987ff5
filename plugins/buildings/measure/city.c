#include "city.h"

void city_free(City *city)
{
    labeller_free(&city->labeller);
    free(city->numbers.items);
}

static void load_row(Labeller *labeller, const double *rows, size_t row)
{
    const size_t columns = labeller->plan.columns;
    memcpy(labeller_next_row(labeller), rows + row * columns, columns * sizeof *rows);
}

/* Every trace in both logs must have been named. */
static bool append_log(TraceLog *log, const TraceLog *later)
{
    log->named += later->traces.count;
    return ARRAY_APPEND(log->traces, later->traces.items, later->traces.count);
}

/* Leaves the labeller as if it had itself gone on from the seam to the band's last row. */
static bool add_body(Labeller *labeller, const Band *next)
{
    const uint32_t shift = (uint32_t)labeller->list.blocks.count;
    if (!list_append(&labeller->list, &labeller->plan, &next->list))
        return false;
    for (size_t index = 0; index < labeller->runs.count; index++)
        list_join(&labeller->list, labeller->runs.labels[index], shift + next->seam_labels[index]);
    labeller_name_traces(labeller);

    const uint32_t end = labeller->row + (uint32_t)next->body_rows;
    for (size_t row = 0; row < next->head_rows; row++)
        load_row(labeller, next->tail, row);
    labeller->row = end;
    labeller->plan.kernel->find(labeller->heights.current, labeller->plan.columns, &labeller->runs);
    for (size_t index = 0; index < labeller->runs.count; index++)
        labeller->runs.labels[index] = shift + next->tail_labels[index];

    return append_log(&labeller->run_log, &next->run_log) &&
           append_log(&labeller->sample_log, &next->sample_log) &&
           (!list_is_crowded(&labeller->list, &labeller->plan) || labeller_compact(labeller));
}

bool city_add(City *city, const Band *next)
{
    for (size_t row = 0; row < next->head_rows; row++) {
        load_row(&city->labeller, next->head, row);
        if (!labeller_measure_row(&city->labeller))
            return false;
    }
    return next->body_rows == 0 || add_body(&city->labeller, next);
}

const Trace *city_take_runs(City *city, size_t *count)
{
    TraceLog *const log = &city->labeller.run_log;
    labeller_name_traces(&city->labeller);
    *count = log->traces.count;
    log->traces.count = log->named = 0;
    return log->traces.items;
}

/* Compares two names. It also serves for blocks and aliases, whose first member is a name. */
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
static void resolve_aliases(BlockList *list)
{
    BlockAlias *const aliases = list->aliases.items;
    if (list->aliases.count > 1)
        qsort(aliases, list->aliases.count, sizeof *aliases, compare_names);
    for (size_t index = 0; index < list->aliases.count; index++) {
        const BlockAlias *further =
            search(aliases[index].true_name, aliases, index, sizeof *aliases);
        if (further)
            aliases[index].true_name = further->true_name;
    }
}

bool city_finish(City *city)
{
    BlockList *const list = &city->labeller.list;
    city->labeller.runs.count = 0;
    if (!labeller_compact(&city->labeller) || !ARRAY_RESERVE(city->numbers, list->blocks.count))
        return false;

    uint64_t number = list->dropped_before;
    for (size_t label = 0; label < list->blocks.count; label++) {
        city->numbers.items[label] = ++number;
        number += list->blocks.items[label].dropped_after;
    }
    resolve_aliases(list);
    return true;
}

uint32_t city_find(const City *city, uint64_t name)
{
    const BlockList *const list = &city->labeller.list;
    const BlockAlias *alias = search(name, list->aliases.items, list->aliases.count, sizeof *alias);
    const Block *found = search(alias ? alias->true_name : name, list->blocks.items,
                                list->blocks.count, sizeof *found);
    return found ? (uint32_t)(found - list->blocks.items) : NO_LABEL;
}
