#include "lookahead.h"

#include <math.h>

/* These decide which cells are worth a score. */
static const double zero_bonus = 0.2, clue_bonus = 0.008;
static const double cutoff = 0.89; /* of the best cell's safety, below which no other is tried */

/* A least-squares fit to the player's own games: see fit.c. */
const double lookahead_weights[TERMS] = {
    [TERM_INFLUENCE] = 0.620,   [TERM_INFORMATION] = 0.0217,       [TERM_STUCK] = -0.0215,
    [TERM_FIRST_RISK] = -0.552, [TERM_SECOND_RISK] = -0.281,       [TERM_THIRD_RISK] = -0.247,
    [TERM_NO_ZERO] = -0.0457,   [TERM_LATER_RISK] = 0.330,         [TERM_RISK_PER_SAFE] = -0.734,
    [TERM_CRAMPED] = 0.0086,    [TERM_CRAMPED_VARIANCE] = -0.0458, [TERM_ENCLOSED] = -0.0020,
    [TERM_CORNERS] = 0.0126,
};

/* A cell must win by this much, so that a tie does not depend on how a library rounds log(). */
static const double margin = 1e-9;

typedef struct Candidate {
    int32_t spot;
    double safety;   /* with the influence of coins */
    double priority; /* a cheap guess at its score */
} Candidate;

typedef struct Shortlist {
    Candidate *candidates; /* the most promising first */
    int count, most;
} Shortlist;

static void offer(Shortlist *list, Candidate candidate)
{
    int place = list->count;
    for (; place > 0 && list->candidates[place - 1].priority < candidate.priority; place--)
        list->candidates[place] = list->candidates[place - 1];
    list->candidates[place] = candidate;
    list->count += list->count < list->most;
}

/* A number tells most where few of the cells around it are new to the frontier, and where other
 * numbers overlap it. */
static double priority_of(const Analysis *analysis, int32_t spot)
{
    const Grouping *grouping = &analysis->counting.grouping;
    const int32_t cell = analysis->grid.cell_at[spot];
    const int clues = cell < 0 ? 0 : grouping->groups[grouping->group_of[cell]].clue_count;
    return 1 + clue_bonus * clues +
           zero_bonus * interior_all_clear(&analysis->counting, analysis->interior_around[spot]);
}

static void fill_shortlist(Shortlist *list, const Analysis *analysis, const Coins *coins)
{
    const Grid *grid = &analysis->grid;
    bool isolated_seen[NEIGHBOURS + 1] = {false};
    for (int32_t spot = grid->first_spot; spot < grid->end_spot; spot++) {
        if (!analysis_is_unknown(analysis, spot))
            continue;
        const int count = analysis->unknown_around[spot];
        const bool is_isolated = analysis->interior_around[spot] == count &&
                                 grid->cell_at[spot] < 0 && coins->influence[spot] == 1;
        /* Cells far from all clues differ only in how many neighbours they have. */
        if (count == 0 || (is_isolated && isolated_seen[count]))
            continue;
        isolated_seen[count] |= is_isolated;
        const double safety = (1 - analysis_chance(analysis, spot)) * coins->influence[spot];
        const double priority = safety * priority_of(analysis, spot) + coins->free[spot];
        offer(list, (Candidate){spot, safety, priority});
    }
}

int lookahead_outcomes(const Analysis *analysis, const Coins *coins, int32_t spot,
                       Outcome outcomes[static NEIGHBOURS + 1])
{
    Hypothesis hypothesis;
    Evaluation evaluation;
    if (!analysis_ask(analysis, spot, &hypothesis))
        return 0;
    evaluation_begin(&evaluation, &hypothesis, spot);

    const double safety = 1 - analysis_chance(analysis, spot);
    int count = 0;
    for (int mines = 0; mines <= NEIGHBOURS; mines++) {
        const double share = hypothesis_weigh(&hypothesis, mines) / safety;
        if (share == 0)
            continue;
        counting_chances(&hypothesis.counting);
        outcomes[count] = (Outcome){
            mines,
            share,
            {[TERM_INFLUENCE] = coins->influence[spot] - 1, [TERM_INFORMATION] = -log(share)}};
        evaluation_add_terms(&evaluation, outcomes[count++].terms);
    }
    return count;
}

double lookahead_score(const Analysis *analysis, const Coins *coins, int32_t spot)
{
    const ArenaMark mark = analysis->arena->top;
    Outcome outcomes[NEIGHBOURS + 1];
    const int count = lookahead_outcomes(analysis, coins, spot, outcomes);
    analysis->arena->top = mark;

    double score = log(1 - analysis_chance(analysis, spot));
    for (const Outcome *outcome = outcomes; outcome < outcomes + count; outcome++)
        for (int term = 0; term < TERMS; term++)
            score += outcome->share * outcome->terms[term] * lookahead_weights[term];
    return count > 1 ? score : -HUGE_VAL;
}

int32_t lookahead_choose(const Analysis *analysis, const Coins *coins, int breadth, int32_t except,
                         int64_t step_limit)
{
    Arena *arena = analysis->arena;
    Shortlist list = {arena_take(arena, breadth + 1, sizeof *list.candidates), 0, breadth};
    fill_shortlist(&list, analysis, coins);

    int32_t best = -1;
    double best_score = -HUGE_VAL;
    double best_safety = 0;
    for (int index = 0; index < list.count && arena->steps < step_limit; index++) {
        const Candidate *candidate = &list.candidates[index];
        if (best >= 0 && coins->free[best] && !coins->free[candidate->spot])
            break;
        if (candidate->spot == except || candidate->safety < cutoff * best_safety)
            continue;
        const double score = lookahead_score(analysis, coins, candidate->spot);
        if (score > best_score + margin) {
            best = candidate->spot;
            best_score = score;
            best_safety = candidate->safety;
        }
    }
    return best;
}
