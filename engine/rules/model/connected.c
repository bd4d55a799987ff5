/* The cells that are on form one region.
 *
 * A walk over the board finds the cells that are cut off, but is too slow to repeat after every
 * mark. On a flat board the other cells only fall apart when the cells that are off close a ring,
 * counting corners and the rim. A union-find over those sees that at once, and only then is the
 * board walked.
 */
#include "patch.h"
#include "rules.h"

typedef struct Connected {
    Rule rule;
    Literal guard;
    Patch patch;
    int32_t *sets;   /* by place: NOT_OFF, its parent, or minus the size of the set that it heads */
    int32_t root;    /* a cell that is on and that all others can reach, or 0 */
    int32_t not_off; /* how many cells */
    int32_t ring;    /* where one was closed last, or 0 */
} Connected;

/* No place next to a cell has the number 0. */
enum {
    NOT_OFF = 0
};

enum {
    NEARBY = 20 /* cells */
};

/* A detail is twice a place, plus 1 if the cell is on. */

static int32_t find_set(const int32_t *sets, int32_t place)
{
    while (sets[place] > 0)
        place = sets[place];
    return place;
}

static int32_t join_sets(Solver *solver, int32_t *sets, int32_t one, int32_t other)
{
    const int32_t larger = sets[one] < sets[other] ? one : other, smaller = one + other - larger;
    solver_change(solver, &sets[larger], sets[larger] + sets[smaller]);
    solver_change(solver, &sets[smaller], larger);
    return larger;
}

/* Notes that a cell is off. Does that close a ring around other cells? */
static bool closes_ring(Solver *solver, Connected *connected, int32_t place)
{
    const int32_t *steps = connected->patch.steps;
    int32_t *sets = connected->sets, own = place;
    bool closes = false;
    solver_change(solver, &sets[place], -1);
    solver_change(solver, &connected->not_off, connected->not_off - 1);
    /* Going round the cell, each stretch of off cells starts after a side that is not off. */
    for (int32_t way = 0; way < 4; way++) {
        const int32_t side = place + steps[way], next_side = place + steps[(way + 1) % 4];
        const int32_t corner = side + next_side - place;
        const int32_t start = sets[next_side] != NOT_OFF ? next_side : corner;
        if (sets[side] != NOT_OFF || sets[start] == NOT_OFF)
            continue;
        const int32_t set = find_set(sets, start);
        closes |= set == own;
        own = set == own ? own : join_sets(solver, sets, own, set);
    }
    if (own == place && sets[place] == -1 && sets[place - 1] != NOT_OFF) /* All sides are off. */
        join_sets(solver, sets, place, find_set(sets, place - 1));
    return closes;
}

static bool notice(Solver *solver, Rule *rule, int32_t detail)
{
    Connected *connected = (Connected *)rule;
    const bool matters = detail & 1 ? !connected->root : closes_ring(solver, connected, detail / 2);
    if (matters && !(detail & 1))
        connected->ring = detail / 2;
    if (matters || !solver->hasty)
        solver_wake(solver, rule);
    return true;
}

/* Most rings shut in a few cells. If one of those is on, that is a conflict, and the rest of the
 * board need not be walked. Returns its place, or 0. */
static int32_t find_shut_in(const Solver *solver, const Connected *connected)
{
    const Patch *patch = &connected->patch;
    const Walker *walker = patch->walker;
    for (int32_t way = 0; connected->ring && way < 4; way++) {
        const int32_t start = connected->ring + patch->steps[way];
        if (is_true(solver, patch->literals[start]) &&
            patch_flood(solver, patch, start, MIN(NEARBY, solver->sight)) &&
            !walker_has_seen(walker, connected->root))
            return start;
    }
    return 0;
}

static bool propagate(Solver *solver, Rule *rule)
{
    Connected *connected = (Connected *)rule;
    const Patch *patch = &connected->patch;
    if (!is_true(solver, connected->guard))
        return true;
    for (int32_t place = 0; place < patch->size && !connected->root; place++) {
        if (is_true(solver, patch->literals[place]))
            solver_change(solver, &connected->root, place);
    }
    if (!connected->root)
        return true;
    const int32_t shut_in = solver->hasty ? find_shut_in(solver, connected) : 0;
    if (shut_in)
        return rule_imply(solver, rule, negate(patch->literals[shut_in]), 2 * shut_in);
    if (solver->hasty)
        patch_flood(solver, patch, connected->root, patch->size);
    else
        patch_find_cuts(solver, patch, connected->root);
    const Walker *walker = patch->walker;
    const int32_t apart = connected->not_off - walker->count;
    for (int32_t place = 0;
         apart && MIN(apart, walker->count) <= solver->sight && place < patch->size; place++) {
        if (!walker_has_seen(walker, place) &&
            !rule_imply(solver, rule, negate(patch->literals[place]), 2 * place))
            return false;
    }
    for (int32_t i = 0; !solver->hasty && i < walker->count; i++) {
        const int32_t place = walker->places[i];
        const Visit *visit = &walker->visits[place];
        const int32_t with_root = i ? walker->count - 1 - visit->cut_off : 0;
        if (visit->least_cut_off && MIN(visit->least_cut_off, with_root) <= solver->sight)
            rule_imply(solver, rule, patch->literals[place], 2 * place + 1);
    }
    return true;
}

static void explain(Solver *solver, Rule *rule, int32_t detail, int32_t position)
{
    const Connected *connected = (Connected *)rule;
    solver_because(solver, connected->guard);
    if (detail & 1)
        patch_explain_split(solver, &connected->patch, detail / 2, position);
    else
        patch_explain_apart(solver, &connected->patch, detail / 2, connected->root, position);
}

void rule_connected(gr_model *shared, gr_list cells, gr_list literals)
{
    static const RuleKind kind = {.propagate = propagate,
                                  .notice = notice,
                                  .explain = explain,
                                  .slow = true,
                                  .looks_far = true};
    Model *model = model_for_rule(shared);
    Solver *solver = model->solver;
    REQUIRE(model, cells.count == literals.count, "give gr_connected lists of different lengths");
    if (cells.count <= 0)
        return;
    Connected *connected = solver_add_rule(solver, &kind, sizeof *connected);
    const Patch patch = patch_new(model, cells, model_take_literals(model, literals));
    connected->patch = patch;
    connected->guard = model_guard(model);
    connected->sets = ALLOCATE_ZEROS(model->workspace, int32_t, patch.size);
    solver_watch(solver, connected->guard, &connected->rule);

    const int32_t width = patch.steps[GR_SOUTH], rim = patch.size - 1;
    for (int32_t place = 0; place < patch.size; place++) {
        const int32_t column = place % width;
        if (place < width || place >= patch.size - width || column == 0 || column == width - 1) {
            connected->sets[place] = place == rim ? -patch.size : rim;
        } else {
            connected->not_off++;
            solver_notice(solver, negate(patch.literals[place]), &connected->rule, 2 * place);
            solver_notice(solver, patch.literals[place], &connected->rule, 2 * place + 1);
        }
    }
}
