/* Regions that each hold one seed. Every island gets an atom for each cell that it could reach, and
 * clauses tie those to the land and keep the islands apart. island.c sees to each island's shape.
 */
#include "island.h"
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
    add_cell(islands, seed, ALWAYS);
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

static void add_island(Islands *islands, int32_t seed, int32_t largest)
{
    Model *model = islands->model;
    const int32_t size = islands->sizes[seed];
    REQUIRE(model, size > 0 || size == GR_OPEN, "give gr_islands a size that is not one");
    /* While its clue is switched off, an island may be as large as any other. */
    find_cells(islands, seed,
               size == GR_OPEN                  ? model->puzzle->cells
               : model->clue_use == CLUES_FIXED ? size
                                                : largest);
    island_add(model, islands->cells, islands->literals, MAX(size, 0),
               clues_literal_of_cell(model, seed));
    for (int32_t i = 0; i < islands->cells.count; i++) {
        for (int32_t way = 0; way < 4; way++) {
            const int32_t next = islands->beside[islands->cells.items[i]][way];
            if (next != GR_NOWHERE)
                ADD_CLAUSE(model->solver, negate(islands->literals[i]), negate(islands->land[next]),
                           islands->has[next]);
        }
    }
    for (int32_t i = 0; i < islands->cells.count; i++)
        islands->has[islands->cells.items[i]] = NEVER;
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
    int32_t largest = 0;
    for (int32_t seed = 0; seed < cells; seed++) {
        for (int32_t way = -1; way < 4 && sizes[seed] != GR_EMPTY; way++)
            note_seed(&islands, way < 0 ? seed : islands.beside[seed][way], seed);
        largest = MAX(largest, sizes[seed]);
    }
    for (int32_t seed = 0; seed < cells; seed++) {
        if (sizes[seed] != GR_EMPTY)
            add_island(&islands, seed, largest);
    }
    for (int32_t cell = 0; cell < cells; cell++)
        rule_exactly_one(model->solver, islands.owners[cell].items, islands.owners[cell].count);
}
