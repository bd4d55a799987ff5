/* What is proved comes first: a forced coin flip, then the exact play of an island or of the whole
 * endgame. Only where there is none of those does the lookahead decide. */
#include "guess.h"

#include "endgame.h"
#include "lookahead.h"
#include "player.h"

/* All limits are counted, not timed, so that every machine makes the same moves. */
static const struct effort {
    int breadth; /* cells that the lookahead tries */
    int32_t endgame_layouts;
    int64_t endgame_work, lookahead_work;
} efforts[PLAYER_EFFORT_MAX + 1] = {
    [1] = {4, 200, 1 << 15, 1 << 24},
    [2] = {12, 1500, 1 << 20, 1 << 26},
    [3] = {24, 6000, 1 << 23, 1 << 27},
    [4] = {48, 50000, 1 << 26, 1 << 28},
};

static int32_t play_exactly(const struct scene *scene, const struct effort *effort)
{
    struct scratch *scratch = scene->scratch;
    const struct scratch_mark mark = scratch->top;
    struct layouts layouts;
    struct endgame_move move;
    for (int32_t region = 0; region < scene->tally.graph.region_count; region++) {
        if (layouts_of_island(&layouts, scene, region, effort->endgame_layouts) &&
            endgame_solve(scene, &layouts, effort->endgame_work, &move))
            return move.spot;
        scratch->top = mark;
    }
    if (layouts_of_scene(&layouts, scene, effort->endgame_layouts) &&
        endgame_solve(scene, &layouts, effort->endgame_work, &move))
        return move.spot;
    return -1;
}

int32_t guess_choose(const struct scene *scene, int effort)
{
    const struct effort *limits = &efforts[effort];
    struct coins coins;
    coins_find(&coins, scene, scene->scratch->work + limits->lookahead_work);
    if (coins.forced >= 0)
        return coins.forced;
    const int32_t spot = play_exactly(scene, limits);
    if (spot >= 0)
        return spot;
    return lookahead_choose(scene, &coins, limits->breadth,
                            scene->scratch->work + limits->lookahead_work);
}
