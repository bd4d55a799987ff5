#include "lookahead.h"

#include "outlook.h"

#include <math.h>

/* For the shortlist. */
static const double zero_promise = 0.2, clue_promise = 0.008;
static const double cutoff = 0.89; /* of the best cell's safety, below which no other is tried */

/* For the score. They were fitted together with the outlook's. */
static const double relief_weight = 0.620, information_weight = 0.0217;

/* A cell must win by this much, so that a tie does not hang on how a library rounds log(). */
static const double margin = 1e-9;

struct candidate {
    int32_t spot;
    double safety;  /* with the relief of coins */
    double promise; /* a cheap guess at its score */
};

struct shortlist {
    struct candidate *candidates; /* the most promising first */
    int count, most;
};

static void offer(struct shortlist *list, struct candidate candidate)
{
    int place = list->count;
    for (; place > 0 && list->candidates[place - 1].promise < candidate.promise; place--)
        list->candidates[place] = list->candidates[place - 1];
    list->candidates[place] = candidate;
    list->count += list->count < list->most;
}

/* A number tells most where few of the cells around it are new to the frontier, and where other
 * numbers overlap it. */
static double promise_of(const struct scene *scene, int32_t spot)
{
    const struct web *web = &scene->tally.web;
    const int32_t cell = scene->survey.cell_at[spot];
    const int clues = cell < 0 ? 0 : web->groups[web->group_of[cell]].clue_count;
    return 1 + clue_promise * clues +
           zero_promise * interior_all_clear(&scene->tally, scene->interior_around[spot]);
}

static void draw_up(struct shortlist *list, const struct scene *scene, const struct coins *coins)
{
    const struct survey *survey = &scene->survey;
    bool inland_seen[NEIGHBOURS + 1] = {false};
    for (int32_t spot = survey->first_spot; spot < survey->end_spot; spot++) {
        if (!scene_is_unknown(scene, spot))
            continue;
        const int count = scene->unknown_around[spot];
        const bool is_inland = scene->interior_around[spot] == count && survey->cell_at[spot] < 0 &&
                               coins->relief[spot] == 1;
        /* Cells far from all clues differ only in how many neighbours they have. */
        if (count == 0 || (is_inland && inland_seen[count]))
            continue;
        inland_seen[count] |= is_inland;
        const double safety = (1 - scene_chance(scene, spot)) * coins->relief[spot];
        const double promise = safety * promise_of(scene, spot) + coins->free[spot];
        offer(list, (struct candidate){spot, safety, promise});
    }
}

/* Estimates the logarithm of the chance to win by opening `spot`, but for a term that all spots
 * share. Minus infinity for a cell that can show only one number. */
static double score_of(const struct scene *scene, const struct coins *coins, int32_t spot)
{
    struct supposition supposition;
    struct outlook outlook;
    if (!scene_ask(scene, spot, &supposition))
        return -HUGE_VAL;
    outlook_begin(&outlook, &supposition, spot);

    const double safety = 1 - scene_chance(scene, spot);
    double score = log(safety) + relief_weight * (coins->relief[spot] - 1);
    int answers = 0;
    for (int answer = 0; answer <= NEIGHBOURS; answer++) {
        const double share = supposition_weigh(&supposition, answer) / safety;
        if (share == 0)
            continue;
        answers++;
        tally_chances(&supposition.tally);
        score += share * (outlook_value(&outlook) - information_weight * log(share));
    }
    return answers > 1 ? score : -HUGE_VAL;
}

int32_t lookahead_choose(const struct scene *scene, const struct coins *coins, int breadth,
                         int64_t work_limit)
{
    struct scratch *scratch = scene->scratch;
    struct shortlist list = {scratch_take(scratch, breadth + 1, sizeof *list.candidates), 0,
                             breadth};
    draw_up(&list, scene, coins);

    int32_t best = -1;
    double best_score = -HUGE_VAL;
    double best_safety = 0;
    for (int index = 0; index < list.count && scratch->work < work_limit; index++) {
        const struct candidate *candidate = &list.candidates[index];
        if (best >= 0 && coins->free[best] && !coins->free[candidate->spot])
            break;
        if (candidate->safety < cutoff * best_safety)
            continue;
        const struct scratch_mark mark = scratch->top;
        const double score = score_of(scene, coins, candidate->spot);
        scratch->top = mark;
        if (score > best_score + margin) {
            best = candidate->spot;
            best_score = score;
            best_safety = candidate->safety;
        }
    }
    return best;
}
