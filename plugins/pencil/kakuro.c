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

/* The length of the run through a cell, down or across. */
static int run_length(const gr_puzzle *puzzle, int32_t cell, int way)
{
    int length = -1;
    for (int turn = 0; turn <= 2; turn += 2) {
        for (int at = cell; !gr_is_wall(puzzle, at); at = gr_beside(puzzle, at, way ^ turn))
            length++;
    }
    return length;
}

/* Builds a wall and its twin, and more wherever that leaves a run of one cell. The first row and
 * column are walls, so the symmetry is that of the rest, which is half a turn unless asked. */
static void build_wall(gr_puzzle *puzzle, int32_t cell)
{
    const gr_puzzle rest = {.rows = puzzle->rows - 1,
                            .columns = puzzle->columns - 1,
                            .cells = (puzzle->rows - 1) * (puzzle->columns - 1),
                            .symmetry = puzzle->symmetry ? puzzle->symmetry : GR_SYMMETRY_ROTATE};
    const int twin = gr_twin(&rest, cell - cell / puzzle->columns - puzzle->columns);
    puzzle->clues[cell] = GR_WALL;
    puzzle->clues[gr_at(puzzle, twin / rest.columns + 1, twin % rest.columns + 1)] = GR_WALL;
    for (int way = 0; way < 4; way++) {
        const int next = gr_beside(puzzle, cell, way);
        if (run_length(puzzle, next, way) == 1)
            build_wall(puzzle, next);
    }
}

/* Breaks long runs, as long as the cells stay joined and enough of them are left. */
static void lay_out(gr_puzzle *puzzle, gr_random *random)
{
    const size_t size = sizeof(int32_t) * (size_t)puzzle->cells;
    for (int cell = 0; cell < puzzle->cells; cell++)
        puzzle->clues[cell] =
            cell < puzzle->columns || cell % puzzle->columns == 0 ? GR_WALL : GR_EMPTY;
    for (int tries = 0; tries < 8 * puzzle->cells; tries++) {
        const int cell = gr_random_from(random, 0, puzzle->cells - 1);
        const int down = run_length(puzzle, cell, GR_SOUTH),
                  across = run_length(puzzle, cell, GR_EAST);
        if (down + across < 9 && down * across < 16)
            continue;
        memcpy(puzzle->answer, puzzle->clues, size);
        build_wall(puzzle, cell);
        int left = 0, lost = 0, any = 0;
        for (int i = 0; i < puzzle->cells; i++) {
            left += !gr_is_wall(puzzle, i);
            lost += puzzle->clues[i] != puzzle->answer[i];
            any = gr_is_wall(puzzle, i) ? any : i;
        }
        if (lost > (down > 6 || across > 6 ? 4 : 2) ||
            gr_region(puzzle, puzzle->clues, any).count != left)
            memcpy(puzzle->clues, puzzle->answer, size);
    }
}

static int32_t derive(gr_puzzle *puzzle, gr_random *random)
{
    (void)random;
    for (int cell = 0; cell < puzzle->cells; cell++) {
        int sums[4] = {0};
        if (!gr_is_wall(puzzle, cell))
            continue;
        for (int way = GR_EAST; way <= GR_SOUTH; way++) {
            for (int at = cell; !gr_is_wall(puzzle, at = gr_beside(puzzle, at, way));)
                sums[way] += puzzle->answer[at];
        }
        puzzle->clues[cell] = sums[GR_SOUTH] ? sums[GR_SOUTH] : GR_WALL;
        puzzle->second[cell] = sums[GR_EAST] ? sums[GR_EAST] : GR_EMPTY;
    }
    return 1;
}

/* Puts a digit into a cell that its runs lack. High and low ones make sums with few solutions. */
static int32_t change(gr_puzzle *puzzle, int32_t cell, gr_random *random)
{
    const int digit = "11122334567788999"[gr_random_from(random, 0, 16)] - '0';
    for (int way = 0; way < 4; way++) {
        for (int at = cell; !gr_is_wall(puzzle, at); at = gr_beside(puzzle, at, way)) {
            if (puzzle->answer[at] == digit)
                return 0;
        }
    }
    puzzle->answer[cell] = digit;
    return derive(puzzle, random);
}

static const gr_genre genre = {
    .size = sizeof genre,
    .flags = GR_CLUES_ARE_WALLS | GR_SYMMETRIC,
    .title = "Kakuro",
    .how_to = "Write a digit from 1 to 9 in each white cell. A number above a diagonal is the sum "
              "of the run of white cells to its right, and one below it is the sum of the run "
              "beneath. No digit stands twice in a run.",
    .cells = GR_CELLS_SUMS,
    .least = 1,
    .most = 45,
    .highest = 9,
    .rules = rules,
    .lay_out = lay_out,
    .derive = derive,
    .change = change,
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
