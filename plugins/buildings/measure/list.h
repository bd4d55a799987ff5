/* The blocks met so far, in the order of their first cells, as a union-find forest.
 *
 * A block's number is its place in that order, and it cannot be known until the grid ends: any two
 * earlier blocks that are still open may yet turn out to be one. So when a block is complete it is
 * counted and dropped, and the entry before it remembers the gap. The list keeps only the open
 * blocks, which the width of a row limits, the block with the most wall, and those that an output
 * needs.
 *
 * A label is an index into the list. It is good until the next compaction.
 */
#ifndef BUILDINGS_MEASURE_LIST_H
#define BUILDINGS_MEASURE_LIST_H

#include "../array.h"
#include "block.h"

/* The block that was traced as `name` proved to be part of the earlier `true_name`. */
typedef struct BlockAlias {
    uint64_t name, true_name;
} BlockAlias;

/* The closed blocks, taken together. */
typedef struct BlockTotals {
    uint64_t count;
    Block sum;
    BlockDetails details;
    bool overflowed; /* a wall has outgrown 63 bits */
} BlockTotals;

typedef struct BlockList {
    ARRAY_OF(Block) blocks;
    ARRAY_OF(uint32_t) parents;     /* of each block: itself, or an earlier one */
    ARRAY_OF(BlockDetails) details; /* of each block, if the plan asks for them */
    ARRAY_OF(BlockAlias) aliases;
    uint64_t dropped_before; /* blocks that come before the first in the list */
    uint32_t best;           /* the closed block with the most wall, or NO_LABEL */
    BlockTotals totals;
    size_t compacted_count; /* its length after the last compaction */
} BlockList;

/* Labels that are held outside the list. Their blocks are open. */
typedef struct LabelSpan {
    uint32_t *labels;
    size_t count;
} LabelSpan;

/* The functions that return a bool return false when memory has run out. */

/* Empties a list, which may be all zeros, and keeps its memory. */
void list_clear(BlockList *list);
void list_free(BlockList *list);

/* Makes room for `extra` calls of list_open. */
bool list_reserve(BlockList *list, const Plan *plan, size_t extra);

/* Adds a block with no cells yet, which must start after every other. */
static inline uint32_t list_open(BlockList *list, const Plan *plan, uint64_t first_cell)
{
    const uint32_t label = (uint32_t)list->blocks.count++;
    list->blocks.items[label] = (Block){.first_cell = first_cell};
    list->parents.items[label] = label;
    if (plan->details)
        list->details.items[label] = NO_DETAILS;
    return label;
}

static inline uint32_t list_root(BlockList *list, uint32_t label)
{
    uint32_t *const parents = list->parents.items;
    /* Most paths are short, and two steps without a test are quicker than one with. */
    uint32_t root = parents[parents[label]];
    while (parents[root] != root)
        root = parents[root] = parents[parents[root]];
    return parents[label] = root;
}

/* Makes two open blocks one. Their measures are added up at the next compaction. */
static inline void list_join(BlockList *list, uint32_t first, uint32_t second)
{
    const uint32_t a = list_root(list, first), b = list_root(list, second);
    list->parents.items[a > b ? a : b] = a < b ? a : b;
}

/* Has the list grown so much that a compaction is worth its time? */
bool list_is_crowded(const BlockList *list, const Plan *plan);

/* Closes every block that neither span holds, drops what is not needed, and renews the spans. */
bool list_compact(BlockList *list, const Plan *plan, LabelSpan first, LabelSpan second);

/* Appends a compacted list whose blocks start later. Its labels grow by the old length. */
bool list_append(BlockList *list, const Plan *plan, const BlockList *later);

#endif
