/* Star Battle: each row, column and region holds the same number of stars, and no two touch. */
#include <gridrun/ext/rules.h>

enum {
    STAR = 1
};

static void rules(gr_model *model)
{
    const gr_puzzle *puzzle = model->puzzle;
    const int stars = puzzle->number;
    gr_most_in_2x2(model, STAR, 1);
    if (puzzle->rows == 1 || puzzle->columns == 1)
        gr_apart(model, STAR);
    for (int line = 0; line < puzzle->rows + puzzle->columns; line++)
        gr_count(model, gr_are(model, gr_line(model, line), STAR), stars, stars);
    for (gr_clue region = {0}; gr_next_room(model, &region);)
        gr_count(model, gr_are(model, region.cells, STAR), stars, stars);
}

/* A generated board has as many stars as is usual for its size, unless --stars says. */
static gr_status choose_stars(gr_task *task, gr_puzzle *puzzle)
{
    (void)task;
    if (!puzzle->number)
        puzzle->number = puzzle->rows < 10 ? 1 : (puzzle->rows - 2) / 4;
    return GR_OK;
}

static const gr_genre genre = {
    .size = sizeof genre,
    .flags = GR_ROOMS | GR_SQUARE,
    .title = "Star Battle",
    .how_to = "Put the given number of stars in each row, each column and each outlined region. "
              "No two stars touch, not even at a corner.",
    .cells = GR_CELLS_NOTHING,
    .room = "region",
    .number = "stars",
    .letters = "-x",
    .looks = GR_LOOKS({.words = "stay empty"}, {.words = "hold a star", .shape = GR_SHAPE_STAR}),
    .rules = rules,
    .link_names = "starbattle",
    .prepare = choose_stars,
};

const gr_plugin gridrun_plugin = {
    GR_GENRE(genre),
    .name = "starbattle",
    .version = PACKAGE_VERSION,
    .summary = "Place stars in each row, column and region",
    .sample_input = "4 4 1\n1 1 2 2\n1 3 2 2\n3 3 4 2\n3 4 4 4\n",
    .sample_output = "- x - -\n- - - x\nx - - -\n- - x -\n",
};
