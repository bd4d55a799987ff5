#include "graph.h"

enum {
    SLOT_BITS = 4,
    SLOT_MASK = 15,
    SLOTS_A_WORD = 16,
    STEPS_AN_EDGE = 32, /* a look-up in a large table costs about this many multiplications */
};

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
    uint64_t woken[2];  /* the needs of the clues that become live */
    uint64_t a_mine[2]; /* 1 in the slot of each of the group's clues */
    int slots[NEIGHBOURS];
    int room[NEIGHBOURS]; /* the most that each of those may still need afterwards */
    int clue_count, size;
};

static void add_to_slot(uint64_t *words, int slot, int value)
{
    const uint64_t shifted = (uint64_t)value << (slot % SLOTS_A_WORD * SLOT_BITS);
    words[0] += slot < SLOTS_A_WORD ? shifted : 0;
    words[1] += slot < SLOTS_A_WORD ? 0 : shifted;
}

static int read_slot(uint64_t low, uint64_t high, int slot)
{
    const uint64_t word = slot < SLOTS_A_WORD ? low : high;
    return (int)(word >> (slot % SLOTS_A_WORD * SLOT_BITS)) & SLOT_MASK;
}

static void plan_step(struct builder *builder, const struct group *group, struct step *step)
{
    const struct frontier *frontier = builder->web->frontier;
    uint32_t freed = 0;
    step->woken[0] = step->woken[1] = step->a_mine[0] = step->a_mine[1] = 0;
    step->clue_count = group->clue_count;
    step->size = group->size;
    for (int link = 0; link < group->clue_count; link++) {
        const int32_t index = group->clues[link];
        struct live_clue *live = &builder->clues[index];
        if (live->slot < 0) {
            if (builder->free_slots == 0)
                scratch_abandon(builder->scratch, ODDS_TOO_MUCH_WORK);
            /* A question has spare cells that are never filled, so it stays live to the end. */
            const int spare = frontier->asks && index == 0 ? NEIGHBOURS + 1 : 0;
            live->slot = (int8_t)__builtin_ctz(builder->free_slots);
            live->cells_left = (int8_t)(frontier->clues[index].size + spare);
            builder->free_slots &= builder->free_slots - 1;
            add_to_slot(step->woken, live->slot, frontier->clues[index].need);
        }
        live->cells_left = (int8_t)(live->cells_left - group->size);
        freed |= (uint32_t)(live->cells_left == 0) << live->slot;
        add_to_slot(step->a_mine, live->slot, 1);
        step->slots[link] = (uint8_t)live->slot;
        step->room[link] = (uint8_t)live->cells_left;
    }
    builder->free_slots |= freed;
}

/* Lists the numbers of mines with which each state can go on, and returns how many there are. */
static int32_t list_edges(const struct step *step, const struct layer *before, struct edge *edges)
{
    int32_t count = 0;
    for (int32_t from = 0; from < before->state_count; from++) {
        const uint64_t low = before->states[from].needs[0] + step->woken[0];
        const uint64_t high = before->states[from].needs[1] + step->woken[1];
        int fewest = 0;
        int most = step->size;
        for (int link = 0; link < step->clue_count; link++) {
            const int need = read_slot(low, high, step->slots[link]);
            most = need < most ? need : most;
            fewest = need - step->room[link] > fewest ? need - step->room[link] : fewest;
        }
        /* As many turns for every state: a branch on each would be mispredicted. */
        for (int mines = 0; mines <= step->size; mines++) {
            edges[count] = (struct edge){.from = from, .mines = mines};
            count += (mines >= fewest) & (mines <= most);
        }
    }
    return count;
}

/* Leads each edge to its state, making those that are new. `table` is an empty hash table of
 * 2^`bits` state numbers. */
static void join_edges(const struct step *step, const struct layer *before, struct layer *layer,
                       int32_t *table, int bits)
{
    struct state *states = layer->states;
    int32_t count = 0;
    for (struct edge *edge = layer->edges; edge < layer->edges + layer->edge_count; edge++) {
        const struct state *from = &before->states[edge->from];
        const uint64_t mines = (uint64_t)edge->mines;
        const uint64_t low = from->needs[0] + step->woken[0] - mines * step->a_mine[0];
        const uint64_t high = from->needs[1] + step->woken[1] - mines * step->a_mine[1];
        const int32_t fewest = from->fewest + edge->mines;
        const int32_t most = from->most + edge->mines;

        const uint64_t mixed = low + high * UINT64_C(0xbf58476d1ce4e5b9);
        uint64_t bucket = (mixed ^ mixed >> 29) * UINT64_C(0x9e3779b97f4a7c15) >> (64 - bits);
        int32_t to;
        while ((to = table[bucket]) >= 0 &&
               (states[to].needs[0] != low || states[to].needs[1] != high))
            bucket = (bucket + 1) & ((UINT64_C(1) << bits) - 1);

        if (to < 0) {
            to = table[bucket] = count++;
            states[to] = (struct state){.needs = {low, high}, .fewest = fewest, .most = most};
        } else {
            states[to].fewest = fewest < states[to].fewest ? fewest : states[to].fewest;
            states[to].most = most > states[to].most ? most : states[to].most;
        }
        edge->to = to;
    }
    layer->state_count = count;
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

static void build_layer(struct builder *builder, int32_t group, struct layer *layer)
{
    struct scratch *scratch = builder->scratch;
    const struct layer *before = layer - 1;
    struct step step;
    plan_step(builder, &builder->web->groups[group], &step);
    layer->group = group;
    layer->group_size = step.size;

    const int64_t most_edges = (int64_t)before->state_count * (step.size + 1);
    layer->edges = scratch_take(scratch, most_edges, sizeof(struct edge));
    layer->edge_count = list_edges(&step, before, layer->edges);
    scratch_trim(scratch, layer->edges, layer->edge_count, sizeof(struct edge));
    scratch_spend(scratch, (int64_t)layer->edge_count * STEPS_AN_EDGE);

    layer->states = scratch_take(scratch, layer->edge_count, sizeof(struct state));
    const struct scratch_mark mark = scratch->top;
    const int bits = 33 - __builtin_clz((uint32_t)layer->edge_count | 8);
    int32_t *table = scratch_take_filled(scratch, INT64_C(1) << bits, sizeof *table, -1);
    join_edges(&step, before, layer, table, bits);
    scratch->top = mark;
    scratch_trim(scratch, layer->states, layer->state_count, sizeof(struct state));
    place_counts(scratch, layer);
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
        const uint64_t *needs = last->states[index].needs;
        const int unused = read_slot(needs[0], needs[1], builder->clues[0].slot);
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
        builder.free_slots = UINT32_MAX;
        for (int32_t next = route.starts[region]; next < end; next++, layer++) {
            build_layer(&builder, route.groups[next], layer);
            if (layer->state_count == 0)
                return false;
            if (layer->count_total > graph->widest)
                graph->widest = layer->count_total;
        }
    }
    find_endings(graph, &builder);
    return true;
}
