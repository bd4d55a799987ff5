/* Regions that each hold one seed. Every island gets an atom for each cell that it could reach, and
 * clauses tie those to the land and keep the islands apart. island.c sees to each island's shape.
 */
#include "island.h"
#include "patch.h"
#include "rules.h"

typedef struct Islands {
    Model *model;
    const int32_t *sizes;
    const Literal *land;
    int32_t (*beside)[4]; /* by cell and way */
    int32_t *near_seed;   /* by cell: the seed in or beside it, or one of the two values below */
    Numbers *owners;      /* by cell: "it is not land", and then "this island has it" for each */

    /* Of the island that is being added: */
    gr_list cells;
    Literal *literals; /* in the order of `cells` */
    Literal *has;      /* by cell */
} Islands;

enum {
    NO_SEED = -1,
    TWO_SEEDS = -2
};

static void note_seed(Islands *islands, int32_t cell, int32_t seed)
{
    if (cell != GR_NOWHERE)
        islands->near_seed[cell] = islands->near_seed[cell] == NO_SEED ? seed : TWO_SEEDS;
}

static void add_cell(Islands *islands, int32_t cell, Literal literal)
{
    islands->literals[islands->cells.count] = islands->has[cell] = literal;
    gr_add(&islands->cells, cell);
    VECTOR_PUSH(islands->model->workspace, islands->owners[cell], literal);
}

/* Lists the cells that an island of at most `size` cells could have. */
static void find_cells(Islands *islands, int32_t seed, int32_t size)
{
    islands->cells.count = 0;
    add_cell(islands, seed, clues_literal_of_cell(islands->model, seed));
    for (int32_t i = 0, distance = 1; distance < size && i < islands->cells.count; distance++) {
        for (const int32_t end = islands->cells.count; i < end; i++) {
            for (int32_t way = 0; way < 4; way++) {
                const int32_t next = islands->beside[islands->cells.items[i]][way];
                if (next != GR_NOWHERE && islands->has[next] == NEVER &&
                    (islands->near_seed[next] == NO_SEED || islands->near_seed[next] == seed))
                    add_cell(islands, next, solver_new_atoms(islands->model->solver, 1));
            }
        }
    }
}

/* The land beside a cell of the island that is being added belongs to it too. */
static void keep_apart(Islands *islands)
{
    for (int32_t i = 0; i < islands->cells.count; i++) {
        for (int32_t way = 0; way < 4; way++) {
            const int32_t next = islands->beside[islands->cells.items[i]][way];
            if (next != GR_NOWHERE)
                ADD_CLAUSE(islands->model->solver, negate(islands->literals[i]),
                           negate(islands->land[next]), islands->has[next]);
        }
    }
    for (int32_t i = 0; i < islands->cells.count; i++)
        islands->has[islands->cells.items[i]] = NEVER;
}

static void add_island(Islands *islands, int32_t seed)
{
    Model *model = islands->model;
    const int32_t size = islands->sizes[seed];
    REQUIRE(model, size > 0 || size == GR_OPEN, "give gr_islands a size that is not one");
    find_cells(islands, seed, size == GR_OPEN ? model->puzzle->cells : size);
    island_add(model, islands->cells, islands->literals, MAX(size, 0));
    for (int32_t i = 1; i < islands->cells.count; i++)
        ADD_CLAUSE(model->solver, negate(islands->literals[i]), islands->literals[0]);
    keep_apart(islands);
}

/* The islands whose clues are switched off share one atom for each cell, as they could reach any.
 * All that is asked of such land is that it is joined to one of their seeds. */
typedef struct Unsized {
    Rule rule;
    Patch patch;
    gr_list seeds; /* places */
} Unsized;

static bool propagate_unsized(Solver *solver, Rule *rule)
{
    const Unsized *unsized = (Unsized *)rule;
    const Patch *patch = &unsized->patch;
    walker_begin(patch->walker);
    for (int32_t i = 0; i < unsized->seeds.count; i++) {
        if (!is_false(solver, patch->literals[unsized->seeds.items[i]]))
            walker_add(patch->walker, unsized->seeds.items[i]);
    }
    patch_spread(solver, patch, patch->size);
    for (int32_t place = 0; place < patch->size; place++) {
        if (!walker_has_seen(patch->walker, place) &&
            !rule_imply(solver, rule, negate(patch->literals[place]), place))
            return false;
    }
    return true;
}

static void explain_unsized(Solver *solver, Rule *rule, int32_t place, int32_t position)
{
    patch_explain_room(solver, &((Unsized *)rule)->patch, place, 0, position);
}

static void add_unsized(Islands *islands)
{
    static const RuleKind kind = {.propagate = propagate_unsized,
                                  .explain = explain_unsized,
                                  .slow = true,
                                  .idempotent = true};
    Model *model = islands->model;
    Unsized *unsized = solver_add_rule(model->solver, &kind, sizeof *unsized);
    islands->cells.count = 0;
    for (int32_t cell = 0; cell < model->puzzle->cells; cell++) {
        add_cell(islands, cell,
                 islands->near_seed[cell] == TWO_SEEDS ? NEVER
                                                       : solver_new_atoms(model->solver, 1));
        solver_watch(model->solver, negate(islands->has[cell]), &unsized->rule);
    }
    unsized->patch = patch_new(model, islands->cells, islands->literals);
    unsized->seeds = gr_new_list(&model->shared, model->puzzle->cells);
    for (int32_t cell = 0; cell < model->puzzle->cells; cell++) {
        if (islands->sizes[cell] != GR_EMPTY)
            gr_add(&unsized->seeds, patch_place(&unsized->patch, model->puzzle, cell));
    }
    keep_apart(islands);
}

void rule_islands(gr_model *shared, gr_list literals, const int32_t *sizes)
{
    Model *model = model_for_rule(shared);
    Workspace *workspace = model->workspace;
    const int32_t cells = model->puzzle->cells;
    REQUIRE(model, literals.count == cells, "do not give gr_islands a literal for each cell");
    REQUIRE(model, model_guard(model) == ALWAYS, "call gr_islands under a clue or a condition");
    Islands islands = {.model = model,
                       .sizes = sizes,
                       .land = model_take_literals(model, literals),
                       .beside = workspace_allocate(workspace, sizeof(int32_t[4]) * (size_t)cells),
                       .near_seed = ALLOCATE(workspace, int32_t, cells),
                       .owners = ALLOCATE_ZEROS(workspace, Numbers, cells),
                       .cells = gr_new_list(shared, cells),
                       .literals = ALLOCATE(workspace, Literal, cells),
                       .has = ALLOCATE(workspace, Literal, cells)};
    for (int32_t cell = 0; cell < cells; cell++) {
        for (int32_t way = 0; way < 4; way++)
            islands.beside[cell][way] = gr_beside(model->puzzle, cell, way);
        islands.near_seed[cell] = NO_SEED;
        islands.has[cell] = NEVER;
        VECTOR_PUSH(workspace, islands.owners[cell], negate(islands.land[cell]));
    }
    for (int32_t seed = 0; seed < cells; seed++) {
        for (int32_t way = -1; way < 4 && sizes[seed] != GR_EMPTY; way++)
            note_seed(&islands, way < 0 ? seed : islands.beside[seed][way], seed);
    }
    for (int32_t seed = 0; seed < cells; seed++) {
        if (sizes[seed] == GR_EMPTY)
            continue;
        ADD_CLAUSE(model->solver, islands.land[seed]);
        add_island(&islands, seed);
    }
    if (model->clue_use == CLUES_SWITCHABLE)
        add_unsized(&islands);
    for (int32_t cell = 0; cell < cells; cell++)
        rule_exactly_one(model->solver, islands.owners[cell].items, islands.owners[cell].count);
}
