/* Finding the best order is NP-hard (it is the web's path-width). The frontier of a real game is a
 * ribbon, and one greedy walk from its end does well. Where that walk turns out wide, as among
 * scattered numbers, more walks are tried from other starts and by other rules, for as long as
 * they cost much less than the counting is likely to. */
#include "route.h"

enum {
    NARROW = 7,         /* live clues, up to which the first walk is taken unseen */
    MOST_WALKS = 300,   /* for one region */
    STEPS_A_GROUP = 60, /* the price of a walk */
};

/* Which live clue a walk completes next. */
enum rule {
    FEWEST_GROUPS,
    FEWEST_WOKEN,
    OLDEST,
    RULE_COUNT
};

struct clue_state {
    int32_t seen_in; /* the last walk to reach it; the rest is valid for that walk only */
    int16_t groups_left, cells_left;
};

struct walker {
    const struct web *web;
    struct scratch *scratch;
    struct clue_state *clues;
    int32_t *placed_in; /* for each group, the last walk to place it */
    int32_t *live, live_count;
    int32_t walk; /* counts from 1 */
};

/* Lists the clues of a region, nearest to `start` first. Returns their number. */
static int32_t flood(struct walker *walker, int32_t start, int32_t *region)
{
    const int32_t walk = ++walker->walk;
    int32_t count = 0;
    region[count++] = start;
    walker->clues[start].seen_in = walk;
    for (int32_t next = 0; next < count; next++) {
        const struct knot *knot = &walker->web->knots[region[next]];
        for (int member = 0; member < knot->group_count; member++) {
            if (walker->placed_in[knot->groups[member]] == walk)
                continue;
            walker->placed_in[knot->groups[member]] = walk;
            const struct group *group = &walker->web->groups[knot->groups[member]];
            for (int link = 0; link < group->clue_count; link++) {
                struct clue_state *state = &walker->clues[group->clues[link]];
                region[count] = group->clues[link];
                count += state->seen_in != walk;
                state->seen_in = walk;
            }
        }
    }
    return count;
}

static void wake(struct walker *walker, int32_t clue)
{
    walker->clues[clue] = (struct clue_state){
        .seen_in = walker->walk,
        .groups_left = (int16_t)walker->web->knots[clue].group_count,
        .cells_left = walker->web->frontier->clues[clue].size,
    };
    walker->live[walker->live_count++] = clue;
}

static void place(struct walker *walker, int32_t index)
{
    const struct group *group = &walker->web->groups[index];
    walker->placed_in[index] = walker->walk;
    for (int link = 0; link < group->clue_count; link++) {
        struct clue_state *state = &walker->clues[group->clues[link]];
        if (state->seen_in != walker->walk)
            wake(walker, group->clues[link]);
        state->groups_left--;
        state->cells_left = (int16_t)(state->cells_left - group->size);
    }
}

/* How many clues would become live if this one were completed, with slight double counting. */
static int woken_by(const struct walker *walker, int32_t clue)
{
    const struct knot *knot = &walker->web->knots[clue];
    int woken = 0;
    int32_t last = -1;
    for (int member = 0; member < knot->group_count; member++) {
        const struct group *group = &walker->web->groups[knot->groups[member]];
        for (int link = 0; link < group->clue_count; link++) {
            if (walker->clues[group->clues[link]].seen_in == walker->walk)
                continue;
            woken += group->clues[link] != last;
            last = group->clues[link];
        }
    }
    return woken;
}

/* Drops the completed clues from the live ones, and returns the next to complete, or -1. */
static int32_t next_clue(struct walker *walker, enum rule rule)
{
    int32_t best = -1;
    int best_cost = INT32_MAX;
    int32_t kept = 0;
    for (int32_t index = 0; index < walker->live_count; index++) {
        const int32_t clue = walker->live[index];
        const int left = walker->clues[clue].groups_left;
        walker->live[kept] = clue;
        kept += left != 0;
        int cost = rule == FEWEST_GROUPS ? left : rule == OLDEST ? 0 : woken_by(walker, clue);
        cost = left != 0 ? cost : INT32_MAX;
        best = cost < best_cost ? clue : best;
        best_cost = cost < best_cost ? cost : best_cost;
    }
    walker->live_count = kept;
    return best;
}

/* A guess at the number of states: the product of the needs that each live clue may have left,
 * damped because clues that overlap are not independent. */
static double likely_states(const struct walker *walker)
{
    double states = 1;
    for (int32_t index = 0; index < walker->live_count && states < 1e100; index++) {
        const struct clue *clue = &walker->web->frontier->clues[walker->live[index]];
        const int left = walker->clues[walker->live[index]].cells_left;
        const int most = clue->need < left ? clue->need : left;
        const int least = clue->need - (clue->size - left);
        states *= 1 + 0.75 * (most - (least > 0 ? least : 0));
    }
    return states;
}

struct walk {
    int32_t length, width;
    double cost;
};

/* Orders the region of `start`. Only with `priced` is the cost worked out. */
static inline struct walk walk_from(struct walker *walker, int32_t start, enum rule rule,
                                    bool priced, int32_t *order)
{
    struct walk walk = {0};
    walker->walk++;
    walker->live_count = 0;
    wake(walker, start);
    for (int32_t clue = start; clue >= 0; clue = next_clue(walker, rule)) {
        const struct knot *knot = &walker->web->knots[clue];
        for (int member = 0; member < knot->group_count; member++) {
            if (walker->placed_in[knot->groups[member]] == walker->walk)
                continue;
            place(walker, knot->groups[member]);
            order[walk.length++] = knot->groups[member];
            if (priced)
                walk.cost += likely_states(walker);
        }
        walk.width = walker->live_count > walk.width ? walker->live_count : walk.width;
        scratch_spend(walker->scratch, (int64_t)walker->live_count * (priced ? STEPS_A_GROUP : 4));
    }
    return walk;
}

static void improve(struct walker *walker, const int32_t *region, int32_t clue_count,
                    int32_t *order)
{
    struct walk best = walk_from(walker, region[clue_count - 1], FEWEST_GROUPS, true, order);
    const struct scratch_mark mark = walker->scratch->top;
    int32_t *trial = scratch_take(walker->scratch, best.length, sizeof *trial);
    const int64_t work_before = walker->scratch->work;

    for (int tries = 1; tries < MOST_WALKS && tries < clue_count * RULE_COUNT; tries++) {
        const int64_t spent = walker->scratch->work - work_before;
        if ((double)spent > 8 * best.cost || spent > ODDS_WORK_LIMIT / 16)
            break;
        /* A large prime stride spreads the starts over the region. */
        const int64_t back = (int64_t)(tries / RULE_COUNT) * 1000003 % clue_count;
        const struct walk walk = walk_from(walker, region[clue_count - 1 - back],
                                           (enum rule)(tries % RULE_COUNT), true, trial);
        if (walk.cost < best.cost) {
            best = walk;
            memcpy(order, trial, (size_t)walk.length * sizeof *order);
        }
    }
    walker->scratch->top = mark;
}

void route_find(struct route *route, struct scratch *scratch, const struct web *web)
{
    const int32_t clue_count = web->frontier->clue_count;
    route->groups = scratch_take(scratch, web->group_count, sizeof(int32_t));
    route->starts = scratch_take(scratch, clue_count + 1, sizeof(int32_t));
    route->starts[0] = 0;
    route->region_count = 0;

    const struct scratch_mark mark = scratch->top;
    int32_t *region = scratch_take(scratch, clue_count + 1, sizeof *region);
    struct walker walker = {.web = web, .scratch = scratch};
    walker.clues = scratch_take_filled(scratch, clue_count, sizeof *walker.clues, 0);
    walker.placed_in = scratch_take_filled(scratch, web->group_count, sizeof(int32_t), 0);
    walker.live = scratch_take(scratch, clue_count, sizeof(int32_t));

    for (int32_t clue = 0; clue < clue_count; clue++) {
        if (walker.clues[clue].seen_in != 0)
            continue;
        const int32_t start = route->starts[route->region_count];
        const int32_t size = flood(&walker, clue, region);
        const struct walk walk =
            walk_from(&walker, region[size - 1], FEWEST_GROUPS, false, route->groups + start);
        if (walk.width > NARROW)
            improve(&walker, region, size, route->groups + start);
        route->starts[++route->region_count] = start + walk.length;
    }
    scratch->top = mark;
}
