/* Masyu: draw one loop through the cells, which passes every pearl. */
#include <gridrun/ext/rules.h>

enum {
    WHITE = GR_SYMBOL('w'),
    BLACK = GR_SYMBOL('b')
};

static void rules(gr_model *model)
{
    gr_one_loop(model);
    for (gr_clue pearl = {0}; gr_next_clue(model, &pearl);) {
        int32_t near[4], far[4]; /* the first and the second edge from the pearl, each way */
        for (int way = 0; way < 4; way++) {
            near[way] = gr_edge(model, pearl.cell, way);
            far[way] = gr_edge(model, gr_beside(model->puzzle, pearl.cell, way), way);
        }
        for (int way = 0; way < 4; way++) {
            const int back = way ^ 2, aside = (way + 1) % 4;
            gr_when(model, near[way]);
            if (pearl.value == WHITE) { /* It goes straight on, and turns in a next cell. */
                gr_clause(model, GR_LIST(near[back]));
                gr_clause(model, GR_LIST(-near[aside]));
                gr_clause(model, GR_LIST(-far[way], -far[back]));
            } else { /* It turns, and goes straight through both next cells. */
                gr_clause(model, GR_LIST(-near[back]));
                gr_clause(model, GR_LIST(far[way]));
            }
            gr_when(model, -near[way]);
            gr_clause(model, GR_LIST(near[pearl.value == WHITE ? aside : back]));
        }
    }
}

static int leaves(const gr_puzzle *puzzle, int32_t cell, int way)
{
    return gr_mark(puzzle, gr_side(puzzle, cell, way));
}

static int32_t derive(gr_puzzle *puzzle, gr_random *random)
{
    (void)random;
    int visited = 0;
    for (int cell = 0; cell < puzzle->cells; cell++) {
        int exits = 0, straight = 0, long_arms = 0;
        for (int way = 0; way < 4; way++) {
            if (!leaves(puzzle, cell, way))
                continue;
            exits++;
            straight = leaves(puzzle, cell, way ^ 2);
            long_arms += leaves(puzzle, gr_beside(puzzle, cell, way), way);
        }
        if (exits && (straight ? long_arms < 2 : long_arms == 2))
            puzzle->clues[cell] = straight ? WHITE : BLACK;
        visited += exits > 0;
    }
    return visited >= puzzle->cells * 3 / 5;
}

static const gr_genre genre = {
    .size = sizeof genre,
    .flags = GR_CLUES_ARE_OPTIONAL | GR_SYMMETRIC,
    .title = "Masyu",
    .how_to = "Draw one loop through the centres of cells that passes every pearl and never meets "
              "itself. It goes straight through a white pearl, and turns in the cell before or "
              "after it. It turns at a black pearl, and goes straight through the cells before "
              "and after it.",
    .cells = GR_CELLS_SYMBOLS,
    .symbols = "wb",
    .symbol_looks = GR_LOOKS({.words = "white pearl", .shape = GR_SHAPE_CIRCLE, .fill = GR_WHITE},
                             {.words = "black pearl", .shape = GR_SHAPE_CIRCLE, .fill = GR_BLACK}),
    .edges = GR_EDGES_ACROSS,
    .rules = rules,
    .derive = derive,
    .density = 55,
    .link_names = "mashu masyu pearl",
    .link_code = GR_CODE_SYMBOLS,
    .tatham_name = "pearl",
    .tatham_code = GR_CODE_SYMBOLS,
    .tatham_symbols = "WB",
};

const gr_plugin gridrun_plugin = {
    GR_GENRE(genre),
    .name = "masyu",
    .version = PACKAGE_VERSION,
    .summary = "Draw one loop through white and black pearls (Pearl)",
    .sample_input = "4 4\n- - w -\n- - - -\nb - - w\n- - - -\n",
    .sample_output = "se ew ew sw\nns - - ns\nne ew sw ns\n- - ne nw\n",
};
