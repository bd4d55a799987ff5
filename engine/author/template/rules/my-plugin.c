/* A gridrun plugin to start from. It solves and makes Mosaic puzzles: shade cells so that each
 * number counts the shaded ones among its own cell and the eight around it.
 *
 * Change the rules and the sample, and run `make check`. In gridrun/ext/, model.h lists the rules
 * that you can state, and rules.h the kinds of clue and answer. */
#include "gridrun/ext/rules.h"

enum {
    SHADED = 1 /* the place of `x` in the genre's letters */
};

/* Cell number `i` of the nine that a clue counts. Off the board it is GR_NOWHERE. */
static int32_t around(const gr_puzzle *puzzle, int32_t cell, int i)
{
    return gr_offset(puzzle, cell, i / 3 - 1, i % 3 - 1);
}

static void rules(gr_model *model)
{
    for (gr_clue clue = {0}; gr_next_clue(model, &clue);) {
        gr_list shaded = gr_new_list(model, 9);
        for (int i = 0; i < 9; i++)
            gr_add(&shaded, gr_is(model, around(model->puzzle, clue.cell, i), SHADED));
        gr_count(model, shaded, clue.value, clue.value);
    }
}

/* For --generate: writes every clue that is true of a random answer. gridrun then leaves out those
 * that are not needed. Without this function the plugin only solves. */
static int32_t derive(gr_puzzle *puzzle, gr_random *random)
{
    (void)random;
    for (int32_t cell = 0; cell < puzzle->cells; cell++) {
        puzzle->clues[cell] = 0;
        for (int i = 0; i < 9; i++)
            puzzle->clues[cell] += gr_mark(puzzle, around(puzzle, cell, i)) == SHADED;
    }
    return 1;
}

static const gr_genre genre = {
    .size = sizeof genre,
    .flags = GR_CLUES_ARE_OPTIONAL | GR_SYMMETRIC,
    .how_to = "Shade cells so that each number counts the shaded ones among its own cell and the "
              "eight around it.",
    .most = 9,       /* the largest clue */
    .letters = "-x", /* a cell of the answer is white or shaded */
    .rules = rules,
    .derive = derive,
};

const gr_plugin gridrun_plugin = {
    GR_GENRE(genre),
    .name = "my-plugin",
    .version = "0.1",
    .summary = "Mosaic: shade the cells that the numbers count",
    .sample_input = "3 4\n- 1 - 0\n- 4 4 -\n- 3 - -\n",
    .sample_output = "- x - -\n- - - -\nx x x x\n",
};
