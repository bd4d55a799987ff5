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

static const gr_genre genre = {
    .size = sizeof genre,
    .letters = "-x",
    .rules = rules,
};
