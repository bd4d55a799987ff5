/* Nurikabe: each number is the size of an island, and the rest is one sea with no pool. */
#include <gridrun/ext/rules.h>

enum {
    LAND,
    SEA,
    LARGEST = 10 /* of a generated island */
};

static void rules(gr_model *model)
{
    gr_all_connected(model, SEA);
    gr_most_in_2x2(model, SEA, 3);
    gr_islands(model, gr_are(model, gr_all_cells(model), LAND), model->puzzle->clues);
}

/* At first no island is a single cell, and none is bulky. */
static void draft(gr_model *model)
{
    gr_all_connected(model, SEA);
    gr_most_in_2x2(model, SEA, 3);
    for (int cell = 0; cell < model->puzzle->cells; cell++) {
        gr_when(model, gr_is(model, cell, LAND));
        gr_count(model, gr_are(model, gr_neighbours(model, cell), LAND), 1, 3);
    }
}

/* Gives each island its size: in the cell that held one, or else in any. */
static int32_t derive(gr_puzzle *puzzle, gr_random *random)
{
    int islands = 0, single_cells = 0, too_large = 0, land = 0;
    for (int cell = 0; cell < puzzle->cells; cell++)
        puzzle->clues[cell] = puzzle->clues[cell] > 0 && !puzzle->answer[cell] ? GR_OPEN : GR_EMPTY;
    for (int cell = 0; cell < puzzle->cells; cell++) {
        if (puzzle->answer[cell] == SEA)
            continue;
        const gr_list island = gr_region(puzzle, puzzle->answer, cell);
        int seed = GR_NOWHERE, done = 0;
        for (int i = 0; i < island.count; i++) {
            done |= island.items[i] < cell;
            seed = puzzle->clues[island.items[i]] == GR_OPEN ? island.items[i] : seed;
        }
        if (done)
            continue;
        for (int i = 0; i < island.count; i++)
            puzzle->clues[island.items[i]] = GR_EMPTY;
        if (seed == GR_NOWHERE)
            seed = island.items[gr_random_from(random, 0, island.count - 1)];
        puzzle->clues[seed] = island.count;
        islands++;
        land += island.count;
        single_cells += island.count == 1;
        too_large += island.count > LARGEST;
    }
    return land >= 3 * islands && single_cells <= islands / 6 && too_large <= islands / 12;
}

/* Moves an island's number, or turns one or two cells from land to sea or back. */
static int32_t change(gr_puzzle *puzzle, int32_t cell, gr_random *random)
{
    const int other = gr_near(puzzle, cell, 1, random);
    if (other == GR_NOWHERE)
        return 0;
    if (puzzle->answer[other] == LAND && gr_random_from(random, 0, 1)) {
        const gr_list island = gr_region(puzzle, puzzle->answer, other);
        for (int i = 0; i < island.count; i++)
            puzzle->clues[island.items[i]] = GR_EMPTY;
    } else {
        puzzle->answer[other] ^= 1;
        puzzle->answer[cell] ^= cell != other && gr_random_from(random, 0, 1);
    }
    return derive(puzzle, random);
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
    .draft = draft,
    .derive = derive,
    .change = change,
    .density = 55,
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
