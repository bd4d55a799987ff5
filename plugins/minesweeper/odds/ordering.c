/* Finding the best order is NP-hard (it is the path-width of the clues' graph). The frontier of a
 * real game is a narrow strip, and one greedy walk from its end does well. Where that walk turns
 * out wide, as among scattered numbers, more walks are tried from other starts and by other rules,
 * for as long as they cost much less than the counting is likely to. */
#include "ordering.h"

enum {
    NARROW = 7,         /* live clues, up to which the first walk is good enough */
    MOST_WALKS = 300,   /* for one region */
    STEPS_A_GROUP = 60, /* what a walk counts towards the limit */
};

/* Which live clue a walk completes next. */
typedef enum Rule {
    FEWEST_GROUPS,
    FEWEST_MADE_LIVE,
    OLDEST,
    RULE_COUNT
} Rule;

typedef struct ClueProgress {
    int32_t seen_in; /* the last walk to reach it; the rest is valid for that walk only */
    int16_t groups_left, cells_left;
} ClueProgress;

typedef struct Walker {
    const Grouping *grouping;
    Arena *arena;
    ClueProgress *clues;
    int32_t *placed_in; /* for each group, the last walk to place it */
    int32_t *live, live_count;
    int32_t walk; /* counts from 1 */
} Walker;

/* Lists the clues of a region, nearest to `start` first. Returns their number. */
static int32_t flood(Walker *walker, int32_t start, int32_t *region)
{
    const int32_t walk = ++walker->walk;
    int32_t count = 0;
    region[count++] = start;
    walker->clues[start].seen_in = walk;
    for (int32_t next = 0; next < count; next++) {
        const ClueGroups *own = &walker->grouping->clue_groups[region[next]];
        for (int member = 0; member < own->group_count; member++) {
            if (walker->placed_in[own->groups[member]] == walk)
                continue;
            walker->placed_in[own->groups[member]] = walk;
            const Group *group = &walker->grouping->groups[own->groups[member]];
            for (int link = 0; link < group->clue_count; link++) {
                ClueProgress *progress = &walker->clues[group->clues[link]];
                region[count] = group->clues[link];
                count += progress->seen_in != walk;
                progress->seen_in = walk;
            }
        }
    }
    return count;
}

static void make_live(Walker *walker, int32_t clue)
{
    walker->clues[clue] = (ClueProgress){
        .seen_in = walker->walk,
        .groups_left = (int16_t)walker->grouping->clue_groups[clue].group_count,
        .cells_left = walker->grouping->frontier->clues[clue].size,
    };
    walker->live[walker->live_count++] = clue;
}

static void place(Walker *walker, int32_t index)
{
    const Group *group = &walker->grouping->groups[index];
    walker->placed_in[index] = walker->walk;
    for (int link = 0; link < group->clue_count; link++) {
        ClueProgress *progress = &walker->clues[group->clues[link]];
        if (progress->seen_in != walker->walk)
            make_live(walker, group->clues[link]);
        progress->groups_left--;
        progress->cells_left = (int16_t)(progress->cells_left - group->size);
    }
}

/* How many clues would become live if this one were completed, with slight double counting. */
static int made_live_by(const Walker *walker, int32_t clue)
{
    const ClueGroups *own = &walker->grouping->clue_groups[clue];
    int made_live = 0;
    int32_t last = -1;
    for (int member = 0; member < own->group_count; member++) {
        const Group *group = &walker->grouping->groups[own->groups[member]];
        for (int link = 0; link < group->clue_count; link++) {
            if (walker->clues[group->clues[link]].seen_in == walker->walk)
                continue;
            made_live += group->clues[link] != last;
            last = group->clues[link];
        }
    }
    return made_live;
}

/* Drops the completed clues from the live ones, and returns the next to complete, or -1. */
static int32_t next_clue(Walker *walker, Rule rule)
{
    int32_t best = -1;
    int best_cost = INT32_MAX;
    int32_t kept = 0;
    for (int32_t index = 0; index < walker->live_count; index++) {
        const int32_t clue = walker->live[index];
        const int left = walker->clues[clue].groups_left;
        walker->live[kept] = clue;
        kept += left != 0;
        int cost = rule == FEWEST_GROUPS ? left : rule == OLDEST ? 0 : made_live_by(walker, clue);
        cost = left != 0 ? cost : INT32_MAX;
        best = cost < best_cost ? clue : best;
        best_cost = cost < best_cost ? cost : best_cost;
    }
    walker->live_count = kept;
    return best;
}

/* A guess at the number of nodes: the product of the needs that each live clue may have left,
 * damped because clues that overlap are not independent. */
static double likely_nodes(const Walker *walker)
{
    double nodes = 1;
    for (int32_t index = 0; index < walker->live_count && nodes < 1e100; index++) {
        const Clue *clue = &walker->grouping->frontier->clues[walker->live[index]];
        const int left = walker->clues[walker->live[index]].cells_left;
        const int most = clue->need < left ? clue->need : left;
        const int least = clue->need - (clue->size - left);
        nodes *= 1 + 0.75 * (most - (least > 0 ? least : 0));
    }
    return nodes;
}

typedef struct Walk {
    int32_t length, width;
    double cost;
} Walk;

/* Orders the region of `start`. Only with `priced` is the cost worked out. */
static inline Walk walk_from(Walker *walker, int32_t start, Rule rule, bool priced, int32_t *order)
{
    Walk walk = {0};
    walker->walk++;
    walker->live_count = 0;
    make_live(walker, start);
    for (int32_t clue = start; clue >= 0; clue = next_clue(walker, rule)) {
        const ClueGroups *own = &walker->grouping->clue_groups[clue];
        for (int member = 0; member < own->group_count; member++) {
            if (walker->placed_in[own->groups[member]] == walker->walk)
                continue;
            place(walker, own->groups[member]);
            order[walk.length++] = own->groups[member];
            if (priced)
                walk.cost += likely_nodes(walker);
        }
        walk.width = walker->live_count > walk.width ? walker->live_count : walk.width;
        arena_spend(walker->arena, (int64_t)walker->live_count * (priced ? STEPS_A_GROUP : 4));
    }
    return walk;
}

static void improve(Walker *walker, const int32_t *region, int32_t clue_count, int32_t *order)
{
    Walk best = walk_from(walker, region[clue_count - 1], FEWEST_GROUPS, true, order);
    const ArenaMark mark = walker->arena->top;
    int32_t *trial = arena_take(walker->arena, best.length, sizeof *trial);
    const int64_t steps_before = walker->arena->steps;

    for (int tries = 1; tries < MOST_WALKS && tries < clue_count * RULE_COUNT; tries++) {
        const int64_t spent = walker->arena->steps - steps_before;
        if ((double)spent > 8 * best.cost || spent > ODDS_STEP_LIMIT / 16)
            break;
        /* A large prime stride spreads the starts over the region. */
        const int64_t back = (int64_t)(tries / RULE_COUNT) * 1000003 % clue_count;
        const Walk walk = walk_from(walker, region[clue_count - 1 - back],
                                    (Rule)(tries % RULE_COUNT), true, trial);
        if (walk.cost < best.cost) {
            best = walk;
            memcpy(order, trial, (size_t)walk.length * sizeof *order);
        }
    }
    walker->arena->top = mark;
}

void ordering_find(Ordering *ordering, Arena *arena, const Grouping *grouping)
{
    const int32_t clue_count = grouping->frontier->clue_count;
    ordering->groups = arena_take(arena, grouping->group_count, sizeof(int32_t));
    ordering->starts = arena_take(arena, clue_count + 1, sizeof(int32_t));
    ordering->starts[0] = 0;
    ordering->region_count = 0;

    const ArenaMark mark = arena->top;
    int32_t *region = arena_take(arena, clue_count + 1, sizeof *region);
    Walker walker = {.grouping = grouping, .arena = arena};
    walker.clues = arena_take_filled(arena, clue_count, sizeof *walker.clues, 0);
    walker.placed_in = arena_take_filled(arena, grouping->group_count, sizeof(int32_t), 0);
    walker.live = arena_take(arena, clue_count, sizeof(int32_t));

    for (int32_t clue = 0; clue < clue_count; clue++) {
        if (walker.clues[clue].seen_in != 0)
            continue;
        const int32_t start = ordering->starts[ordering->region_count];
        const int32_t size = flood(&walker, clue, region);
        const Walk walk =
            walk_from(&walker, region[size - 1], FEWEST_GROUPS, false, ordering->groups + start);
        if (walk.width > NARROW)
            improve(&walker, region, size, ordering->groups + start);
        ordering->starts[++ordering->region_count] = start + walk.length;
    }
    arena->top = mark;
}
