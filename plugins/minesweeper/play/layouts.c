/* A layout is a path through the graph of each region, and a choice of cells in each group. Paths
 * are walked backward, because every node can be reached from the start but not every one leads to
 * the end. */
#include "layouts.h"

typedef struct Lister {
    const Analysis *analysis;
    Layouts *layouts;
    int32_t most;
    const Region *regions; /* those to list */
    uint64_t *group_cells; /* for each group of those */
    uint64_t interior_cells;
    /* For each region, the bounds on the mines in the earlier ones and the interior. */
    int32_t fewest_before[LAYOUT_CELLS + 1], most_before[LAYOUT_CELLS + 1];
} Lister;

/* Where a walk has come to: what lies before this node is still to be filled. */
typedef struct Place {
    int32_t region; /* -1 in the interior, and -2 at the end */
    int32_t depth, node;
    int32_t mines; /* still to be put */
} Place;

static void walk(Lister *lister, Place place, uint64_t layout);

/* Walks on from `next` with each choice of `mines` among `cells`. */
static void choose(Lister *lister, uint64_t cells, int32_t mines, Place next, uint64_t layout)
{
    if (mines == 0) {
        walk(lister, next, layout);
        return;
    }
    for (int spare = __builtin_popcountll(cells) - mines; spare >= 0; spare--) {
        const uint64_t cell = cells & -cells;
        cells ^= cell;
        choose(lister, cells, mines - 1, next, layout | cell);
    }
}

static void walk(Lister *lister, Place place, uint64_t layout)
{
    Layouts *layouts = lister->layouts;
    if (layouts->count > lister->most)
        return;
    if (place.region == -2) {
        layouts->mines[layouts->count++] = layout;
        return;
    }
    if (place.region == -1) {
        choose(lister, lister->interior_cells, place.mines, (Place){.region = -2}, layout);
        return;
    }
    const Layer *layer = &lister->regions[place.region].layers[place.depth];
    const Node *node = &layer->nodes[place.node];
    if (place.mines < node->fewest + lister->fewest_before[place.region] ||
        place.mines > node->most + lister->most_before[place.region])
        return;
    if (place.depth == 0) {
        const int32_t depth = place.region > 0 ? lister->regions[place.region - 1].last : 0;
        walk(lister, (Place){place.region - 1, depth, 0, place.mines}, layout);
        return;
    }
    arena_spend(lister->analysis->arena, layer->edge_count);
    for (const Edge *edge = layer->edges; edge < layer->edges + layer->edge_count; edge++)
        if (edge->to == place.node)
            choose(lister, lister->group_cells[layer->group], edge->mines,
                   (Place){place.region, place.depth - 1, edge->from, place.mines - edge->mines},
                   layout);
}

static const Node *ending(const Region *region)
{
    return &region->layers[region->last].nodes[0];
}

/* Lists the ways to put `mines` into the layouts' spots, which must be those of `regions`, and
 * perhaps the interior. */
static bool list(Layouts *layouts, const Analysis *analysis, const Region *regions,
                 int32_t region_count, int32_t mines, int32_t most)
{
    const Grouping *grouping = &analysis->counting.grouping;
    Lister lister = {.analysis = analysis, .layouts = layouts, .most = most, .regions = regions};
    lister.group_cells =
        arena_take_filled(analysis->arena, grouping->group_count, sizeof(uint64_t), 0);
    for (int bit = 0; bit < layouts->cell_count; bit++) {
        const int32_t cell = analysis->grid.cell_at[layouts->spots[bit]];
        *(cell < 0 ? &lister.interior_cells : &lister.group_cells[grouping->group_of[cell]]) |=
            UINT64_C(1) << bit;
    }
    lister.most_before[0] = __builtin_popcountll(lister.interior_cells);
    for (int32_t index = 0; index < region_count; index++) {
        const Node *last = ending(&regions[index]);
        lister.fewest_before[index + 1] = lister.fewest_before[index] + last->fewest;
        lister.most_before[index + 1] = lister.most_before[index] + last->most;
    }
    layouts->mines = arena_take(analysis->arena, most + 1, sizeof *layouts->mines);
    layouts->count = 0;
    const int32_t depth = region_count > 0 ? regions[region_count - 1].last : 0;
    walk(&lister, (Place){region_count - 1, depth, 0, mines}, 0);
    return layouts->count <= most;
}

bool layouts_of_analysis(Layouts *layouts, const Analysis *analysis, int32_t most)
{
    const Grid *grid = &analysis->grid;
    if (grid->unknown > LAYOUT_CELLS || analysis_layouts(analysis) > most + 0.5)
        return false;
    layouts->cell_count = 0;
    for (int32_t spot = grid->first_spot; spot < grid->end_spot; spot++)
        if (analysis_is_unknown(analysis, spot))
            layouts->spots[layouts->cell_count++] = spot;
    const Graph *graph = &analysis->counting.graph;
    return list(layouts, analysis, graph->regions, graph->region_count, grid->mines, most);
}

static bool holds_group(const Region *region, int32_t group)
{
    for (int32_t depth = 1; depth <= region->last; depth++)
        if (region->layers[depth].group == group)
            return true;
    return false;
}

/* Adds a spot of the region, if it is new. False if it lies outside, or there is no room. */
static bool add_spot(Layouts *layouts, const Analysis *analysis, const Region *region, int32_t spot)
{
    for (int bit = 0; bit < layouts->cell_count; bit++)
        if (layouts->spots[bit] == spot)
            return true;
    const int32_t cell = analysis->grid.cell_at[spot];
    if (cell < 0 || layouts->cell_count == LAYOUT_CELLS ||
        !holds_group(region, analysis->counting.grouping.group_of[cell]))
        return false;
    layouts->spots[layouts->cell_count++] = spot;
    return true;
}

/* Gathers a region's spots through its clues and its cells' neighbours. */
static bool gather_island(Layouts *layouts, const Analysis *analysis, const Region *region)
{
    const Grouping *grouping = &analysis->counting.grouping;
    int checked = 0;
    layouts->cell_count = 0;
    for (int32_t depth = 1; depth <= region->last; depth++) {
        const Group *group = &grouping->groups[region->layers[depth].group];
        const Clue *clue = &grouping->frontier->clues[group->clues[0]];
        for (int member = 0; member < clue->size; member++)
            if (!add_spot(layouts, analysis, region, analysis->grid.spot_of[clue->cells[member]]))
                return false;
        for (; checked < layouts->cell_count; checked++) {
            int32_t neighbours[NEIGHBOURS];
            const int count = analysis_neighbours(analysis, layouts->spots[checked], neighbours);
            for (int index = 0; index < count; index++)
                if (!add_spot(layouts, analysis, region, neighbours[index]))
                    return false;
        }
    }
    return true;
}

bool layouts_of_island(Layouts *layouts, const Analysis *analysis, int32_t region, int32_t most)
{
    const Region *island = &analysis->counting.graph.regions[region];
    const Node *last = ending(island);
    return last->fewest == last->most && island->last <= LAYOUT_CELLS &&
           gather_island(layouts, analysis, island) &&
           list(layouts, analysis, island, 1, last->most, most);
}
