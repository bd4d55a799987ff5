/* A node's needs are packed five bits to a clue: four for the need, and above them a guard bit
 * that a subtraction borrows from. So one subtraction compares all of a word's clues at once. */
#include "graph.h"

enum {
    SLOT_BITS = 5,
    SLOT_MASK = 15,
    SLOTS_A_WORD = 12,
    STEPS_AN_EDGE = 32, /* a look-up in a large table costs about this many multiplications */
};

#define GUARDS UINT64_C(0x0842108421084210)
#define ALL_SLOTS ((UINT32_C(1) << 2 * SLOTS_A_WORD) - 1)

/* For each slot, a 1 in it. */
#define LOW(slot)                                                                                  \
    {                                                                                              \
        UINT64_C(1) << (slot)*SLOT_BITS, 0                                                         \
    }
#define HIGH(slot)                                                                                 \
    {                                                                                              \
        0, UINT64_C(1) << (slot)*SLOT_BITS                                                         \
    }
#define EACH(word)                                                                                 \
    word(0), word(1), word(2), word(3), word(4), word(5), word(6), word(7), word(8), word(9),      \
        word(10), word(11)
static const packed one_in[2 * SLOTS_A_WORD] = {EACH(LOW), EACH(HIGH)};

typedef struct LiveClue {
    int8_t slot; /* in a node's needs; -1 until the clue is live */
    int8_t cells_left;
} LiveClue;

typedef struct Builder {
    const Grouping *grouping;
    Arena *arena;
    LiveClue *clues;
    uint32_t free_slots;
} Builder;

/* What filling one group does to a node. */
typedef struct Step {
    packed new_needs; /* the needs of the clues that become live */
    packed a_mine;    /* 1 in the slot of each of the group's clues */
    packed room;      /* the most that each clue may still need afterwards */
} Step;

static int read_slot(packed needs, int slot)
{
    return (int)(needs[slot / SLOTS_A_WORD] >> (slot % SLOTS_A_WORD * SLOT_BITS)) & SLOT_MASK;
}

static bool all_at_least(packed larger, packed smaller)
{
    const packed kept = (larger | GUARDS) - smaller;
    return (kept[0] & kept[1] & GUARDS) == GUARDS;
}

static Step plan_step(Builder *builder, const Group *group)
{
    const Frontier *frontier = builder->grouping->frontier;
    Step step = {.room = {~GUARDS, ~GUARDS}};
    uint32_t freed = 0;
    for (int link = 0; link < group->clue_count; link++) {
        const int32_t index = group->clues[link];
        LiveClue live = builder->clues[index];
        if (live.slot < 0) {
            if (builder->free_slots == 0)
                arena_abandon(builder->arena, ODDS_TOO_MANY_STEPS);
            /* A question has spare cells that are never filled, so it stays live to the end. */
            const int spare = frontier->asks && index == 0 ? NEIGHBOURS : 0;
            live.slot = (int8_t)__builtin_ctz(builder->free_slots);
            live.cells_left = (int8_t)(frontier->clues[index].size + spare);
            builder->free_slots &= builder->free_slots - 1;
            step.new_needs += one_in[live.slot] * (uint64_t)frontier->clues[index].need;
        }
        live.cells_left = (int8_t)(live.cells_left - group->size);
        builder->clues[index] = live;
        freed |= (uint32_t)(live.cells_left == 0) << live.slot;
        step.a_mine += one_in[live.slot];
        step.room -= one_in[live.slot] * (uint64_t)(SLOT_MASK - live.cells_left);
    }
    builder->free_slots |= freed;
    return step;
}

/* The nodes of a layer, by their needs. */
typedef struct Table {
    int32_t *buckets; /* -1 where empty */
    int bits;
} Table;

/* Finds or makes the node that `arrival` describes, and returns its number. */
static inline int32_t find_node(Layer *layer, Table table, Node arrival)
{
    const uint64_t mixed = arrival.needs[0] + arrival.needs[1] * UINT64_C(0xbf58476d1ce4e5b9);
    uint64_t bucket = (mixed ^ mixed >> 29) * UINT64_C(0x9e3779b97f4a7c15) >> (64 - table.bits);
    for (; table.buckets[bucket] >= 0; bucket = (bucket + 1) & ((UINT64_C(1) << table.bits) - 1)) {
        Node *node = &layer->nodes[table.buckets[bucket]];
        if (node->needs[0] == arrival.needs[0] && node->needs[1] == arrival.needs[1]) {
            node->fewest = arrival.fewest < node->fewest ? arrival.fewest : node->fewest;
            node->most = arrival.most > node->most ? arrival.most : node->most;
            return table.buckets[bucket];
        }
    }
    layer->nodes[layer->node_count] = arrival;
    return table.buckets[bucket] = layer->node_count++;
}

static void add_edges(Layer *layer, const Layer *before, Step step, Table table)
{
    for (int32_t from = 0; from < before->node_count; from++) {
        Node node = before->nodes[from];
        node.needs += step.new_needs;
        for (int mines = 0;; mines++) {
            if (all_at_least(step.room, node.needs))
                layer->edges[layer->edge_count++] =
                    (Edge){from, find_node(layer, table, node), mines};
            if (mines == layer->group_size || !all_at_least(node.needs, step.a_mine))
                break;
            node.needs -= step.a_mine;
            node.fewest++;
            node.most++;
        }
    }
}

static void place_counts(Arena *arena, Layer *layer)
{
    int64_t total = 0;
    for (int32_t index = 0; index < layer->node_count; index++) {
        layer->nodes[index].offset = (int32_t)total;
        total += layer->nodes[index].most - layer->nodes[index].fewest + 1;
    }
    if (total > ODDS_MEMORY_LIMIT / (int64_t)sizeof(double))
        arena_abandon(arena, ODDS_TOO_LARGE);
    layer->count_total = (int32_t)total;
}

static Layer build_layer(Builder *builder, int32_t group, const Layer *before)
{
    Arena *arena = builder->arena;
    const Step step = plan_step(builder, &builder->grouping->groups[group]);
    Layer layer = {.group = group, .group_size = builder->grouping->groups[group].size};

    const int64_t most_edges = (int64_t)before->node_count * (layer.group_size + 1);
    arena_spend(arena, most_edges * STEPS_AN_EDGE);
    layer.edges = arena_take(arena, most_edges, sizeof(Edge));
    layer.nodes = arena_take(arena, most_edges, sizeof(Node));
    const ArenaMark mark = arena->top;
    Table table = {.bits = 33 - __builtin_clz((uint32_t)most_edges | 4)};
    table.buckets = arena_take_filled(arena, INT64_C(1) << table.bits, sizeof(int32_t), -1);
    add_edges(&layer, before, step, table);
    arena->top = mark;
    arena_trim(arena, layer.nodes, layer.node_count, sizeof(Node));
    place_counts(arena, &layer);
    return layer;
}

static void find_endings(Graph *graph, const Builder *builder)
{
    const Frontier *frontier = builder->grouping->frontier;
    memset(graph->endings, -1, sizeof graph->endings);
    if (!frontier->asks) {
        graph->endings[0] = 0;
        return;
    }
    const Layer *last = &graph->regions[0].layers[graph->regions[0].last];
    for (int32_t index = 0; index < last->node_count; index++) {
        const int unused = read_slot(last->nodes[index].needs, builder->clues[0].slot);
        graph->endings[frontier->clues[0].need - unused] = index;
    }
}

bool graph_build(Graph *graph, Arena *arena, const Grouping *grouping)
{
    Ordering ordering;
    ordering_find(&ordering, arena, grouping);

    Builder builder = {.grouping = grouping, .arena = arena};
    builder.clues =
        arena_take_filled(arena, grouping->frontier->clue_count, sizeof *builder.clues, -1);
    Node *start = arena_take_filled(arena, 1, sizeof *start, 0);
    Layer *layer = arena_take(arena, grouping->group_count + ordering.region_count, sizeof *layer);
    graph->regions = arena_take(arena, ordering.region_count, sizeof *graph->regions);
    graph->region_count = ordering.region_count;
    graph->widest = 1;

    for (int32_t region = 0; region < ordering.region_count; region++) {
        const int32_t end = ordering.starts[region + 1];
        graph->regions[region] = (Region){layer, end - ordering.starts[region]};
        *layer++ = (Layer){.nodes = start, .node_count = 1, .count_total = 1};
        builder.free_slots = ALL_SLOTS;
        for (int32_t next = ordering.starts[region]; next < end; next++, layer++) {
            *layer = build_layer(&builder, ordering.groups[next], layer - 1);
            if (layer->node_count == 0)
                return false;
            if (layer->count_total > graph->widest)
                graph->widest = layer->count_total;
        }
    }
    find_endings(graph, &builder);
    return true;
}
