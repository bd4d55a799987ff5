/* A state's needs are packed five bits to a clue: four for the need, and above them a guard bit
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

struct live_clue {
    int8_t slot; /* in a state's needs; -1 until the clue is live */
    int8_t cells_left;
};

struct builder {
    const struct web *web;
    struct scratch *scratch;
    struct live_clue *clues;
    uint32_t free_slots;
};

/* What filling one group does to a state. */
struct step {
    packed woken;  /* the needs of the clues that become live */
    packed a_mine; /* 1 in the slot of each of the group's clues */
    packed room;   /* the most that each clue may still need afterwards */
};

static int read_slot(packed needs, int slot)
{
    return (int)(needs[slot / SLOTS_A_WORD] >> (slot % SLOTS_A_WORD * SLOT_BITS)) & SLOT_MASK;
}

static bool all_at_least(packed larger, packed smaller)
{
    const packed kept = (larger | GUARDS) - smaller;
    return (kept[0] & kept[1] & GUARDS) == GUARDS;
}

static struct step plan_step(struct builder *builder, const struct group *group)
{
    const struct frontier *frontier = builder->web->frontier;
    struct step step = {.room = {~GUARDS, ~GUARDS}};
    uint32_t freed = 0;
    for (int link = 0; link < group->clue_count; link++) {
        const int32_t index = group->clues[link];
        struct live_clue live = builder->clues[index];
        if (live.slot < 0) {
            if (builder->free_slots == 0)
                scratch_abandon(builder->scratch, ODDS_TOO_MUCH_WORK);
            /* A question has spare cells that are never filled, so it stays live to the end. */
            const int spare = frontier->asks && index == 0 ? NEIGHBOURS : 0;
            live.slot = (int8_t)__builtin_ctz(builder->free_slots);
            live.cells_left = (int8_t)(frontier->clues[index].size + spare);
            builder->free_slots &= builder->free_slots - 1;
            step.woken += one_in[live.slot] * (uint64_t)frontier->clues[index].need;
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

/* The states of a layer, by their needs. */
struct table {
    int32_t *buckets; /* -1 where empty */
    int bits;
};

/* Finds or makes the state that `arrival` describes, and returns its number. */
static inline int32_t arrive(struct layer *layer, struct table table, struct state arrival)
{
    const uint64_t mixed = arrival.needs[0] + arrival.needs[1] * UINT64_C(0xbf58476d1ce4e5b9);
    uint64_t bucket = (mixed ^ mixed >> 29) * UINT64_C(0x9e3779b97f4a7c15) >> (64 - table.bits);
    for (; table.buckets[bucket] >= 0; bucket = (bucket + 1) & ((UINT64_C(1) << table.bits) - 1)) {
        struct state *state = &layer->states[table.buckets[bucket]];
        if (state->needs[0] == arrival.needs[0] && state->needs[1] == arrival.needs[1]) {
            state->fewest = arrival.fewest < state->fewest ? arrival.fewest : state->fewest;
            state->most = arrival.most > state->most ? arrival.most : state->most;
            return table.buckets[bucket];
        }
    }
    layer->states[layer->state_count] = arrival;
    return table.buckets[bucket] = layer->state_count++;
}

static void add_edges(struct layer *layer, const struct layer *before, struct step step,
                      struct table table)
{
    for (int32_t from = 0; from < before->state_count; from++) {
        struct state state = before->states[from];
        state.needs += step.woken;
        for (int mines = 0;; mines++) {
            if (all_at_least(step.room, state.needs))
                layer->edges[layer->edge_count++] =
                    (struct edge){from, arrive(layer, table, state), mines};
            if (mines == layer->group_size || !all_at_least(state.needs, step.a_mine))
                break;
            state.needs -= step.a_mine;
            state.fewest++;
            state.most++;
        }
    }
}

static void place_counts(struct scratch *scratch, struct layer *layer)
{
    int64_t total = 0;
    for (int32_t index = 0; index < layer->state_count; index++) {
        layer->states[index].offset = (int32_t)total;
        total += layer->states[index].most - layer->states[index].fewest + 1;
    }
    if (total > ODDS_MEMORY_LIMIT / (int64_t)sizeof(double))
        scratch_abandon(scratch, ODDS_TOO_LARGE);
    layer->count_total = (int32_t)total;
}

static struct layer build_layer(struct builder *builder, int32_t group, const struct layer *before)
{
    struct scratch *scratch = builder->scratch;
    const struct step step = plan_step(builder, &builder->web->groups[group]);
    struct layer layer = {.group = group, .group_size = builder->web->groups[group].size};

    const int64_t most_edges = (int64_t)before->state_count * (layer.group_size + 1);
    scratch_spend(scratch, most_edges * STEPS_AN_EDGE);
    layer.edges = scratch_take(scratch, most_edges, sizeof(struct edge));
    layer.states = scratch_take(scratch, most_edges, sizeof(struct state));
    const struct scratch_mark mark = scratch->top;
    struct table table = {.bits = 33 - __builtin_clz((uint32_t)most_edges | 4)};
    table.buckets = scratch_take_filled(scratch, INT64_C(1) << table.bits, sizeof(int32_t), -1);
    add_edges(&layer, before, step, table);
    scratch->top = mark;
    scratch_trim(scratch, layer.states, layer.state_count, sizeof(struct state));
    place_counts(scratch, &layer);
    return layer;
}

static void find_endings(struct graph *graph, const struct builder *builder)
{
    const struct frontier *frontier = builder->web->frontier;
    memset(graph->endings, -1, sizeof graph->endings);
    if (!frontier->asks) {
        graph->endings[0] = 0;
        return;
    }
    const struct layer *last = &graph->regions[0].layers[graph->regions[0].last];
    for (int32_t index = 0; index < last->state_count; index++) {
        const int unused = read_slot(last->states[index].needs, builder->clues[0].slot);
        graph->endings[frontier->clues[0].need - unused] = index;
    }
}

bool graph_build(struct graph *graph, struct scratch *scratch, const struct web *web)
{
    struct route route;
    route_find(&route, scratch, web);

    struct builder builder = {.web = web, .scratch = scratch};
    builder.clues =
        scratch_take_filled(scratch, web->frontier->clue_count, sizeof *builder.clues, -1);
    struct state *start = scratch_take_filled(scratch, 1, sizeof *start, 0);
    struct layer *layer =
        scratch_take(scratch, web->group_count + route.region_count, sizeof *layer);
    graph->regions = scratch_take(scratch, route.region_count, sizeof *graph->regions);
    graph->region_count = route.region_count;
    graph->widest = 1;

    for (int32_t region = 0; region < route.region_count; region++) {
        const int32_t end = route.starts[region + 1];
        graph->regions[region] = (struct region){layer, end - route.starts[region]};
        *layer++ = (struct layer){.states = start, .state_count = 1, .count_total = 1};
        builder.free_slots = ALL_SLOTS;
        for (int32_t next = route.starts[region]; next < end; next++, layer++) {
            *layer = build_layer(&builder, route.groups[next], layer - 1);
            if (layer->state_count == 0)
                return false;
            if (layer->count_total > graph->widest)
                graph->widest = layer->count_total;
        }
    }
    find_endings(graph, &builder);
    return true;
}
