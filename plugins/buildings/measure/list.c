#include "list.h"

#include <math.h>

/* Twice this is the most wall that fits in a signed 64-bit integer. */
#define RISES_LIMIT (UINT64_C(1) << 62)

void list_clear(BlockList *list)
{
    list->blocks.count = list->aliases.count = list->compacted_count = 0;
    list->dropped_before = 0;
    list->best = NO_LABEL;
    list->totals = (BlockTotals){.details = NO_DETAILS};
}

void list_free(BlockList *list)
{
    free(list->blocks.items);
    free(list->parents.items);
    free(list->details.items);
    free(list->aliases.items);
}

bool list_reserve(BlockList *list, const Plan *plan, size_t extra)
{
    const size_t wanted = list->blocks.count + extra;
    return wanted < NO_LABEL && ARRAY_RESERVE(list->blocks, wanted) &&
           ARRAY_RESERVE(list->parents, wanted) &&
           (!plan->details || ARRAY_RESERVE(list->details, wanted));
}

bool list_is_crowded(const BlockList *list, const Plan *plan)
{
    return list->blocks.count >
           list->compacted_count + list->compacted_count / 2 + plan->columns / 2 + 4096;
}

/* Makes every parent a root, and adds each joined block to its root. */
static bool gather_into_roots(BlockList *list, const Plan *plan)
{
    Block *const blocks = list->blocks.items;
    uint32_t *const parents = list->parents.items;
    for (uint32_t label = 0; label < list->blocks.count; label++) {
        const uint32_t root = parents[label] = parents[parents[label]];
        if (root == label)
            continue;
        block_add(&blocks[root], &blocks[label]);
        list->totals.overflowed |= blocks[root].rises.whole >= RISES_LIMIT;
        if (plan->details)
            details_add(&list->details.items[root], &list->details.items[label]);
        if (blocks[label].is_traced) {
            const BlockAlias alias = {blocks[label].first_cell, blocks[root].first_cell};
            blocks[root].is_traced = true;
            if (alias.name != alias.true_name && !ARRAY_APPEND(list->aliases, &alias, 1))
                return false;
        }
    }
    return true;
}

static void touch(BlockList *list, LabelSpan span)
{
    for (size_t index = 0; index < span.count; index++) {
        span.labels[index] = list->parents.items[span.labels[index]];
        list->blocks.items[span.labels[index]].is_touched = true;
    }
}

static void consider_as_best(BlockList *list, uint32_t label)
{
    const Block *blocks = list->blocks.items;
    const int lead =
        list->best == NO_LABEL ? 1 : block_compare(&blocks[label], &blocks[list->best]);
    if (lead > 0 || (lead == 0 && label < list->best))
        list->best = label;
}

static void add_to_totals(BlockTotals *totals, uint64_t count, const Block *sum,
                          const BlockDetails *details)
{
    totals->count += count;
    block_add(&totals->sum, sum);
    totals->overflowed |= totals->sum.rises.whole >= RISES_LIMIT;
    if (details)
        details_add(&totals->details, details);
}

/* Closes the blocks that no span holds. Afterwards an entry is its own parent only if it is a
 * block: not if it was joined to another, or is too small. */
static void close_untouched(BlockList *list, const Plan *plan)
{
    for (uint32_t label = 0; label < list->blocks.count; label++) {
        Block *const closing = &list->blocks.items[label];
        if (list->parents.items[label] != label || closing->is_touched || closing->is_closed)
            continue;
        if (closing->cells < plan->min_cells) {
            list->parents.items[label] = NO_LABEL;
            continue;
        }
        BlockDetails *const details = plan->details ? &list->details.items[label] : NULL;
        if (details) { /* A staircase is from 1 to √2 times as long as the wall it stands for. */
            const double wall = block_wall(closing, plan), straight = details->sums.straight_wall;
            details->sums.straight_wall = fmin(wall, fmax(wall * M_SQRT1_2, straight));
        }
        add_to_totals(&list->totals, 1, closing, details);
        consider_as_best(list, label);
        closing->is_closed = true;
    }
}

/* Notes that `count` unlisted blocks follow the first `length` entries. */
static void widen_gap(BlockList *list, size_t length, uint64_t count)
{
    if (length > 0)
        list->blocks.items[length - 1].dropped_after += count;
    else
        list->dropped_before += count;
}

/* Moves the entries that are still needed to the front. Their new labels go in `parents`. */
static void drop_needless(BlockList *list, const Plan *plan)
{
    Block *const blocks = list->blocks.items;
    uint32_t length = 0;
    uint64_t gap = 0;
    const bool has_ties = plan->keep_ties && list->best != NO_LABEL;
    const Block best = has_ties ? blocks[list->best] : (Block){0};
    for (uint32_t label = 0; label < list->blocks.count; label++) {
        const Block *const entry = &blocks[label];
        const bool is_block = list->parents.items[label] == label;
        const bool is_needed = entry->is_touched | entry->is_traced | plan->keep_all |
                               (label == list->best) |
                               (has_ties && block_compare(entry, &best) == 0);
        if (!(is_block & is_needed)) {
            gap += is_block + entry->dropped_after;
            continue;
        }
        widen_gap(list, length, gap);
        gap = 0;
        blocks[length] = *entry;
        blocks[length].is_touched = false;
        if (plan->details)
            list->details.items[length] = list->details.items[label];
        list->parents.items[label] = length++;
    }
    widen_gap(list, length, gap);
    list->blocks.count = list->compacted_count = length;
}

static void renew(BlockList *list, LabelSpan span)
{
    for (size_t index = 0; index < span.count; index++)
        span.labels[index] = list->parents.items[span.labels[index]];
}

static void make_roots(BlockList *list, size_t from)
{
    for (size_t label = from; label < list->blocks.count; label++)
        list->parents.items[label] = (uint32_t)label;
}

bool list_compact(BlockList *list, const Plan *plan, LabelSpan first, LabelSpan second)
{
    if (!gather_into_roots(list, plan))
        return false;
    touch(list, first);
    touch(list, second);
    close_untouched(list, plan);
    drop_needless(list, plan);
    renew(list, first);
    renew(list, second);
    renew(list, (LabelSpan){&list->best, list->best != NO_LABEL});
    make_roots(list, 0);
    return true;
}

bool list_append(BlockList *list, const Plan *plan, const BlockList *later)
{
    const size_t length = list->blocks.count, added = later->blocks.count;
    list->details.count = length;
    if (!list_reserve(list, plan, added) ||
        !ARRAY_APPEND(list->aliases, later->aliases.items, later->aliases.count) ||
        !ARRAY_APPEND(list->blocks, later->blocks.items, added) ||
        (plan->details && !ARRAY_APPEND(list->details, later->details.items, added)))
        return false;
    widen_gap(list, length, later->dropped_before);
    make_roots(list, length);

    add_to_totals(&list->totals, later->totals.count, &later->totals.sum, &later->totals.details);
    list->totals.overflowed |= later->totals.overflowed;
    if (later->best != NO_LABEL)
        consider_as_best(list, (uint32_t)length + later->best);
    return true;
}
