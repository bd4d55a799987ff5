/* Nurikabe: each number is the size of an island, and the rest is one sea with no pool. */
#include <gridrun/ext/rules.h>

enum {
    LAND,
    SEA
};

static void rules(gr_model *model)
{
    gr_joined(model, SEA);
    gr_most_in_2x2(model, SEA, 3);
    gr_islands(model, gr_are(model, gr_all_cells(model), LAND), model->puzzle->clues);
}

static const gr_genre genre = {
    .size = sizeof genre,
    .title = "Nurikabe",
    .how_to = "Shade some cells to make one connected sea, which covers no block of 2 x 2 cells. "
              "The other cells form islands that share no side. Each island holds exactly one "
              "number, which is its size.",
    .least = 1,
    .symbols = "?",
    .letters = "-x",
    .looks = GR_LOOKS({.words = "be land"}, {.words = "be sea", .shade = GR_BLACK}),
    .rules = rules,
    .link_names = "nurikabe",
};

const gr_plugin gridrun_plugin = {
    GR_GENRE(genre),
    .name = "nurikabe",
    .version = PACKAGE_VERSION,
    .summary = "Part a sea from islands of given sizes",
    .sample_input = "4 4\n- - - -\n- - - 3\n- - - -\n2 - - 1\n",
    .sample_output = "x x x x\nx - - -\nx x x x\n- - x -\n",
};
