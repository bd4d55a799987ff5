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
    .letters = "-x",
    .rules = rules,
};
