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
    .title = "Kakuro",
    .how_to = "Write a digit from 1 to 9 in each white cell. A number above a diagonal is the sum "
              "of the run of white cells to its right, and one below it is the sum of the run "
              "beneath. No digit stands twice in a run.",
    .cells = GR_CELLS_SUMS,
    .least = 1,
    .most = 45,
    .highest = 9,
    .rules = rules,
    .link_names = "kakuro",
};

const gr_plugin gridrun_plugin = {
    GR_GENRE(genre),
    .name = "kakuro",
    .version = PACKAGE_VERSION,
    .summary = "Fill a crossword with digits that add up to its clues",
    .sample_input = "3 4\n- 4, 3, 16,\n,12 0 0 0\n,11 0 0 0\n",
    .sample_output = "- - - -\n- 1 2 9\n- 3 1 7\n",
};
