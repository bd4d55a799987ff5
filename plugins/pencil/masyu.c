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

static const gr_genre genre = {
    .size = sizeof genre,
    .edges = GR_EDGES_ACROSS,
    .rules = rules,
};
