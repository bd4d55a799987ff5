#include "draft.h"

void shuffle(gr_list list, gr_random *random)
{
    for (int32_t i = list.count - 1; i > 0; i--) {
        const uint32_t other = gr_random_below(random, (uint32_t)i + 1);
        const int32_t item = list.items[i];
        list.items[i] = list.items[other];
        list.items[other] = item;
    }
}

/* Lists a mark's values in the order in which to try them. */
static gr_list order_values(const Model *model, int32_t mark, int32_t *values, gr_random *random)
{
    const Variable variable = model->variables.items[mark];
    const int32_t density = model->puzzle->genre->density;
    gr_list order = {values, 0};
    for (int32_t value = variable.lowest; value <= variable.highest; value++)
        gr_add(&order, value);
    if (density && variable.lowest == 0 && variable.highest == 1) {
        values[0] = gr_random_below(random, 100) < (uint32_t)density;
        values[1] = !values[0];
    } else {
        shuffle(order, random);
    }
    return order;
}

/* Assumes a value if some solution has it. `answer` is always a solution under the assumptions. */
static bool try_value(Model *model, int32_t *answer, int32_t mark, int32_t value)
{
    Search *search = model->search;
    const int32_t before = search->assumptions.count;
    const Literal literal = model_is(model, mark, value);
    if (!is_open(model->solver, literal))
        return is_true(model->solver, literal);
    search_assume(search, literal);
    const bool possible = answer[mark] == value || search_solve(search, NO_BUDGET) == SOLVED;
    if (possible && answer[mark] != value)
        model_read(model, answer);
    search_retract(search, before + possible);
    search_propagate(search);
    return possible;
}

/* The faces between the points that a loop can pass, within a rim of faces that stay outside. */
typedef struct Faces {
    int32_t rows, columns; /* with the rim */
    bool *inside;
} Faces;

/* How much longer the loop gets if a face changes sides; -4 if it would be no single loop then. */
static int32_t gain_from_flip(const Faces *faces, int32_t face)
{
    const int32_t width = faces->columns;
    const int32_t around[9] = {-width,    1 - width, 1,          width + 1, width,
                               width - 1, -1,        -width - 1, -width};
    int32_t changes = 0, gain = 0;
    for (int32_t i = 0; i < 8; i++) {
        changes += faces->inside[face + around[i]] != faces->inside[face + around[i + 1]];
        gain += i % 2 ? 0 : faces->inside[face + around[i]] == faces->inside[face] ? 1 : -1;
    }
    return changes == 2 && abs(gain) < 4 ? gain : -4;
}

/* Grows a region face by face, and mostly so that its outline gets longer. */
static Faces grow_faces(Workspace *workspace, int32_t rows, int32_t columns, gr_random *random)
{
    enum {
        FLIPS_PER_FACE = 60
    };
    Faces faces = {rows + 2, columns + 2,
                   ALLOCATE_ZEROS(workspace, bool, (rows + 2) * (columns + 2))};
    faces.inside[(rows / 2 + 1) * faces.columns + columns / 2 + 1] = true;
    for (int32_t i = 0; i < (FLIPS_PER_FACE + MAX(rows, columns)) * rows * columns / 2; i++) {
        const int32_t row = gr_random_from(random, 1, rows);
        const int32_t face = row * faces.columns + gr_random_from(random, 1, columns);
        const int32_t gain = gain_from_flip(&faces, face);
        if (gain >= 0 || (gain == -2 && gr_random_below(random, 4) == 0))
            faces.inside[face] = !faces.inside[face];
    }
    return faces;
}

/* Assumes the edges of a random loop, if the rules allow it. Edges drawn one by one at random
 * would often lead into dead ends that take the search very long to prove. */
static void assume_random_loop(Model *model, gr_random *random)
{
    const gr_puzzle *puzzle = model->puzzle;
    const bool along = puzzle->genre->edges == GR_EDGES_ALONG;
    const Faces faces =
        grow_faces(model->workspace, puzzle->rows - !along, puzzle->columns - !along, random);
    for (int32_t cell = 0; cell < puzzle->cells; cell++) {
        /* The cell itself, or else the face at its lower right corner. */
        const bool *inside = faces.inside + (cell / puzzle->columns + 1) * faces.columns +
                             cell % puzzle->columns + 1;
        if (along) {
            search_assume(model->search, model_is(model, cell, *inside));
            continue;
        }
        search_assume(model->search, model_is(model, gr_side(puzzle, cell, GR_EAST),
                                              *inside != inside[-faces.columns]));
        search_assume(model->search,
                      model_is(model, gr_side(puzzle, cell, GR_SOUTH), *inside != inside[-1]));
    }
    if (search_solve(model->search, NO_BUDGET) != SOLVED)
        search_retract(model->search, 0);
}

bool draft_marks(Model *model, int32_t *answer, gr_list marks, gr_random *random)
{
    Search *search = model_search(model);
    search_retract(search, 0);
    if (model->has_loop && marks.count == model->puzzle->marks &&
        MIN(model->puzzle->rows, model->puzzle->columns) > 1)
        assume_random_loop(model, random);
    for (int32_t i = 0; i < marks.count; i++)
        answer[marks.items[i]] = GR_OPEN;
    for (int32_t mark = 0; mark < model->puzzle->marks; mark++) {
        if (answer[mark] != GR_OPEN)
            search_assume(search, model_is(model, mark, answer[mark]));
    }
    if (search_solve(search, NO_BUDGET) != SOLVED)
        return false;
    model_read(model, answer);
    search_retract(search, search->assumptions.count);
    shuffle(marks, random);
    for (int32_t i = 0; i < marks.count; i++) {
        int32_t values[MOST_VALUE + 1];
        const gr_list order = order_values(model, marks.items[i], values, random);
        for (int32_t k = 0; k < order.count; k++) {
            if (try_value(model, answer, marks.items[i], order.items[k]))
                break;
        }
    }
    return true;
}
