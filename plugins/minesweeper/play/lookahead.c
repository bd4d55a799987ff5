#include "lookahead.h"

#include "outlook.h"

static const double promise_weight = 0.2;
static const double cutoff = 0.88;

struct candidate {
    int32_t spot;
    double ceiling; /* its score if every number were the best of news */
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

/* A number tells most where few of the cells around it are new to the frontier. */
static void draw_up(struct shortlist *list, const struct scene *scene, const struct coins *coins)
{
    const struct survey *survey = &scene->survey;
    double quiet[NEIGHBOURS + 1] = {1}; /* the chance that so many interior cells are clear */
    for (int count = 1; count <= NEIGHBOURS; count++)
        quiet[count] = quiet[count - 1] * (1 - scene->tally.interior_chance);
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
        const double ceiling = (1 - scene_chance(scene, spot)) * coins->relief[spot];
        const double promise =
            ceiling * (1 + promise_weight * quiet[scene->interior_around[spot]]) +
            coins->free[spot];
        offer(list, (struct candidate){spot, ceiling, promise});
    }
}

/* The mean outlook after surviving at `spot`, or any less than `floor` once it must be. 0 for a
 * cell that can show only one number. */
static double mean_outlook(const struct scene *scene, int32_t spot, double floor)
{
    struct supposition supposition;
    if (!scene_ask(scene, spot, &supposition))
        return 0;
    const double safety = 1 - scene_chance(scene, spot);
    double mean = 1;
    int answers = 0;
    for (int answer = 0; answer <= NEIGHBOURS && mean >= floor; answer++) {
        const double share = supposition_weigh(&supposition, answer);
        if (share == 0)
            continue;
        answers++;
        tally_chances(&supposition.tally);
        mean -= share / safety * (1 - outlook_value(&supposition, spot));
    }
    return answers > 1 ? mean : 0;
}

int32_t lookahead_choose(const struct scene *scene, const struct coins *coins, int breadth,
                         int64_t work_limit)
{
    struct scratch *scratch = scene->scratch;
    struct shortlist list = {scratch_take(scratch, breadth + 1, sizeof *list.candidates), 0,
                             breadth};
    draw_up(&list, scene, coins);

    int32_t best = -1;
    double best_score = 0;
    double best_ceiling = 0;
    for (int index = 0; index < list.count && scratch->work < work_limit; index++) {
        const struct candidate *candidate = &list.candidates[index];
        if (best >= 0 && coins->free[best] && !coins->free[candidate->spot])
            break;
        if (candidate->ceiling <= best_score || candidate->ceiling < cutoff * best_ceiling)
            continue;
        const struct scratch_mark mark = scratch->top;
        const double score = candidate->ceiling *
                             mean_outlook(scene, candidate->spot, best_score / candidate->ceiling);
        scratch->top = mark;
        if (score > best_score) {
            best = candidate->spot;
            best_score = score;
            best_ceiling = candidate->ceiling;
        }
    }
    return best;
}
