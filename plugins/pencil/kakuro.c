/* Kakuro: fill each run of cells with different digits that add up to its clue. */
#include <gridrun/ext/rules.h>

static gr_list run_from(gr_model *model, int32_t wall, int way)
{
    return gr_until_clue(model, gr_ray(model, wall, way));
}

static void rules(gr_model *model)
{
    const gr_puzzle *puzzle = model->puzzle;
    /* Digits differ in every run, also in one that has no clue or starts at the rim. */
    for (int line = 0; line < puzzle->rows + puzzle->columns; line++) {
        for (gr_list rest = gr_line(model, line); rest.count > 0;) {
            const gr_list run = gr_until_clue(model, rest);
            gr_all_different(model, run);
            const int passed = run.count + (run.count < rest.count);
            rest = (gr_list){rest.items + passed, rest.count - passed};
        }
    }
    for (gr_clue clue = {0}; gr_next_clue(model, &clue);) {
        if (clue.value > 0)
            gr_different_sum(model, run_from(model, clue.cell, GR_SOUTH), clue.value);
        if (clue.second > 0)
            gr_different_sum(model, run_from(model, clue.cell, GR_EAST), clue.second);
    }
}

static const gr_genre genre = {
    .size = sizeof genre,
    .flags = GR_CLUES_ARE_WALLS,
    .highest = 9,
    .rules = rules,
};
