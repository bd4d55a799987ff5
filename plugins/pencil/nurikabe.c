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
    .letters = "-x",
    .rules = rules,
};
