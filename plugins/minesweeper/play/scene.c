#include "scene.h"

#include "../odds/lanes.h"

bool scene_count(struct scene *scene)
{
    survey_frontier(&scene->survey, scene->scratch);
    return tally_solve(&scene->tally, scene->scratch, &scene->survey.frontier);
}

void scene_map(struct scene *scene)
{
    const struct survey *survey = &scene->survey;
    scene->unknown_around = scratch_take(scene->scratch, survey->spot_count, 1);
    scene->interior_around = scratch_take(scene->scratch, survey->spot_count, 1);
    uint8_t *interior = scratch_take(scene->scratch, survey->spot_count, 1);
    memcpy(interior, survey->known, (size_t)survey->spot_count);
    for (int32_t cell = 0; cell < survey->frontier.cell_count; cell++)
        interior[survey->spot_of[cell]] = KNOWN_CLEAR;
    for (int32_t spot = survey->first_spot; spot < survey->end_spot; spot += LANES) {
        lanes_store(scene->unknown_around + spot,
                    lanes_sum_around(survey->known + spot, survey->stride) & 15);
        lanes_store(scene->interior_around + spot,
                    lanes_sum_around(interior + spot, survey->stride) & 15);
    }
}

/* top! / bottom!, in as many steps as the two are apart. */
static struct vast factorial_ratio(int32_t top, int32_t bottom)
{
    const int32_t high = top > bottom ? top : bottom;
    struct vast product = vast_of(1);
    for (int32_t factor = top + bottom - high + 1; factor <= high; factor++)
        product = vast_times(product, (struct vast){factor, 0});
    return top >= bottom ? product : vast_over(vast_of(1), product);
}

/* A tally's layouts, divided by the ways to put `mines` into `cells`. */
static struct vast layouts_over(const struct tally *tally, int32_t cells, int32_t mines)
{
    const int32_t own_cells = tally->web.frontier->interior;
    const int32_t own_mines = tally->reference_mines;
    struct vast layouts = vast_times(tally->weight, factorial_ratio(own_cells, cells));
    layouts = vast_times(layouts, factorial_ratio(mines, own_mines));
    return vast_times(layouts, factorial_ratio(cells - mines, own_cells - own_mines));
}

double scene_layouts(const struct scene *scene)
{
    return vast_clamped(layouts_over(&scene->tally, scene->survey.frontier.interior, 0));
}

int scene_neighbours(const struct scene *scene, int32_t spot, int32_t *neighbours)
{
    int count = 0;
    for (int side = 0; side < NEIGHBOURS; side++) {
        neighbours[count] = spot + scene->survey.around[side];
        count += scene_is_unknown(scene, neighbours[count]);
    }
    return count;
}

/* Copies the scene's frontier, after room for a question if `asks`. */
static void copy_frontier(const struct scene *scene, bool asks, struct supposition *supposition)
{
    const struct frontier *original = &scene->survey.frontier;
    struct frontier *copy = &supposition->frontier;
    supposition->scene = scene;
    *copy = *original;
    copy->asks = asks;
    copy->clue_count += asks;
    copy->clues = scratch_take(scene->scratch, copy->clue_count, sizeof(struct clue));
    memcpy(copy->clues + asks, original->clues, (size_t)original->clue_count * sizeof(struct clue));
}

/* Takes a cell out of the frontier. False if that breaks a clue. */
static bool assume(struct supposition *supposition, struct assumption assumption)
{
    const struct web *web = &supposition->scene->tally.web;
    struct frontier *frontier = &supposition->frontier;
    const int32_t cell = supposition->scene->survey.cell_at[assumption.spot];
    frontier->mines -= assumption.mine;
    if (cell < 0) {
        frontier->interior--;
        return true;
    }
    const struct group *group = &web->groups[web->group_of[cell]];
    for (int link = 0; link < group->clue_count; link++) {
        struct clue *clue = &frontier->clues[group->clues[link] + frontier->asks];
        int member = 0;
        while (clue->cells[member] != cell)
            member++;
        clue->cells[member] = clue->cells[--clue->size];
        clue->need = (int16_t)(clue->need - assumption.mine);
        if (clue->need < 0 || clue->need > clue->size)
            return false;
    }
    return true;
}

static bool begin_tally(struct supposition *supposition)
{
    struct frontier *frontier = &supposition->frontier;
    for (int32_t index = frontier->clue_count - 1; index >= 0; index--)
        if (frontier->clues[index].size == 0)
            frontier->clues[index] = frontier->clues[--frontier->clue_count];
    return tally_begin(&supposition->tally, supposition->scene->scratch, frontier);
}

bool scene_suppose(const struct scene *scene, const struct assumption *assumptions, int count,
                   struct supposition *supposition)
{
    copy_frontier(scene, false, supposition);
    for (int index = 0; index < count; index++)
        if (!assume(supposition, assumptions[index]))
            return false;
    return begin_tally(supposition);
}

bool scene_ask(const struct scene *scene, int32_t spot, struct supposition *supposition)
{
    copy_frontier(scene, true, supposition);
    struct frontier *frontier = &supposition->frontier;
    struct clue *question = &frontier->clues[0];
    int32_t neighbours[NEIGHBOURS];
    question->size = question->need = (int16_t)scene_neighbours(scene, spot, neighbours);
    for (int member = 0, added = 0; member < question->size; member++) {
        question->cells[member] = scene->survey.cell_at[neighbours[member]];
        if (question->cells[member] < 0) {
            supposition->new_spots[added++] = neighbours[member];
            question->cells[member] = frontier->cell_count++;
            frontier->interior--;
        }
    }
    return assume(supposition, (struct assumption){spot, false}) && begin_tally(supposition);
}

double supposition_weigh(struct supposition *supposition, int answer)
{
    const struct scene *scene = supposition->scene;
    if (!tally_weigh(&supposition->tally, answer))
        return 0;
    const struct vast layouts = layouts_over(&supposition->tally, scene->survey.frontier.interior,
                                             scene->tally.reference_mines);
    return vast_ratio(layouts, scene->tally.weight);
}

int32_t supposition_cell(const struct supposition *supposition, int32_t spot)
{
    const struct survey *survey = &supposition->scene->survey;
    if (survey->cell_at[spot] >= 0)
        return survey->cell_at[spot];
    for (int32_t cell = survey->frontier.cell_count; cell < supposition->frontier.cell_count;
         cell++)
        if (supposition_spot(supposition, cell) == spot)
            return cell;
    return -1;
}
