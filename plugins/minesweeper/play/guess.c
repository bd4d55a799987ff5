/* What is proved comes first: a forced coin flip, then the exact play of an island or of the whole
 * endgame. Only where there is none of those does the lookahead decide. */
#include "guess.h"

#include "endgame.h"
#include "lookahead.h"
#include "player.h"

/* All limits are counted, not timed, so that every machine makes the same moves. */
typedef struct Effort {
    int breadth; /* cells that the lookahead tries */
    int32_t endgame_layouts;
    int64_t endgame_steps, lookahead_steps;
} Effort;

static const Effort efforts[PLAYER_EFFORT_MAX + 1] = {
    [1] = {4, 200, 1 << 15, 1 << 24},
    [2] = {12, 1500, 1 << 20, 1 << 26},
    [3] = {24, 6000, 1 << 23, 1 << 27},
    [4] = {48, 50000, 1 << 26, 1 << 28},
};

static int32_t play_exactly(const Analysis *analysis, const Effort *effort)
{
    Arena *arena = analysis->arena;
    const ArenaMark mark = arena->top;
    Layouts layouts;
    EndgameMove move;
    for (int32_t region = 0; region < analysis->counting.graph.region_count; region++) {
        if (layouts_of_island(&layouts, analysis, region, effort->endgame_layouts) &&
            endgame_solve(analysis, &layouts, effort->endgame_steps, &move))
            return move.spot;
        arena->top = mark;
    }
    if (layouts_of_analysis(&layouts, analysis, effort->endgame_layouts) &&
        endgame_solve(analysis, &layouts, effort->endgame_steps, &move))
        return move.spot;
    return -1;
}

int32_t guess_choose(const Analysis *analysis, int effort)
{
    const Effort *limits = &efforts[effort];
    Coins coins;
    coins_find(&coins, analysis, analysis->arena->steps + limits->lookahead_steps);
    if (coins.forced >= 0)
        return coins.forced;
    const int32_t spot = play_exactly(analysis, limits);
    if (spot >= 0)
        return spot;
    return lookahead_choose(analysis, &coins, limits->breadth, -1,
                            analysis->arena->steps + limits->lookahead_steps);
}
