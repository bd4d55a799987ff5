/* Skyscrapers: each line holds every height once, and a clue counts the towers seen from it. */
#include <gridrun/ext/rules.h>

/* Walks in from a clue. A state is the tallest tower so far, plus 64 for each that was seen. */
static int32_t look(int32_t state, int32_t height, const int32_t *clue)
{
    const int tallest = state % 64, seen = state / 64;
    if (height == GR_EMPTY)
        return seen == clue[0] && tallest == clue[1] ? 0 : -1;
    if (height < tallest)
        return state;
    return height > tallest && seen < clue[0] ? (seen + 1) * 64 + height : -1;
}

static void rules(gr_model *model)
{
    const gr_puzzle *puzzle = model->puzzle;
    for (int line = 0; line < puzzle->rows + puzzle->columns; line++)
        gr_all_different(model, gr_line(model, line));
    for (gr_clue given = {0}; gr_next_clue(model, &given);)
        gr_clause(model, GR_LIST(gr_is(model, given.cell, given.value)));
    for (gr_clue clue = {0}; gr_next_outside(model, &clue);)
        gr_automaton(model, clue.cells, look, GR_LIST(clue.value, puzzle->highest));
}

static int32_t derive(gr_puzzle *puzzle, gr_random *random)
{
    (void)random;
    for (int cell = 0; cell < puzzle->cells; cell++)
        puzzle->clues[cell] = puzzle->answer[cell];
    for (int place = 0; place < 4 * puzzle->rows; place++) {
        const int rim = place % 4;
        int seen = 0, tallest = 0;
        for (int cell = gr_rim_cell(puzzle, rim, place / 4); cell != GR_NOWHERE;
             cell = gr_beside(puzzle, cell, rim ^ 2)) {
            seen += puzzle->answer[cell] > tallest;
            tallest = puzzle->answer[cell] > tallest ? puzzle->answer[cell] : tallest;
        }
        gr_add(gr_outside(puzzle, rim, place / 4), seen);
    }
    return 1;
}

static const gr_genre genre = {
    .size = sizeof genre,
    .flags = GR_SQUARE | GR_CLUES_ARE_OPTIONAL,
    .title = "Skyscrapers",
    .how_to = "Write a height in each cell, so that every row and column holds each from 1 to its "
              "length once. A number outside tells how many towers are seen from there; a tower "
              "hides the lower ones behind it.",
    .outside = GR_OUTSIDE_FOUR_RIMS,
    .least = 1,
    .rules = rules,
    .derive = derive,
    .link_names = "skyscrapers building skyscraper",
    .tatham_name = "towers",
    .default_side = 6,
};

const gr_plugin gridrun_plugin = {
    GR_GENRE(genre),
    .name = "skyscrapers",
    .version = PACKAGE_VERSION,
    .summary = "Place towers so that each clue sees so many (Towers)",
    .sample_input = "3 3\n3 - -\n- - -\n- - -\n- 1 -\n- - -\n- - -\n- - -\n",
    .sample_output = "1 3 2\n2 1 3\n3 2 1\n",
};
