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

static const gr_genre genre = {
    .size = sizeof genre,
    .letters = "-x",
    .edges = GR_EDGES_ALONG,
    .rules = rules,
};
