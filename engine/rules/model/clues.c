/* Walks a puzzle's clues for the genre, and ties the rules that it then states to each. */
#include "rules.h"

static int32_t count_places(const gr_puzzle *puzzle, int32_t kind)
{
    return kind == GR_CLUE_OUTSIDE ? 2 * (puzzle->rows + puzzle->columns) : puzzle->cells;
}

static Literal add_switch(Model *model, const gr_clue *shown)
{
    const Clue clue = {*shown, solver_new_atoms(model->solver, 1)};
    VECTOR_PUSH(model->workspace, model->clues, clue);
    return clue.given;
}

/* The same literal each time that the clue is met. */
static Literal literal_of(Model *model, const gr_clue *clue)
{
    if (model->clue_use == CLUES_FIXED)
        return ALWAYS;
    const int32_t stride = model->puzzle->cells + count_places(model->puzzle, GR_CLUE_OUTSIDE);
    if (!model->given_at)
        model->given_at = ALLOCATE_ZEROS(model->workspace, Literal, GR_CLUE_OWN * stride);
    Literal *given = &model->given_at[clue->kind * stride + clue->position - 1];
    if (*given == ALWAYS) {
        REQUIRE(model, !model->checking, "meet a clue for the first time in a check");
        *given = add_switch(model, clue);
    }
    return *given;
}

static bool find_in_cell(Model *model, int32_t cell, gr_clue *clue)
{
    const gr_puzzle *puzzle = model->puzzle;
    const int32_t value = puzzle->clues[cell], second = puzzle->second[cell];
    if (value == GR_EMPTY || (value == GR_WALL && second == GR_EMPTY))
        return false;
    *clue = (gr_clue){.cell = cell, .value = value, .second = second};
    clue->cells = model_copy_list(model, (gr_list){&cell, 1});
    return true;
}

static bool find_outside(Model *model, int32_t place, gr_clue *clue)
{
    const gr_puzzle *puzzle = model->puzzle;
    const gr_list numbers = puzzle->outside[place];
    if (numbers.count == 0)
        return false;
    const int32_t half = puzzle->rows + puzzle->columns;
    const bool beside_row = place % half >= puzzle->columns;
    const int32_t rim = place / half * 2 + beside_row;
    const int32_t first = gr_rim_cell(puzzle, rim, place % half - beside_row * puzzle->columns);
    const int32_t length = beside_row ? puzzle->columns : puzzle->rows;
    const int32_t step = (beside_row ? 1 : puzzle->columns) * (rim % 3 == 0 ? 1 : -1);
    *clue = (gr_clue){.cell = first,
                      .value = numbers.items[0],
                      .second = rim ^ 2,
                      .cells = gr_new_list(&model->shared, length),
                      .numbers = numbers};
    for (int32_t i = 0; i < length; i++)
        gr_add(&clue->cells, first + i * step);
    return true;
}

static void list_rooms(Model *model)
{
    const gr_puzzle *puzzle = model->puzzle;
    gr_list *rooms = model->rooms = ALLOCATE_ZEROS(model->workspace, gr_list, puzzle->cells);
    int32_t *cells = ALLOCATE(model->workspace, int32_t, puzzle->cells);
    for (int32_t cell = 0; cell < puzzle->cells; cell++) {
        REQUIRE(model, puzzle->rooms[cell] >= 0 && puzzle->rooms[cell] < puzzle->cells,
                "meet a room whose number is not from 0 to `cells` - 1");
        rooms[puzzle->rooms[cell]].count++;
    }
    for (int32_t room = 0; room < puzzle->cells; room++) {
        const int32_t size = rooms[room].count;
        rooms[room] = (gr_list){cells, 0};
        cells += size;
    }
    for (int32_t cell = 0; cell < puzzle->cells; cell++)
        gr_add(&rooms[puzzle->rooms[cell]], cell);
}

/* A room is found at its first cell, so how the rooms are numbered does not matter. */
static bool find_room(Model *model, int32_t cell, gr_clue *clue)
{
    const gr_puzzle *puzzle = model->puzzle;
    if (!model->rooms)
        list_rooms(model);
    const gr_list cells = model->rooms[puzzle->rooms[cell]];
    if (cells.items[0] != cell)
        return false;
    *clue = (gr_clue){.cell = cell, .value = GR_EMPTY, .second = GR_EMPTY, .cells = cells};
    const bool numbered = puzzle->genre->cells == GR_CELLS_ROOM_NUMBERS;
    for (int32_t i = 0; numbered && i < cells.count && clue->value == GR_EMPTY; i++) {
        if (puzzle->clues[cells.items[i]] != GR_EMPTY) {
            clue->cell = cells.items[i];
            clue->value = puzzle->clues[clue->cell];
        }
    }
    return true;
}

static bool find(Model *model, int32_t kind, int32_t place, gr_clue *clue)
{
    const bool found = kind == GR_CLUE_CELL      ? find_in_cell(model, place, clue)
                       : kind == GR_CLUE_OUTSIDE ? find_outside(model, place, clue)
                                                 : find_room(model, place, clue);
    clue->kind = kind;
    clue->position = place + 1;
    return found;
}

int32_t clues_next(gr_model *shared, int32_t kind, gr_clue *clue)
{
    Model *model = model_of(shared);
    REQUIRE(model, kind >= 0 && kind < GR_CLUE_OWN && clue->position >= 0,
            "walk the clues from a gr_clue that is not {0}");
    while (clue->position < count_places(model->puzzle, kind)) {
        if (find(model, kind, clue->position, clue)) {
            model_begin_rules(model, literal_of(model, clue));
            return true;
        }
    }
    model_begin_rules(model, ALWAYS);
    return false;
}

void clues_begin_own(gr_model *shared, const char *name, gr_list cells)
{
    Model *model = model_for_rule(shared);
    model_begin_rules(model, ALWAYS);
    if (!name || model->clue_use == CLUES_FIXED)
        return;
    for (int32_t i = 0; i < cells.count; i++)
        REQUIRE(model, cells.items[i] >= 0 && cells.items[i] < model->puzzle->cells,
                "give gr_begin_clue a cell that is not on the board");
    const gr_clue clue = {.kind = GR_CLUE_OWN,
                          .cell = cells.count > 0 ? cells.items[0] : GR_NOWHERE,
                          .value = GR_EMPTY,
                          .second = GR_EMPTY,
                          .cells = model_copy_list(model, cells),
                          .name = name};
    model->given = add_switch(model, &clue);
}

Literal clues_literal_of_cell(Model *model, int32_t cell)
{
    gr_clue clue = {0};
    if (cell < 0 || cell >= model->puzzle->cells)
        return NEVER;
    return model->clue_use == CLUES_SWITCHABLE && find(model, GR_CLUE_CELL, cell, &clue)
               ? literal_of(model, &clue)
               : ALWAYS;
}

int32_t clues_given(gr_model *shared, int32_t cell)
{
    return literal_for_plugin(clues_literal_of_cell(model_of(shared), cell));
}
