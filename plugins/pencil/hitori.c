/* Hitori: shade cells until no number stands twice in a row or a column. */
#include <gridrun/ext/rules.h>

enum {
    CLEAR,
    SHADED
};

static void rules(gr_model *model)
{
    const gr_puzzle *puzzle = model->puzzle;
    gr_apart(model, SHADED);
    gr_joined(model, CLEAR);
    for (gr_clue clue = {0}; gr_next_clue(model, &clue);) {
        for (int way = GR_EAST; way <= GR_SOUTH && clue.value != GR_OPEN; way++) {
            for (int other = clue.cell; (other = gr_beside(puzzle, other, way)) != GR_NOWHERE;) {
                if (puzzle->clues[other] == clue.value)
                    gr_clause(model, GR_LIST(gr_is(model, clue.cell, SHADED),
                                             gr_is(model, other, SHADED), -gr_given(model, other)));
            }
        }
    }
}

static const gr_genre genre = {
    .size = sizeof genre,
    .title = "Hitori",
    .how_to = "Shade some cells so that no unshaded number stands twice in a row or a column. "
              "Shaded cells share no side, and the others are all connected.",
    .least = 1,
    .symbols = "?",
    .letters = "-x",
    .rules = rules,
    .link_names = "hitori",
    .link_code = GR_CODE_FULL,
    .game_name = "singles",
    .game_code = GR_CODE_FULL,
};

const gr_plugin gridrun_plugin = {
    GR_GENRE(genre),
    .name = "hitori",
    .version = PACKAGE_VERSION,
    .summary = "Shade cells until no number repeats (Singles)",
    .sample_input = "3 4\n2 3 2 4\n3 1 2 2\n4 4 3 2\n",
    .sample_output = "x - - -\n- - x -\nx - - x\n",
};
