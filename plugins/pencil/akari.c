/* Akari: place lamps that light every cell, but not each other. */
#include <gridrun/ext/rules.h>

enum {
    LAMP = 1
};

/* A stretch is a row or a column of cells from wall to wall. Its variable says if it has a lamp. */
static int32_t add_stretch(gr_model *model, int32_t first, int way)
{
    const gr_list rest = gr_until_clue(model, gr_ray(model, first, way));
    gr_list one_of = gr_new_list(model, rest.count + 2);
    const int32_t lit = gr_boolean(model);
    gr_add(&one_of, -lit);
    gr_add(&one_of, gr_is(model, first, LAMP));
    for (int i = 0; i < rest.count; i++)
        gr_add(&one_of, gr_is(model, rest.items[i], LAMP));
    gr_count(model, one_of, 1, 1);
    return lit;
}

static void rules(gr_model *model)
{
    const gr_puzzle *puzzle = model->puzzle;
    int32_t across = GR_FALSE, *down = gr_new_list(model, puzzle->columns).items;
    for (int cell = 0; cell < puzzle->cells; cell++) {
        if (gr_is_wall(puzzle, cell))
            continue;
        if (gr_is_wall(puzzle, gr_beside(puzzle, cell, GR_WEST)))
            across = add_stretch(model, cell, GR_EAST);
        if (gr_is_wall(puzzle, gr_beside(puzzle, cell, GR_NORTH)))
            down[cell % puzzle->columns] = add_stretch(model, cell, GR_SOUTH);
        gr_clause(model, GR_LIST(across, down[cell % puzzle->columns]));
    }
    for (gr_clue clue = {0}; gr_next_clue(model, &clue);) {
        if (clue.value != GR_OPEN)
            gr_count(model, gr_are(model, gr_neighbours(model, clue.cell), LAMP), clue.value,
                     clue.value);
    }
}

static void build_wall(gr_puzzle *puzzle, int32_t cell)
{
    const int32_t twin = gr_twin(puzzle, cell);
    puzzle->clues[cell] = puzzle->clues[twin] = GR_WALL;
    puzzle->answer[cell] = puzzle->answer[twin] = 0;
}

static void lay_out(gr_puzzle *puzzle, gr_random *random)
{
    const gr_list cells = gr_shuffled(puzzle, puzzle->cells, random);
    for (int i = 0; i < puzzle->cells / (puzzle->symmetry ? 9 : 5); i++)
        build_wall(puzzle, cells.items[i]);
}

static int32_t derive(gr_puzzle *puzzle, gr_random *random)
{
    (void)random;
    for (int cell = 0; cell < puzzle->cells; cell++) {
        int lamps = 0;
        for (int way = 0; way < 4; way++)
            lamps += gr_mark(puzzle, gr_beside(puzzle, cell, way));
        if (gr_is_wall(puzzle, cell))
            puzzle->clues[cell] = lamps;
    }
    return 1;
}

static int is_lit(const gr_puzzle *puzzle, int32_t cell)
{
    int lit = 0;
    for (int way = 0; way < 4; way++) {
        for (int at = cell; !gr_is_wall(puzzle, at); at = gr_beside(puzzle, at, way))
            lit |= puzzle->answer[at];
    }
    return lit;
}

/* A new wall by an open cell brings a new number. What it darkens gets lamps. */
static int32_t change(gr_puzzle *puzzle, int32_t cell, gr_random *random)
{
    cell = gr_near(puzzle, cell, 1, random);
    int walls = 0;
    for (int other = 0; other < puzzle->cells; other++)
        walls += gr_is_wall(puzzle, other);
    if (gr_is_wall(puzzle, cell) || walls > puzzle->cells * 3 / 10)
        return 0;
    build_wall(puzzle, cell);
    for (cell = 0; cell < puzzle->cells; cell++)
        puzzle->answer[cell] |= !gr_is_wall(puzzle, cell) && !is_lit(puzzle, cell);
    return derive(puzzle, random);
}

static const gr_genre genre = {
    .size = sizeof genre,
    .flags = GR_CLUES_ARE_WALLS | GR_CLUES_ARE_OPTIONAL | GR_SYMMETRIC,
    .title = "Akari",
    .how_to = "Put lamps in white cells so that every white cell is lit. A lamp lights its row "
              "and its column as far as the nearest black cells, and no lamp may light another. A "
              "number tells how many lamps share a side with its cell.",
    .most = 4,
    .symbols = "x",
    .letters = "-o",
    .looks = GR_LOOKS({.words = "stay empty"}, {.words = "hold a lamp", .shape = GR_SHAPE_CIRCLE}),
    .rules = rules,
    .lay_out = lay_out,
    .derive = derive,
    .change = change,
    .link_names = "akari lightup bijutsukan",
    .link_code = GR_CODE_SMALL,
    .tatham_name = "lightup",
    .tatham_code = GR_CODE_SMALL,
    .tatham_symbols = "B",
};

const gr_plugin gridrun_plugin = {
    GR_GENRE(genre),
    .name = "akari",
    .version = PACKAGE_VERSION,
    .summary = "Place lamps that light every cell (Light Up)",
    .sample_input = "4 4\n- 2 - -\n- - - -\n- - - x\n- - - 1\n",
    .sample_output = "o x - o\n- o - -\n- - - x\n- - o x\n",
};
