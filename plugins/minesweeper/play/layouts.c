/* A layout is a path through the graph of each region, and a choice of cells in each group. Paths
 * are walked backward, because every state can be reached from the start but not every one leads to
 * the end. */
#include "layouts.h"

struct lister {
    const struct scene *scene;
    struct layouts *layouts;
    int32_t most;
    const struct region *regions; /* those to list */
    uint64_t *group_cells;        /* for each group of those */
    uint64_t interior_cells;
    /* For each region, the bounds on the mines in the earlier ones and the interior. */
    int32_t fewest_before[LAYOUT_CELLS + 1], most_before[LAYOUT_CELLS + 1];
};

/* Where a walk has come to: what lies before this state is still to be filled. */
struct place {
    int32_t region; /* -1 in the interior, and -2 at the end */
    int32_t depth, state;
    int32_t mines; /* still to be put */
};

static void walk(struct lister *lister, struct place place, uint64_t layout);

/* Walks on from `next` with each choice of `mines` among `cells`. */
static void choose(struct lister *lister, uint64_t cells, int32_t mines, struct place next,
                   uint64_t layout)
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

static void walk(struct lister *lister, struct place place, uint64_t layout)
{
    struct layouts *layouts = lister->layouts;
    if (layouts->count > lister->most)
        return;
    if (place.region == -2) {
        layouts->mines[layouts->count++] = layout;
        return;
    }
    if (place.region == -1) {
        choose(lister, lister->interior_cells, place.mines, (struct place){.region = -2}, layout);
        return;
    }
    const struct layer *layer = &lister->regions[place.region].layers[place.depth];
    const struct state *state = &layer->states[place.state];
    if (place.mines < state->fewest + lister->fewest_before[place.region] ||
        place.mines > state->most + lister->most_before[place.region])
        return;
    if (place.depth == 0) {
        const int32_t depth = place.region > 0 ? lister->regions[place.region - 1].last : 0;
        walk(lister, (struct place){place.region - 1, depth, 0, place.mines}, layout);
        return;
    }
    scratch_spend(lister->scene->scratch, layer->edge_count);
    for (const struct edge *edge = layer->edges; edge < layer->edges + layer->edge_count; edge++)
        if (edge->to == place.state)
            choose(lister, lister->group_cells[layer->group], edge->mines,
                   (struct place){place.region, place.depth - 1, edge->from,
                                  place.mines - edge->mines},
                   layout);
}

static const struct state *ending(const struct region *region)
{
    return &region->layers[region->last].states[0];
}

/* Lists the ways to put `mines` into the layouts' spots, which must be those of `regions`, and
 * perhaps the interior. */
static bool list(struct layouts *layouts, const struct scene *scene, const struct region *regions,
                 int32_t region_count, int32_t mines, int32_t most)
{
    const struct web *web = &scene->tally.web;
    struct lister lister = {.scene = scene, .layouts = layouts, .most = most, .regions = regions};
    lister.group_cells = scratch_take_filled(scene->scratch, web->group_count, sizeof(uint64_t), 0);
    for (int bit = 0; bit < layouts->cell_count; bit++) {
        const int32_t cell = scene->survey.cell_at[layouts->spots[bit]];
        *(cell < 0 ? &lister.interior_cells : &lister.group_cells[web->group_of[cell]]) |=
            UINT64_C(1) << bit;
    }
    lister.most_before[0] = __builtin_popcountll(lister.interior_cells);
    for (int32_t index = 0; index < region_count; index++) {
        const struct state *last = ending(&regions[index]);
        lister.fewest_before[index + 1] = lister.fewest_before[index] + last->fewest;
        lister.most_before[index + 1] = lister.most_before[index] + last->most;
    }
    layouts->mines = scratch_take(scene->scratch, most + 1, sizeof *layouts->mines);
    layouts->count = 0;
    const int32_t depth = region_count > 0 ? regions[region_count - 1].last : 0;
    walk(&lister, (struct place){region_count - 1, depth, 0, mines}, 0);
    return layouts->count <= most;
}

bool layouts_of_scene(struct layouts *layouts, const struct scene *scene, int32_t most)
{
    const struct survey *survey = &scene->survey;
    if (survey->unknown > LAYOUT_CELLS || scene_layouts(scene) > most + 0.5)
        return false;
    layouts->cell_count = 0;
    for (int32_t spot = survey->first_spot; spot < survey->end_spot; spot++)
        if (scene_is_unknown(scene, spot))
            layouts->spots[layouts->cell_count++] = spot;
    const struct graph *graph = &scene->tally.graph;
    return list(layouts, scene, graph->regions, graph->region_count, survey->mines, most);
}

static bool holds_group(const struct region *region, int32_t group)
{
    for (int32_t depth = 1; depth <= region->last; depth++)
        if (region->layers[depth].group == group)
            return true;
    return false;
}

/* Adds a spot of the region, if it is new. False if it lies outside, or there is no room. */
static bool add_spot(struct layouts *layouts, const struct scene *scene,
                     const struct region *region, int32_t spot)
{
    for (int bit = 0; bit < layouts->cell_count; bit++)
        if (layouts->spots[bit] == spot)
            return true;
    const int32_t cell = scene->survey.cell_at[spot];
    if (cell < 0 || layouts->cell_count == LAYOUT_CELLS ||
        !holds_group(region, scene->tally.web.group_of[cell]))
        return false;
    layouts->spots[layouts->cell_count++] = spot;
    return true;
}

/* Gathers a region's spots through its clues and its cells' neighbours. */
static bool gather_island(struct layouts *layouts, const struct scene *scene,
                          const struct region *region)
{
    const struct web *web = &scene->tally.web;
    int checked = 0;
    layouts->cell_count = 0;
    for (int32_t depth = 1; depth <= region->last; depth++) {
        const struct group *group = &web->groups[region->layers[depth].group];
        const struct clue *clue = &web->frontier->clues[group->clues[0]];
        for (int member = 0; member < clue->size; member++)
            if (!add_spot(layouts, scene, region, scene->survey.spot_of[clue->cells[member]]))
                return false;
        for (; checked < layouts->cell_count; checked++) {
            int32_t neighbours[NEIGHBOURS];
            const int count = scene_neighbours(scene, layouts->spots[checked], neighbours);
            for (int index = 0; index < count; index++)
                if (!add_spot(layouts, scene, region, neighbours[index]))
                    return false;
        }
    }
    return true;
}

bool layouts_of_island(struct layouts *layouts, const struct scene *scene, int32_t region,
                       int32_t most)
{
    const struct region *island = &scene->tally.graph.regions[region];
    const struct state *last = ending(island);
    return last->fewest == last->most && island->last <= LAYOUT_CELLS &&
           gather_island(layouts, scene, island) &&
           list(layouts, scene, island, 1, last->most, most);
}
