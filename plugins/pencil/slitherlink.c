/* Slitherlink: draw one loop along the grid. A number counts the loop's edges around its cell. */
#include <gridrun/ext/rules.h>

static void rules(gr_model *model)
{
    gr_one_loop(model);
    for (gr_clue clue = {0}; gr_next_clue(model, &clue);) {
        if (clue.value != GR_OPEN)
            gr_count(model, gr_edges(model, clue.cell), clue.value, clue.value);
    }
}

static int32_t derive(gr_puzzle *puzzle, gr_random *random)
{
    (void)random;
    int untouched = 0;
    for (int cell = 0; cell < puzzle->cells; cell++) {
        puzzle->clues[cell] = 0;
        for (int way = 0; way < 4; way++)
            puzzle->clues[cell] += gr_mark(puzzle, gr_side(puzzle, cell, way));
        untouched += puzzle->clues[cell] == 0;
    }
    return untouched <= puzzle->cells / 6; /* The loop should wind all over the board. */
}

static const gr_genre genre = {
    .size = sizeof genre,
    .flags = GR_CLUES_ARE_OPTIONAL | GR_SYMMETRIC,
    .title = "Slitherlink",
    .how_to = "Join neighbouring dots to make one loop that never meets itself. A number tells "
              "how many of the four sides of its cell are part of the loop.",
    .most = 4,
    .symbols = "?",
    .letters = "-x",
    .edges = GR_EDGES_ALONG,
    .rules = rules,
    .derive = derive,
    .density = 55,
    .link_names = "slither slitherlink",
    .link_code = GR_CODE_SMALL,
    .tatham_name = "loopy",
    .tatham_code = GR_CODE_SMALL,
    .tatham_kind = "t0",
};

const gr_plugin gridrun_plugin = {
    GR_GENRE(genre),
    .name = "slitherlink",
    .version = PACKAGE_VERSION,
    .summary = "Draw one loop along the grid (Loopy)",
    .sample_input = "3 4\n1 0 1 -\n- - 2 2\n2 - 1 2\n",
    .sample_output = "- - - -\nx - x x\nx x x x\n",
};
