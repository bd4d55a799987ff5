/* The 9x9 search against the oracle, at every level and in batches of every awkward size. */
#include "plugins/sudoku/search/search.h"
#include "tests/lib/tap.h"
#include "tests/oracles/sudoku.h"

#include <gridrun/random.h>

#include <stdlib.h>

enum {
    CELLS = 81,
    LINE = 82,
    PUZZLES = 1500,
    COUNT_LIMIT = 40
};

static const char six_solutions[] =
    "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..";
static const char countless[] =
    "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....";
/* Arto Inkala's puzzle of 2012. */
static const char hard[] =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/* From Peter Norvig's essay: 1, 5 and 6 have two cells between them in the eighth box. */
static const char hopeless[] =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

static uint8_t puzzles[PUZZLES][CELLS], least[PUZZLES][CELLS];
static long counts[PUZZLES];

static void read_line(const char *line, uint8_t *grid)
{
    for (int cell = 0; cell < CELLS; cell++)
        grid[cell] = line[cell] == '.' ? 0 : (uint8_t)(line[cell] - '0');
}

static void shuffle(gr_random *random, int *items, int count)
{
    for (int i = 0; i < count; i++) {
        const uint32_t other = gr_random_below(random, (uint32_t)i + 1);
        items[i] = i;
        items[i] = items[other];
        items[other] = i;
    }
}

static void shuffle_lines(gr_random *random, int lines[9])
{
    int bands[3];
    shuffle(random, bands, 3);
    for (int band = 0; band < 3; band++) {
        shuffle(random, lines + 3 * band, 3);
        for (int i = 0; i < 3; i++)
            lines[3 * band + i] += 3 * bands[band];
    }
}

/* An equivalent puzzle, with as many solutions. */
static void disguise(gr_random *random, const uint8_t *from, uint8_t *to)
{
    int rows[9], columns[9], digits[9];
    shuffle_lines(random, rows);
    shuffle_lines(random, columns);
    shuffle(random, digits, 9);
    const bool turned = gr_random_below(random, 2);
    for (int cell = 0; cell < CELLS; cell++) {
        const int row = rows[cell / 9], column = columns[cell % 9];
        const int digit = from[turned ? column * 9 + row : row * 9 + column];
        to[cell] = digit ? (uint8_t)(digits[digit - 1] + 1) : 0;
    }
}

/* From full grids to nearly empty ones; some hard, and some with a given changed. */
static void make_puzzles(void)
{
    gr_random random = {2024};
    uint8_t seed[CELLS], full[CELLS];
    read_line(hard, seed);
    oracle_count(seed, 1, full);
    for (int k = 0; k < PUZZLES; k++) {
        uint8_t *puzzle = puzzles[k];
        int order[CELLS];
        shuffle(&random, order, CELLS);
        disguise(&random, k % 100 == 1 ? seed : full, puzzle);
        const uint32_t blanks = k % 100 == 1  ? 0
                                : k % 50 == 2 ? 74 + gr_random_below(&random, 8)
                                : k % 3 == 0  ? gr_random_below(&random, 45)
                                              : 42 + gr_random_below(&random, 15);
        for (uint32_t i = 0; i < blanks; i++)
            puzzle[order[i]] = 0;
        if (k % 4 == 3)
            puzzle[gr_random_below(&random, CELLS)] = (uint8_t)(1 + gr_random_below(&random, 9));
        counts[k] = oracle_count(puzzle, COUNT_LIMIT, least[k]);
        if (counts[k] > 1)
            oracle_solve(puzzle, least[k]);
    }
    int kinds[3] = {0};
    for (int k = 0; k < PUZZLES; k++)
        kinds[counts[k] < 2 ? counts[k] : 2]++;
    tap_check(kinds[0] > 200 && kinds[1] > 200 && kinds[2] > 200,
              "the puzzles have no (%d), one (%d) and several (%d) solutions", kinds[0], kinds[1],
              kinds[2]);
}

static bool solves(const uint8_t *puzzle, const uint8_t *solution)
{
    uint8_t unused[CELLS];
    for (int cell = 0; cell < CELLS; cell++)
        if (solution[cell] < 1 || solution[cell] > 9 ||
            (puzzle[cell] && puzzle[cell] != solution[cell]))
            return false;
    return oracle_count(solution, 1, unused) == 1;
}

/* Returns the number of wrong answers. */
static int solve_in_batches(sudoku_search *search, sudoku_goal goal, size_t size)
{
    static uint8_t solutions[PUZZLES][CELLS], verdicts[PUZZLES];
    memset(solutions, 0, sizeof solutions);
    int wrong = 0;
    for (size_t first = 0; first < PUZZLES; first += size) {
        const sudoku_search_batch batch = {
            .goal = goal,
            .count = PUZZLES - first < size ? PUZZLES - first : size,
            .puzzles = (const uint8_t *)puzzles + first * CELLS,
            .puzzle_stride = CELLS,
            .solutions = goal == SUDOKU_GOAL_VERDICT ? NULL : (uint8_t *)solutions + first * CELLS,
            .solution_stride = CELLS,
            .verdicts = verdicts + first,
        };
        wrong += sudoku_search_solve(search, &batch) != SUDOKU_SEARCH_DONE;
    }
    const long most = goal == SUDOKU_GOAL_ANY ? 1 : 2;
    for (int k = 0; k < PUZZLES; k++) {
        wrong += verdicts[k] != (counts[k] < most ? counts[k] : most);
        if (counts[k] > 0 && goal == SUDOKU_GOAL_UNIQUE)
            wrong += memcmp(solutions[k], least[k], CELLS) != 0;
        if (counts[k] > 0 && goal == SUDOKU_GOAL_ANY)
            wrong += !solves(puzzles[k], solutions[k]);
    }
    return wrong;
}

static void test_batches(sudoku_search *search, const char *level)
{
    static const size_t sizes[] = {1, 65, 128, 257, 513, PUZZLES};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        tap_check(solve_in_batches(search, SUDOKU_GOAL_UNIQUE, sizes[i]) == 0,
                  "%s: verdicts and least solutions in batches of %zu", level, sizes[i]);
    tap_check(solve_in_batches(search, SUDOKU_GOAL_ANY, PUZZLES) == 0, "%s: any solution", level);
    tap_check(solve_in_batches(search, SUDOKU_GOAL_VERDICT, PUZZLES) == 0, "%s: verdicts alone",
              level);
}

/* More lines than the search takes at once, in buffers with not a byte to spare. */
static void test_text(sudoku_search *search, int level)
{
    enum {
        LINES = 17000
    };
    char *text = malloc(LINES * LINE), *answers = malloc(LINES * LINE);
    static uint8_t verdicts[LINES];
    static int sources[LINES];
    if (!text || !answers)
        abort();
    memset(text, '\n', LINES * LINE);
    memset(answers, '\n', LINES * LINE);
    for (int line = 0, k = 0; line < LINES; line++) {
        do
            k = (k + 1) % PUZZLES;
        while (counts[k] != 1 || k % 100 == 1);
        sources[line] = k;
        for (int cell = 0; cell < CELLS; cell++)
            text[line * LINE + cell] = (line % 2 ? ".123456789" : "0123456789")[puzzles[k][cell]];
    }
    const sudoku_search_batch batch = {
        .count = sudoku_search_clean_lines(level, text, LINES * LINE),
        .puzzles = (const uint8_t *)text,
        .puzzle_stride = LINE,
        .solutions = (uint8_t *)answers,
        .solution_stride = LINE,
        .zero = '0',
        .verdicts = verdicts,
    };
    int wrong = sudoku_search_solve(search, &batch) != SUDOKU_SEARCH_DONE;
    for (int at = 0; at < LINES * LINE; at++)
        wrong +=
            answers[at] != (at % LINE == CELLS ? '\n' : '0' + least[sources[at / LINE]][at % LINE]);
    tap_check(wrong == 0, "%s: text in, text out", tap_simd_level_name(level));

    wrong = sudoku_search_clean_lines(level, text, 3 * LINE - 1) != 2;
    for (int at = LINE; at < 2 * LINE; at++) {
        const char right = text[at];
        for (int byte = 0; byte < 256; byte++) {
            const bool fits = right == '\n' ? byte == '\n' : byte && strchr(".0123456789", byte);
            text[at] = (char)byte;
            wrong += sudoku_search_clean_lines(level, text, 3 * LINE) != (fits ? 3 : 1);
        }
        text[at] = right;
    }
    tap_check(wrong == 0, "%s: every stray byte ends the clean lines", tap_simd_level_name(level));
    free(text);
    free(answers);
}

static uint64_t count_line(sudoku_search *search, const char *line, uint64_t limit)
{
    uint64_t count = UINT64_MAX;
    sudoku_search_count(search, (const uint8_t *)line, CELLS, 1, limit, &count);
    return count;
}

/* Counts the parts five at a time, as threads would. */
static uint64_t count_in_parts(sudoku_search *search, const uint8_t *puzzle, uint64_t limit)
{
    uint8_t parts[100][CELLS];
    const size_t part_count = sudoku_search_split(puzzle, (uint8_t *)parts, 100);
    _Atomic uint64_t progress = 0;
    uint64_t sum = 0;
    for (size_t first = 0; first < part_count && sum < limit; first += 5) {
        uint64_t count = 0;
        sudoku_search_count_parts(search, parts[first],
                                  part_count - first < 5 ? part_count - first : 5, limit, &progress,
                                  &count);
        sum += count;
    }
    return sum < limit ? sum : limit;
}

static void test_counts(sudoku_search *search, const char *level)
{
    static uint64_t found[PUZZLES];
    sudoku_search_count(search, (const uint8_t *)puzzles, CELLS, PUZZLES, COUNT_LIMIT, found);
    int wrong = 0;
    for (int k = 0; k < PUZZLES; k++)
        wrong += found[k] != (uint64_t)counts[k];
    tap_check(wrong == 0, "%s: counts up to a limit", level);

    uint8_t puzzle[CELLS], unused[CELLS];
    read_line(hard, puzzle);
    oracle_count(puzzle, 1, puzzle);
    memset(puzzle + 27, 0, 27);
    for (int cell = 0; cell < CELLS; cell += 9)
        memset(puzzle + cell, 0, 3);
    const long expected = oracle_count(puzzle, 1000000, unused);
    tap_check(expected > 1000 &&
                  count_line(search, (char *)puzzle, UINT64_MAX) == (uint64_t)expected,
              "%s: one puzzle with %ld solutions", level, expected);
    tap_check(count_in_parts(search, puzzle, UINT64_MAX) == (uint64_t)expected &&
                  count_in_parts(search, puzzle, (uint64_t)expected + 1) == (uint64_t)expected &&
                  count_in_parts(search, (const uint8_t *)countless, 30000) == 30000,
              "%s: a puzzle's parts add up to its count, or stop at the limit", level);
    tap_check(count_line(search, six_solutions, 100) == 6 &&
                  count_line(search, countless, 100001) == 100001 &&
                  count_line(search, hopeless, 100) == 0 && count_line(search, hard, 0) == 0,
              "%s: known counts", level);
}

/* Branching on cells alone would take minutes over some of these. */
static void test_hopeless(sudoku_search *search, const char *level)
{
    enum {
        COPIES = 24
    };
    uint8_t original[CELLS], copies[COPIES][CELLS], verdicts[COPIES], none[COPIES] = {0};
    gr_random random = {7};
    read_line(hopeless, original);
    for (int k = 0; k < COPIES; k++)
        disguise(&random, original, copies[k]);
    sudoku_search_solve(search, &(sudoku_search_batch){.goal = SUDOKU_GOAL_VERDICT,
                                                       .count = COPIES,
                                                       .puzzles = (const uint8_t *)copies,
                                                       .puzzle_stride = CELLS,
                                                       .verdicts = verdicts});
    tap_check(memcmp(verdicts, none, COPIES) == 0, "%s: a hidden contradiction is found", level);
}

typedef struct outcome {
    uint8_t verdict, least[CELLS];
} outcome;

static bool keep_least(void *context, const uint8_t *solution)
{
    outcome *found = context;
    if (found->verdict++ == SUDOKU_VERDICT_NONE)
        memcpy(found->least, solution, CELLS);
    return found->verdict < SUDOKU_VERDICT_SEVERAL;
}

/* A batch in which nearly every puzzle has several solutions is walked in row order from the start.
 * The walk must finish the sparse grids, and hand back the hard and the hopeless ones. The oracle
 * would take too long over these, so they are compared with the plain search's list. */
static void test_sparse(sudoku_search *search, const char *level)
{
    enum {
        GRIDS = 1200
    };
    static uint8_t grids[GRIDS][CELLS], solutions[GRIDS][CELLS], verdicts[GRIDS];
    static outcome expected[GRIDS];
    static bool is_made;
    gr_random random = {11};
    uint8_t seeds[3][CELLS];
    read_line(hopeless, seeds[0]);
    read_line(hard, seeds[1]);
    oracle_count(seeds[1], 1, seeds[2]);
    for (int k = 0; k < GRIDS && !is_made; k++) {
        const int kind = k % 200 == 199 ? 0 : k % 50 == 49 ? 1 : 2;
        disguise(&random, seeds[kind], grids[k]);
        if (kind == 0)
            continue;
        const uint32_t givens = gr_random_below(&random, 2) ? 30 : gr_random_below(&random, 10);
        for (int cell = 0; cell < CELLS; cell++)
            if (kind == 1 ? cell < 2 : gr_random_below(&random, CELLS) >= givens)
                grids[k][cell] = 0;
        sudoku_search_list(search, grids[k], keep_least, &expected[k]);
    }
    is_made = true;

    memset(solutions, 0, sizeof solutions);
    const sudoku_search_batch batch = {.count = GRIDS,
                                       .puzzles = (const uint8_t *)grids,
                                       .puzzle_stride = CELLS,
                                       .solutions = (uint8_t *)solutions,
                                       .solution_stride = CELLS,
                                       .verdicts = verdicts};
    int wrong = sudoku_search_solve(search, &batch) != SUDOKU_SEARCH_DONE;
    for (int k = 0; k < GRIDS; k++)
        wrong += verdicts[k] != expected[k].verdict ||
                 (verdicts[k] && memcmp(solutions[k], expected[k].least, CELLS) != 0);
    tap_check(wrong == 0, "%s: least solutions of sparse grids", level);
}

static bool cancel_soon(void *context)
{
    int *polls = context;
    return --*polls < 0;
}

static void test_cancelling(sudoku_search *search, const char *level)
{
    const uint8_t empty[CELLS] = {0};
    uint64_t count;
    int polls = 100;
    sudoku_search_watch(search, cancel_soon, &polls);
    const bool stopped =
        sudoku_search_count(search, empty, CELLS, 1, UINT64_MAX, &count) == SUDOKU_SEARCH_CANCELLED;
    sudoku_search_watch(search, NULL, NULL);
    tap_check(stopped && count_line(search, hard, 2) == 1,
              "%s: an endless count can be cancelled, and the search used again", level);
}

typedef struct listing {
    const uint8_t *puzzle;
    uint8_t last[CELLS];
    long count;
    int wrong;
} listing;

static bool check_listed(void *context, const uint8_t *solution)
{
    listing *list = context;
    list->wrong += !solves(list->puzzle, solution) || memcmp(list->last, solution, CELLS) >= 0;
    memcpy(list->last, solution, CELLS);
    return ++list->count < COUNT_LIMIT;
}

static void test_listing(sudoku_search *search)
{
    int wrong = 0;
    for (int k = 0; k < PUZZLES; k++) {
        listing list = {.puzzle = puzzles[k]};
        sudoku_search_list(search, puzzles[k], check_listed, &list);
        wrong += list.wrong || list.count != counts[k];
    }
    tap_equal(wrong, 0, "solutions are listed once each, in rising order");

    listing list = {.puzzle = (const uint8_t *)hopeless};
    sudoku_search_list(search, list.puzzle, check_listed, &list);
    tap_equal(list.count, 0, "listing gets past a hidden contradiction");
}

int main(void)
{
    make_puzzles();
    for (int level = 0; level < tap_simd_level_count(); level++) {
        const char *name = tap_simd_level_name(level);
        sudoku_search *search = sudoku_search_new(level);
        if (!search)
            abort();
        test_batches(search, name);
        test_text(search, level);
        test_counts(search, name);
        test_hopeless(search, name);
        test_sparse(search, name);
        test_cancelling(search, name);
        if (level == 0)
            test_listing(search);
        sudoku_search_free(search);
    }
    return tap_done();
}
