/* Star Battle: each row, column and region holds the same number of stars, and no two touch. */
#include <gridrun/ext/rules.h>

enum {
    STAR = 1,
    SMALLEST = 3,    /* of a generated region */
    LONGEST_PATH = 3 /* of the cells that change their region at once */
};

static void rules_of_lines(gr_model *model)
{
    const gr_puzzle *puzzle = model->puzzle;
    const int stars = puzzle->number;
    gr_most_in_2x2(model, STAR, 1);
    if (puzzle->rows == 1 || puzzle->columns == 1)
        gr_apart(model, STAR);
    for (int line = 0; line < puzzle->rows + puzzle->columns; line++)
        gr_count(model, gr_are(model, gr_line(model, line), STAR), stars, stars);
}

static void rules(gr_model *model)
{
    const int stars = model->puzzle->number;
    rules_of_lines(model);
    for (gr_clue region = {0}; gr_next_room(model, &region);)
        gr_count(model, gr_are(model, region.cells, STAR), stars, stars);
}

/* A generated board has as many stars as is usual for its size, unless --stars says. */
static gr_status choose_stars(gr_task *task, gr_puzzle *puzzle)
{
    (void)task;
    if (!puzzle->number)
        puzzle->number = puzzle->rows < 10 ? 1 : (puzzle->rows - 1) / 4;
    return GR_OK;
}

/* Lets a region grow around each star, which it is named after. */
static void grow_regions(gr_puzzle *puzzle, gr_random *random)
{
    int left = 0;
    for (int cell = 0; cell < puzzle->cells; cell++) {
        puzzle->rooms[cell] = puzzle->answer[cell] == STAR ? cell : GR_NOWHERE;
        left += puzzle->answer[cell] != STAR;
    }
    while (left > 0) {
        const int cell = gr_random_from(random, 0, puzzle->cells - 1);
        const int next = gr_beside(puzzle, cell, gr_random_from(random, 0, 3));
        if (next != GR_NOWHERE && puzzle->rooms[cell] >= 0 && puzzle->rooms[next] < 0) {
            puzzle->rooms[next] = puzzle->rooms[cell];
            left--;
        }
    }
}

/* Gives a region the first neighbour that still has one star. Joined regions have negative names.
 */
static int join_neighbour(gr_puzzle *puzzle, int32_t name)
{
    for (int i = 0; i < 4 * puzzle->cells; i++) {
        const int cell = i / 4, next = gr_beside(puzzle, cell, i % 4);
        if (next == GR_NOWHERE || puzzle->rooms[cell] < 0 || puzzle->rooms[next] != name)
            continue;
        const gr_list cells = gr_region(puzzle, puzzle->rooms, cell);
        for (int k = 0; k < cells.count; k++)
            puzzle->rooms[cells.items[k]] = name;
        return 1;
    }
    return 0;
}

static int make_regions(gr_puzzle *puzzle, gr_random *random)
{
    grow_regions(puzzle, random);
    for (int cell = 0; cell < puzzle->cells; cell++) {
        if (puzzle->rooms[cell] < 0)
            continue;
        const gr_list cells = gr_region(puzzle, puzzle->rooms, cell);
        for (int k = 0; k < cells.count; k++)
            puzzle->rooms[cells.items[k]] = ~cell;
        for (int stars = 1; stars < puzzle->number; stars++) {
            if (!join_neighbour(puzzle, ~cell))
                return 0;
        }
    }
    for (int cell = 0; cell < puzzle->cells; cell++)
        puzzle->rooms[cell] = ~puzzle->rooms[cell];
    for (int cell = 0; cell < puzzle->cells; cell++) {
        if (gr_region(puzzle, puzzle->rooms, cell).count < SMALLEST)
            return 0;
    }
    return 1;
}

/* A new answer costs far more than another try at its regions. */
static int32_t derive(gr_puzzle *puzzle, gr_random *random)
{
    int tries = 100;
    while (tries > 0 && !make_regions(puzzle, random))
        tries--;
    return tries > 0;
}

/* Lets a star trade columns with another, if their regions keep their counts. That makes no other
 * puzzle, but frees the cells that they held. */
static int move_star(gr_puzzle *puzzle, int32_t star, gr_random *random)
{
    const int32_t *rooms = puzzle->rooms;
    const gr_list cells = gr_shuffled(puzzle, puzzle->cells, random);
    for (int i = 0; i < cells.count; i++) {
        const int other = cells.items[i], shift = other % puzzle->columns - star % puzzle->columns;
        const int first = star + shift, second = other - shift;
        if (puzzle->answer[other] && !puzzle->answer[first] && !puzzle->answer[second] &&
            rooms[first] + rooms[second] == rooms[star] + rooms[other] &&
            (rooms[first] == rooms[star] || rooms[first] == rooms[other])) {
            puzzle->answer[star] = puzzle->answer[other] = 0;
            puzzle->answer[first] = puzzle->answer[second] = STAR;
            return 1;
        }
    }
    return 0;
}

/* Hands a cell to a region nearby, with those on the way there, if its own stays in one piece. */
static int32_t change(gr_puzzle *puzzle, int32_t cell, gr_random *random)
{
    if (puzzle->answer[cell])
        return move_star(puzzle, cell, random);
    const int own = puzzle->rooms[cell], size = gr_region(puzzle, puzzle->rooms, cell).count;
    const int way = gr_random_from(random, 0, 3);
    int path[LONGEST_PATH], length = 0;
    for (; cell != GR_NOWHERE && puzzle->rooms[cell] == own; cell = gr_beside(puzzle, cell, way)) {
        if (puzzle->answer[cell] || length == LONGEST_PATH)
            return 0;
        path[length++] = cell;
    }
    if (cell == GR_NOWHERE || size - length < SMALLEST + puzzle->number - 1)
        return 0;
    /* With several stars, small regions are the way in, so the larger one mostly gains. */
    if (puzzle->number > 1 && gr_region(puzzle, puzzle->rooms, cell).count < size &&
        gr_random_from(random, 0, 3))
        return 0;
    for (int i = 0; i < length; i++)
        puzzle->rooms[path[i]] = puzzle->rooms[cell];
    for (cell = 0; puzzle->rooms[cell] != own;)
        cell++;
    return gr_region(puzzle, puzzle->rooms, cell).count == size - length;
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
    .draft = rules_of_lines,
    .derive = derive,
    .change = change,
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
