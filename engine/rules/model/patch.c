#include "patch.h"

/* What is added to a walk's stamp. */
enum {
    INSIDE,
    HEMMING, /* off, and beside a cell that is inside */
    OUTSIDE,
    STAMPS
};

/* A region this small seldom has a hole, so all the cells around it are cited. */
enum {
    SMALL_REGION = 16
};

static Walker *share_walker(Model *model)
{
    if (!model->walker) {
        const int32_t capacity = (model->puzzle->rows + 2) * (model->puzzle->columns + 2);
        model->walker = ALLOCATE(model->workspace, Walker, 1);
        *model->walker = (Walker){.visits = ALLOCATE_ZEROS(model->workspace, Visit, capacity),
                                  .places = ALLOCATE(model->workspace, int32_t, capacity),
                                  .spare = ALLOCATE(model->workspace, int32_t, capacity),
                                  .capacity = capacity};
    }
    return model->walker;
}

Patch patch_new(Model *model, gr_list cells, const Literal *literals)
{
    const gr_puzzle *puzzle = model->puzzle;
    int32_t top = puzzle->rows, left = puzzle->columns, bottom = 0, right = 0;
    for (int32_t i = 0; i < cells.count; i++) {
        REQUIRE(model, cells.items[i] >= 0 && cells.items[i] < puzzle->cells,
                "have a region with a cell that is not on the board");
        const int32_t row = cells.items[i] / puzzle->columns;
        const int32_t column = cells.items[i] % puzzle->columns;
        top = MIN(top, row);
        bottom = MAX(bottom, row);
        left = MIN(left, column);
        right = MAX(right, column);
    }
    const int32_t width = right - left + 3;
    Patch patch = {.size = (bottom - top + 3) * width,
                   .steps = {-width, 1, width, -1},
                   .top = top - 1,
                   .left = left - 1,
                   .walker = share_walker(model)};
    patch.literals = ALLOCATE(model->workspace, Literal, patch.size);
    for (int32_t place = 0; place < patch.size; place++)
        patch.literals[place] = NEVER;
    for (int32_t i = 0; i < cells.count; i++)
        patch.literals[patch_place(&patch, puzzle, cells.items[i])] = literals[i];
    return patch;
}

int32_t walker_begin(Walker *walker)
{
    if (walker->stamp > G_MAXINT32 - 2 * STAMPS) {
        memset(walker->visits, 0, (size_t)walker->capacity * sizeof *walker->visits);
        walker->stamp = 0;
    }
    walker->count = 0;
    return walker->stamp += STAMPS;
}

bool patch_spread(const Solver *solver, const Patch *patch, int32_t most)
{
    Walker *walker = patch->walker;
    const int32_t stamp = walker->stamp;
    int32_t count = walker->count;
    for (int32_t i = 0; i < count && count <= most; i++) {
        for (int32_t way = 0; way < 4; way++) {
            const int32_t next = walker->places[i] + patch->steps[way];
            if (walker->visits[next].stamp < stamp && !is_false(solver, patch->literals[next])) {
                walker->visits[next].stamp = stamp;
                walker->places[count++] = next;
            }
        }
    }
    walker->count = count;
    return count <= most;
}

bool patch_flood(const Solver *solver, const Patch *patch, int32_t root, int32_t most)
{
    walker_begin(patch->walker);
    walker_add(patch->walker, root);
    return patch_spread(solver, patch, most);
}

static void enter(const Solver *solver, const Patch *patch, int32_t place)
{
    Walker *walker = patch->walker;
    walker->visits[place] = (Visit){.distance = walker->count,
                                    .lowest = walker->count,
                                    .size = 1,
                                    .has_on = is_true(solver, patch->literals[place])};
    walker_add(walker, place);
}

/* Hopcroft and Tarjan's search for the cut vertices of a graph. */
void patch_find_cuts(const Solver *solver, const Patch *patch, int32_t root)
{
    Walker *walker = patch->walker;
    int32_t *path = walker->spare;
    walker_begin(walker);
    enter(solver, patch, path[0] = root);
    for (int32_t depth = 0; depth >= 0;) {
        Visit *visit = &walker->visits[path[depth]];
        if (visit->next_way < 4) {
            const int32_t next = path[depth] + patch->steps[visit->next_way++];
            if (walker_has_seen(walker, next))
                visit->lowest = MIN(visit->lowest, walker->visits[next].distance);
            else if (!is_false(solver, patch->literals[next]))
                enter(solver, patch, path[++depth] = next);
        } else if (--depth >= 0) {
            Visit *parent = &walker->visits[path[depth]];
            parent->lowest = MIN(parent->lowest, visit->lowest);
            parent->size += visit->size;
            parent->has_on |= visit->has_on;
            if (visit->lowest >= parent->distance) {
                parent->cut_off += visit->size;
                if (visit->has_on &&
                    (!parent->least_cut_off || visit->size < parent->least_cut_off))
                    parent->least_cut_off = visit->size;
            }
        }
    }
}

/* Stamps the region around a place as INSIDE, and the cells around that as HEMMING. Returns how
 * many of those there are, which `spare` lists. */
static int32_t enclose(const Solver *solver, const Patch *patch, int32_t place, int32_t shut,
                       int32_t position)
{
    Walker *walker = patch->walker;
    const int32_t stamp = walker_begin(walker);
    int32_t hemming = 0;
    walker->visits[shut].stamp = stamp + OUTSIDE;
    walker_add(walker, place);
    for (int32_t i = 0; i < walker->count; i++) {
        for (int32_t way = 0; way < 4; way++) {
            const int32_t next = walker->places[i] + patch->steps[way];
            if (walker_has_seen(walker, next))
                continue;
            if (was_true(solver, negate(patch->literals[next]), position)) {
                walker->visits[next].stamp = stamp + HEMMING;
                walker->spare[hemming++] = next;
            } else {
                walker_add(walker, next);
            }
        }
    }
    return hemming;
}

/* The cell that has been on for longest, of those that the latest walk has not seen; or 0. */
static int32_t find_oldest_on(const Solver *solver, const Patch *patch, int32_t position)
{
    int32_t oldest = 0;
    for (int32_t place = 0; place < patch->size; place++) {
        const Literal literal = patch->literals[place];
        if (was_true(solver, literal, position) && !walker_has_seen(patch->walker, place)) {
            oldest = place;
            position = position_of(solver, literal);
        }
    }
    return oldest;
}

/* Cites a cell that is on, and of the cells that hem in the enclosed region those that face it. */
static void cite_wall(Solver *solver, const Patch *patch, int32_t root)
{
    Walker *walker = patch->walker;
    const int32_t first_decision = solver->levels.items[0].trail;
    solver_because(solver, patch->literals[root]);
    walker->count = 0;
    walker_add(walker, root);
    for (int32_t i = 0; i < walker->count; i++) {
        for (int32_t way = 0; way < 4; way++) {
            const int32_t next = walker->places[i] + patch->steps[way];
            const Literal off = negate(patch->literals[next]);
            if (walker->visits[next].stamp == walker->stamp + HEMMING) {
                walker->visits[next].stamp = walker->stamp + OUTSIDE;
                solver_because(solver, off);
            } else if (!walker_has_seen(walker, next) && !was_true(solver, off, first_decision)) {
                walker_add(walker, next);
            }
        }
    }
}

void patch_explain_apart(Solver *solver, const Patch *patch, int32_t place, int32_t root,
                         int32_t position)
{
    const Walker *walker = patch->walker;
    const int32_t hemming = enclose(solver, patch, place, 0, position);
    if (walker->count > SMALL_REGION) {
        cite_wall(solver, patch, root);
        return;
    }
    solver_because(solver, patch->literals[root]);
    for (int32_t i = 0; i < hemming; i++)
        solver_because(solver, negate(patch->literals[walker->spare[i]]));
}

bool patch_explain_split(Solver *solver, const Patch *patch, int32_t shut, int32_t position)
{
    walker_begin(patch->walker);
    const int32_t root = find_oldest_on(solver, patch, position);
    enclose(solver, patch, root, shut, position);
    const int32_t stray = find_oldest_on(solver, patch, position);
    if (stray) {
        solver_because(solver, patch->literals[root]);
        cite_wall(solver, patch, stray);
    }
    return stray != 0;
}

void patch_explain_room(Solver *solver, const Patch *patch, int32_t place, int32_t shut,
                        int32_t position)
{
    for (int32_t i = enclose(solver, patch, place, shut, position) - 1; i >= 0; i--)
        solver_because(solver, negate(patch->literals[patch->walker->spare[i]]));
}
