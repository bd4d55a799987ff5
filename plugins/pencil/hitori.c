/* Hitori: shade cells until no number stands twice in a row or a column. */
#include <gridrun/ext/rules.h>

enum {
    CLEAR,
    SHADED
};

/* A later cell of the line that has the same number is shaded, or else the clue's own cell is. */
static void forbid_repeats(gr_model *model, gr_clue clue, int step, int end)
{
    for (int other = clue.cell + step; other < end && clue.value != GR_OPEN; other += step) {
        if (model->puzzle->clues[other] == clue.value)
            gr_clause(model, GR_LIST(gr_is(model, clue.cell, SHADED), gr_is(model, other, SHADED),
                                     -gr_given(model, other)));
    }
}

static void rules(gr_model *model)
{
    const gr_puzzle *puzzle = model->puzzle;
    gr_apart(model, SHADED);
    gr_all_connected(model, CLEAR);
    for (gr_clue clue = {0}; gr_next_clue(model, &clue);) {
        const int row_end = clue.cell - clue.cell % puzzle->columns + puzzle->columns;
        forbid_repeats(model, clue, 1, row_end);
        forbid_repeats(model, clue, puzzle->columns, puzzle->cells);
    }
}

/* Gives a shaded cell the number of a clear one in its row or its column. */
static void copy_number(gr_puzzle *puzzle, int32_t cell, gr_random *random)
{
    const int row = cell / puzzle->columns, column = cell % puzzle->columns;
    for (int tries = 0; tries < 20; tries++) {
        const int line = gr_random_from(random, -puzzle->rows, puzzle->columns - 1);
        const int other = line < 0 ? gr_at(puzzle, -line - 1, column) : gr_at(puzzle, row, line);
        if (puzzle->answer[other] == CLEAR) {
            puzzle->clues[cell] = puzzle->clues[other];
            return;
        }
    }
}

/* The clear cells get their numbers from a Latin square with shuffled rows and columns. */
static int32_t derive(gr_puzzle *puzzle, gr_random *random)
{
    const int side = puzzle->rows > puzzle->columns ? puzzle->rows : puzzle->columns;
    int32_t order[3][GR_MOST_SIDE];
    for (int i = 0; i < 3; i++)
        memcpy(order[i], gr_shuffled(puzzle, side, random).items, sizeof(int32_t) * (size_t)side);
    for (int cell = 0; cell < puzzle->cells; cell++) {
        const int sum = order[0][cell / puzzle->columns] + order[1][cell % puzzle->columns];
        puzzle->clues[cell] = 1 + order[2][sum % side];
    }
    for (int cell = 0; cell < puzzle->cells; cell++) {
        if (puzzle->answer[cell] == SHADED)
            copy_number(puzzle, cell, random);
    }
    return 1;
}

static int32_t change(gr_puzzle *puzzle, int32_t cell, gr_random *random)
{
    cell = gr_near(puzzle, cell, 1, random);
    if (gr_mark(puzzle, cell) != SHADED)
        return 0;
    copy_number(puzzle, cell, random);
    return 1;
}

static const gr_genre genre = {
    .size = sizeof genre,
    .title = "Hitori",
    .how_to = "Shade some cells so that no unshaded number stands twice in a row or a column. "
              "Shaded cells share no side, and the others are all connected.",
    .least = 1,
    .symbols = "?",
    .letters = "-x",
    .rules = rules,
    .derive = derive,
    .change = change,
    .density = 100,
    .link_names = "hitori",
    .link_code = GR_CODE_FULL,
    .tatham_name = "singles",
    .tatham_code = GR_CODE_FULL,
};

const gr_plugin gridrun_plugin = {
    GR_GENRE(genre),
    .name = "hitori",
    .version = PACKAGE_VERSION,
    .summary = "Shade cells until no number repeats (Singles)",
    .sample_input = "3 4\n2 3 2 4\n3 1 2 2\n4 4 3 2\n",
    .sample_output = "x - - -\n- - x -\nx - - x\n",
};
