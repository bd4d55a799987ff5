/* A position with its odds worked out, and the same under suppositions. */
#ifndef MINESWEEPER_PLAY_SCENE_H
#define MINESWEEPER_PLAY_SCENE_H

#include "../odds/survey.h"
#include "../odds/tally.h"

#include <stdlib.h>

struct scene {
    struct scratch *scratch;
    struct survey survey;
    struct tally tally;
    /* From scene_map(), for each spot: how many neighbours are unknown, and how many of those lie
     * in no clue. */
    uint8_t *unknown_around, *interior_around;
};

/* Counts a scene whose survey has begun. False if it is impossible. */
bool scene_count(struct scene *scene);

void scene_map(struct scene *scene);

/* The number of layouts, or 2^768 if there are more. */
double scene_layouts(const struct scene *scene);

static inline bool scene_is_unknown(const struct scene *scene, int32_t spot)
{
    return scene->survey.known[spot] == KNOWN_NOT;
}

/* The chance of a mine at an unknown spot. */
static inline double scene_chance(const struct scene *scene, int32_t spot)
{
    return tally_chance(&scene->tally, scene->survey.cell_at[spot]);
}

static inline bool scene_are_neighbours(const struct scene *scene, int32_t spot, int32_t other)
{
    const int32_t apart = abs(spot - other);
    return (apart == 1) | (abs(apart - scene->survey.stride) <= 1);
}

/* Roughly, the chance that `count` given cells of the interior are all clear. */
static inline double interior_all_clear(const struct tally *tally, int count)
{
    double chance = 1;
    while (count-- > 0)
        chance *= 1 - tally->interior_chance;
    return chance;
}

/* Lists the unknown neighbours of a spot, and returns how many there are. */
int scene_neighbours(const struct scene *scene, int32_t spot, int32_t *neighbours);

struct assumption {
    int32_t spot; /* unknown in the scene */
    bool mine;
};

/* A scene in which some cells are taken as known. Its frontier keeps the scene's numbers for
 * cells, and goes on with the interior cells that a question has touched. */
struct supposition {
    const struct scene *scene;
    struct frontier frontier;
    struct tally tally;
    int32_t new_spots[NEIGHBOURS];
};

/* Both end with tally_begin(), and return false if no layout fits. scene_ask() supposes that a spot
 * is clear, and asks how many of its unknown neighbours, of which it must have some, are mines. */
bool scene_suppose(const struct scene *scene, const struct assumption *assumptions, int count,
                   struct supposition *supposition);
bool scene_ask(const struct scene *scene, int32_t spot, struct supposition *supposition);

/* The share of the scene's layouts in which the supposition holds and `answer` is given. If that is
 * not 0, tally_chances() may follow. */
double supposition_weigh(struct supposition *supposition, int answer);

/* Between spots and cells. A spot outside the frontier has the cell -1. */
int32_t supposition_cell(const struct supposition *supposition, int32_t spot);

static inline int32_t supposition_spot(const struct supposition *supposition, int32_t cell)
{
    const struct survey *survey = &supposition->scene->survey;
    const int32_t old_cells = survey->frontier.cell_count;
    return cell < old_cells ? survey->spot_of[cell] : supposition->new_spots[cell - old_cells];
}

#endif
