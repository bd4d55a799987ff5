/* An island that still lacks k cells can only take those that a path with k open cells reaches. */
#include "island.h"

#include "patch.h"

typedef struct Island {
    Rule rule;
    Patch patch;
    int32_t seed, size;
    /* The places of its cells. Those that are not known to be off come first. */
    int32_t *places, place_count, live_count;
    int32_t *costs; /* by place, for explanations */
} Island;

/* A detail is four times a place, plus what was found of it. */
enum {
    OUT_OF_REACH,
    NEEDED,
    TOO_MANY,
    TOO_FEW
};

enum {
    ANY_COST = G_MAXINT32 / 2
};

/* What a walk may enter, and what that costs. */
typedef struct Terrain {
    int32_t off_before; /* it avoids the cells that were off before this position of the trail */
    int32_t on_before;  /* those that were on before this one are free, and all others cost 1 */
} Terrain;

/* Visits the cells within a budget of `start`, the cheapest first, and notes each one's cost.
 * Returns how many cost 1. */
static inline int32_t walk(const Solver *solver, const Patch *patch, int32_t start, int32_t budget,
                           Terrain terrain)
{
    Walker *walker = patch->walker;
    int32_t nearest = 0;
    walker_begin(walker);
    walker_add(walker, start);
    for (int32_t i = 0, cost = 0; i < walker->count; cost++) {
        int32_t dearer = 0;
        for (; i < walker->count; i++) {
            walker->visits[walker->places[i]].distance = cost;
            for (int32_t way = 0; way < 4; way++) {
                const int32_t next = walker->places[i] + patch->steps[way];
                const Literal literal = patch->literals[next];
                if (walker_has_seen(walker, next) ||
                    was_true(solver, negate(literal), terrain.off_before))
                    continue;
                if (was_true(solver, literal, terrain.on_before)) {
                    walker_add(walker, next);
                } else if (cost < budget) {
                    walker->visits[next].stamp = walker->stamp;
                    walker->spare[dearer++] = next;
                }
            }
        }
        nearest = cost == 0 ? dearer : nearest;
        memcpy(walker->places + walker->count, walker->spare, (size_t)dearer * sizeof(int32_t));
        walker->count += dearer;
    }
    return nearest;
}

/* Moves the cells that are off to the back, and returns how many are on. */
static int32_t sort_out(Solver *solver, Island *island)
{
    int32_t on = 0, live = island->live_count;
    for (int32_t i = live - 1; i >= 0; i--) {
        const int32_t place = island->places[i];
        on += is_true(solver, island->patch.literals[place]);
        if (is_false(solver, island->patch.literals[place])) {
            island->places[i] = island->places[--live];
            island->places[live] = place;
        }
    }
    if (live < island->live_count)
        solver_change(solver, &island->live_count, live);
    return on;
}

/* Takes the cells without which the island would fall apart or be too small. */
static void take_needed(Solver *solver, const Island *island)
{
    const Walker *walker = island->patch.walker;
    patch_find_cuts(solver, &island->patch, island->seed);
    for (int32_t i = 1; i < walker->count; i++) {
        const int32_t place = walker->places[i];
        if (walker->visits[place].least_cut_off ||
            walker->count - 1 - walker->visits[place].cut_off < island->size)
            rule_imply(solver, &island->rule, island->patch.literals[place], 4 * place + NEEDED);
    }
}

static bool propagate(Solver *solver, Rule *rule)
{
    Island *island = (Island *)rule;
    const Patch *patch = &island->patch;
    const Walker *walker = patch->walker;
    const int32_t size = island->size;
    if (!is_true(solver, patch->literals[island->seed]))
        return true;
    const int32_t on = sort_out(solver, island), now = solver->trail_count;
    if (size && (on > size || island->live_count < size))
        return rule_imply(solver, rule, NEVER, on > size ? TOO_MANY : TOO_FEW);
    const int32_t exits =
        walk(solver, patch, island->seed, size ? size - on : ANY_COST, (Terrain){now, now});
    for (int32_t i = 0; walker->count < island->live_count && i < island->live_count; i++) {
        const int32_t place = island->places[i];
        if (!walker_has_seen(walker, place) &&
            !rule_imply(solver, rule, negate(patch->literals[place]), 4 * place + OUT_OF_REACH))
            return false;
    }
    if (walker->count == island->live_count && exits > 0 &&
        (exits == 1 || !solver->hasty || solver->learning))
        take_needed(solver, island);
    return true;
}

static int32_t count_on(const Solver *solver, const Island *island, int32_t position)
{
    int32_t on = 0;
    for (int32_t i = 0; i < island->place_count; i++)
        on += was_true(solver, island->patch.literals[island->places[i]], position);
    return on;
}

static void cite_on(Solver *solver, const Island *island, int32_t position)
{
    for (int32_t i = 0; i < island->place_count; i++) {
        if (was_true(solver, island->patch.literals[island->places[i]], position))
            solver_because(solver, island->patch.literals[island->places[i]]);
    }
}

/* Explains that every path to a place is too long, by the off cells that lie on the short ones.
 * The island's own cells count if they were on before `on_before`. False if a path is short. */
static bool explain_distance(Solver *solver, const Island *island, int32_t place, int32_t position,
                             int32_t on_before)
{
    const Patch *patch = &island->patch;
    Walker *walker = patch->walker;
    const int32_t budget = island->size - count_on(solver, island, on_before);
    walk(solver, patch, island->seed, budget, (Terrain){position, on_before});
    if (walker_has_seen(walker, place))
        return false;
    for (int32_t i = 0; i < walker->count; i++)
        island->costs[walker->places[i]] = 1 + walker->visits[walker->places[i]].distance;

    /* The way back ignores all that was decided, and prices the path's first off cell. */
    const int32_t toll = !was_true(solver, patch->literals[place], on_before);
    walk(solver, patch, place, budget - toll, (Terrain){solver->levels.items[0].trail, on_before});
    for (int32_t i = 0; i < walker->count; i++) {
        const int32_t blocker = walker->places[i];
        const int32_t left = budget - toll - walker->visits[blocker].distance;
        bool blocks = false;
        for (int32_t way = 0; way < 4; way++) {
            const int32_t cost = island->costs[blocker + patch->steps[way]];
            blocks |= cost > 0 && cost - 1 <= left;
        }
        if (blocks && was_true(solver, negate(patch->literals[blocker]), position))
            solver_because(solver, negate(patch->literals[blocker]));
    }
    memset(island->costs, 0, (size_t)patch->size * sizeof *island->costs);
    cite_on(solver, island, on_before);
    return true;
}

static void explain(Solver *solver, Rule *rule, int32_t detail, int32_t position)
{
    const Island *island = (Island *)rule;
    const int32_t place = detail / 4, finding = detail % 4;
    solver_because(solver, island->patch.literals[island->seed]);
    if (finding == NEEDED && patch_explain_split(solver, &island->patch, place, position))
        return;
    if (finding == OUT_OF_REACH) {
        walk(solver, &island->patch, island->seed, ANY_COST, (Terrain){position, position});
        if (!walker_has_seen(island->patch.walker, place)) {
            patch_explain_apart(solver, &island->patch, place, island->seed, position);
            return;
        }
    }
    if (finding == TOO_MANY)
        cite_on(solver, island, position);
    else if (finding != OUT_OF_REACH)
        patch_explain_room(solver, &island->patch, island->seed, place, position);
    else if (!explain_distance(solver, island, place, position, solver->levels.items[0].trail))
        explain_distance(solver, island, place, position, position);
}

void island_add(Model *model, gr_list cells, const Literal *literals, int32_t size)
{
    static const RuleKind kind = {
        .propagate = propagate, .explain = explain, .slow = true, .looks_far = true};
    Solver *solver = model->solver;
    Island *island = solver_add_rule(solver, &kind, sizeof *island);
    island->patch = patch_new(model, cells, literals);
    island->size = size;
    island->place_count = island->live_count = cells.count;
    island->places = ALLOCATE(model->workspace, int32_t, cells.count);
    island->costs = ALLOCATE_ZEROS(model->workspace, int32_t, island->patch.size);
    for (int32_t i = 0; i < cells.count; i++) {
        island->places[i] = patch_place(&island->patch, model->puzzle, cells.items[i]);
        solver_watch(solver, literals[i], &island->rule);
        solver_watch(solver, negate(literals[i]), &island->rule);
    }
    island->seed = island->places[0];
}
