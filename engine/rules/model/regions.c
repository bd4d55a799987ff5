/* The cells that are on form regions of one size. */
#include "patch.h"
#include "rules.h"

typedef struct Regions {
    Rule rule;
    Literal guard;
    Patch patch;
    int32_t size;
    bool *done; /* by place, during one propagation */
} Regions;

/* Visits the cells that are on around a place. Returns how many open cells touch them, and lists
 * those in `spare`. */
static int32_t find_piece(const Solver *solver, const Regions *regions, int32_t place)
{
    const Patch *patch = &regions->patch;
    Walker *walker = patch->walker;
    int32_t exits = 0;
    walker_begin(walker);
    walker_add(walker, place);
    for (int32_t i = 0; i < walker->count; i++) {
        regions->done[walker->places[i]] = true;
        for (int32_t way = 0; way < 4; way++) {
            const int32_t next = walker->places[i] + patch->steps[way];
            if (walker_has_seen(walker, next) || is_false(solver, patch->literals[next]))
                continue;
            walker_add(walker, next);
            if (is_open(solver, patch->literals[next]))
                walker->spare[exits++] = walker->places[--walker->count];
        }
    }
    return exits;
}

/* Explains by the piece that was just found. */
static Source cite_piece(Solver *solver, const Regions *regions)
{
    const Walker *walker = regions->patch.walker;
    const Source cause = solver_begin_explanation(solver);
    solver_because(solver, regions->guard);
    for (int32_t i = 0; i < walker->count; i++)
        solver_because(solver, regions->patch.literals[walker->places[i]]);
    return cause;
}

/* Explains why a place cannot be on, or not unless `way_out` is: there is too little room. */
static Source cite_room(Solver *solver, const Regions *regions, int32_t place, int32_t way_out)
{
    const Source cause = solver_begin_explanation(solver);
    solver_because(solver, regions->guard);
    if (way_out)
        solver_because(solver, regions->patch.literals[place]);
    if (solver_wants_causes(solver))
        patch_explain_room(solver, &regions->patch, place, way_out, solver->trail_count);
    return cause;
}

static bool complete_pieces(Solver *solver, const Regions *regions)
{
    const Literal *literals = regions->patch.literals;
    const Walker *walker = regions->patch.walker;
    memset(regions->done, 0, (size_t)regions->patch.size);
    for (int32_t place = 0; place < regions->patch.size; place++) {
        if (regions->done[place] || !is_true(solver, literals[place]))
            continue;
        const int32_t exits = find_piece(solver, regions, place);
        if (walker->count > regions->size)
            return solver_imply(solver, NEVER, cite_piece(solver, regions));
        if (walker->count == regions->size && exits > 0) {
            const Source cause = cite_piece(solver, regions);
            for (int32_t i = 0; i < exits; i++) {
                if (!solver_imply(solver, negate(literals[walker->spare[i]]), cause))
                    return false;
            }
        } else if (walker->count < regions->size && exits == 1) {
            const int32_t way_out = walker->spare[0];
            solver_imply(solver, literals[way_out], cite_room(solver, regions, place, way_out));
        }
    }
    return true;
}

static bool empty_small_rooms(Solver *solver, const Regions *regions)
{
    const Literal *literals = regions->patch.literals;
    const Walker *walker = regions->patch.walker;
    memset(regions->done, 0, (size_t)regions->patch.size);
    for (int32_t place = 0; place < regions->patch.size; place++) {
        if (regions->done[place] || is_false(solver, literals[place]))
            continue;
        patch_flood(solver, &regions->patch, place, regions->patch.size);
        const bool small = walker->count < regions->size;
        const Source cause = small ? cite_room(solver, regions, place, 0) : (Source){0};
        for (int32_t i = 0; i < walker->count; i++) {
            regions->done[walker->places[i]] = true;
            if (small && !solver_imply(solver, negate(literals[walker->places[i]]), cause))
                return false;
        }
    }
    return true;
}

static bool propagate(Solver *solver, Rule *rule)
{
    const Regions *regions = (Regions *)rule;
    return !is_true(solver, regions->guard) ||
           (complete_pieces(solver, regions) && empty_small_rooms(solver, regions));
}

void rule_regions(gr_model *shared, gr_list literals, int32_t size)
{
    static const RuleKind kind = {.propagate = propagate, .slow = true};
    Model *model = model_for_rule(shared);
    REQUIRE(model, literals.count == model->puzzle->cells,
            "do not give gr_regions a literal for each cell");
    Regions *regions = solver_add_rule(model->solver, &kind, sizeof *regions);
    const Literal *taken = model_take_literals(model, literals);
    regions->patch = patch_new(model, gr_all_cells(shared), taken);
    regions->guard = model_guard(model);
    regions->size = size;
    regions->done = ALLOCATE(model->workspace, bool, regions->patch.size);
    solver_watch(model->solver, regions->guard, &regions->rule);
    for (int32_t cell = 0; cell < literals.count; cell++) {
        solver_watch(model->solver, taken[cell], &regions->rule);
        solver_watch(model->solver, negate(taken[cell]), &regions->rule);
    }
}
