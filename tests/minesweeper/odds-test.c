/* The odds against brute force, closed forms, conservation laws and the published sets. */
#include "plugins/minesweeper/odds/odds.h"
#include "positions.h"
#include "tests/lib/tap.h"

#include <math.h>

enum {
    MOST_CELLS = 250 * 250
};

static Odds *odds;
static uint8_t cells[MOST_CELLS];
static double chances[MOST_CELLS];
static Brute brute;

static bool agrees_with_brute_force(const Position *position)
{
    brute_force(&brute, position);
    const OddsStatus status = odds_solve(odds, position, chances);
    if (brute.layout_count == 0 || status != ODDS_OK)
        return brute.layout_count == 0 && status == ODDS_IMPOSSIBLE;

    for (int cell = 0, bit = 0; cell < position->rows * position->columns; cell++) {
        const double expected = cells[cell] == POSITION_COVERED
                                    ? (double)layouts_with_mine(&brute, bit++) / brute.layout_count
                                    : cells[cell] == POSITION_FLAG;
        if (fabs(chances[cell] - expected) > (expected == 0 || expected == 1 ? 0 : 1e-14))
            return false;
    }
    return true;
}

/* One position in four gets a wrong total, and one in four a wrong cell. */
static void test_small(int rows, int columns, int count)
{
    gr_random random = gr_random_stream((uint64_t)rows, (uint64_t)columns);
    int wrong = 0;
    int impossible = 0;
    for (int index = 0; index < count; index++) {
        Position position =
            random_position(&random, rows, columns, 10 + gr_random_below(&random, 50),
                            gr_random_below(&random, 80), BRUTE_CELLS - 1, cells);
        if (index % 4 == 1)
            position.mines += (int)gr_random_below(&random, 7) - 3;
        if (index % 4 == 2) {
            const uint32_t cell = gr_random_below(&random, (uint32_t)(rows * columns));
            cells[cell] = (uint8_t)gr_random_below(&random, POSITION_FLAG + 1);
        }
        wrong += !agrees_with_brute_force(&position);
        impossible += brute.layout_count == 0;
    }
    tap_check(wrong == 0 && impossible > 0 && impossible < count,
              "%d x %d agrees with brute force (%d wrong of %d, %d impossible)", rows, columns,
              wrong, count, impossible);
}

/* The chances around each number add up to it, and all of them to the total. */
static bool conserves_mines(const Position *position)
{
    if (odds_solve(odds, position, chances) != ODDS_OK)
        return false;
    double total = 0;
    for (int cell = 0; cell < position->rows * position->columns; cell++) {
        total += chances[cell];
        if (cells[cell] >= POSITION_COVERED)
            continue;
        int neighbours[8];
        double sum = 0;
        for (int left = neighbours_of(position, cell, neighbours); left-- > 0;)
            sum += chances[neighbours[left]];
        if (!(fabs(sum - cells[cell]) < 1e-11))
            return false;
    }
    return fabs(total - (double)position->mines) < 1e-7;
}

static void test_scattered(int rows, int columns, uint32_t open_chance, int count)
{
    gr_random random = gr_random_stream(open_chance, (uint64_t)rows);
    int wrong = 0;
    for (int index = 0; index < count; index++) {
        const Position position =
            random_position(&random, rows, columns, 21, open_chance, MOST_CELLS, cells);
        wrong += !conserves_mines(&position);
    }
    tap_check(wrong == 0, "%d x %d with %u%% opened at random conserves mines", rows, columns,
              open_chance);
}

/* A row of numbers between two covered ones, in which any three columns hold one unflagged mine.
 * Those are in columns 0, 3, 6... or in 1, 4, 7... Columns 3, 6... have two places for theirs and
 * the others one, so the first case has 2^doubles layouts and the second has one. */
static Position lopsided_strip(int doubles)
{
    const int columns = 3 * doubles + 2;
    Position position = {3, columns, doubles + 1, cells};
    for (int column = 0; column < columns; column++) {
        const bool is_double = column > 0 && column % 3 == 0;
        cells[column] = POSITION_COVERED;
        cells[2 * columns + column] = is_double ? POSITION_COVERED : POSITION_FLAG;
        position.mines += !is_double;
    }
    for (int column = 0; column < columns; column++) {
        int neighbours[8];
        cells[columns + column] = 1;
        for (int left = neighbours_of(&position, columns + column, neighbours); left-- > 0;)
            cells[columns + column] +=
                neighbours[left] >= 2 * columns && cells[neighbours[left]] == POSITION_FLAG;
    }
    return position;
}

static void test_near_certainty(void)
{
    for (int doubles = 1; doubles < 700; doubles *= 5) {
        const Position position = lopsided_strip(doubles);
        tap_check(odds_solve(odds, &position, chances) == ODDS_OK &&
                      fabs(chances[1] * (ldexp(1, doubles) + 1) - 1) < 1e-12 && chances[0] < 1,
                  "one layout in 2^%d + 1 has that chance", doubles);
    }
    const Position position = lopsided_strip(5000);
    tap_check(odds_solve(odds, &position, chances) == ODDS_OK && chances[0] < 1 &&
                  chances[0] > 1 - 1e-15 && chances[1] > 0 && chances[1] < 1e-200 &&
                  chances[2] == 0,
              "one layout in 2^5000 is told from none");
}

/* In a row of "?1?1?" with flags between, each holds one mine or two, in one way each. So with
 * `heavy` mines more than one each, an end cell is a mine with the chance heavy / gadgets. */
static void test_many_regions(int gadgets, int heavy)
{
    for (int gadget = 0; gadget < gadgets; gadget++)
        read_cells("?1?1?F", cells + 6 * gadget);
    const Position position = {1, 6 * gadgets, 2 * gadgets + heavy, cells};
    const double expected = (double)heavy / gadgets;
    tap_check(odds_solve(odds, &position, chances) == ODDS_OK &&
                  fabs(chances[0] - expected) <= 1e-12 * expected &&
                  fabs(chances[6 * gadgets - 4] - (1 - expected)) <= 1e-12 * (1 - expected),
              "%d regions share %d spare mines evenly", gadgets, heavy);
}

/* The same beside `interior` free cells. With j mines in those, the gadgets have C(gadgets, spare -
 * j) layouts and the interior C(interior, j), so by Vandermonde's identity every end cell and every
 * free cell has the chance spare / (gadgets + interior). */
static void test_many_regions_and_interior(int gadgets, int interior, int spare)
{
    for (int gadget = 0; gadget < gadgets; gadget++)
        read_cells("?1?1?F", cells + 6 * gadget);
    memset(cells + 6 * gadgets, POSITION_COVERED, (size_t)interior);
    const Position position = {1, 6 * gadgets + interior, 2 * gadgets + spare, cells};
    const double expected = (double)spare / (gadgets + interior);
    tap_check(odds_solve(odds, &position, chances) == ODDS_OK &&
                  fabs(chances[0] - expected) <= 1e-12 * expected &&
                  fabs(chances[6 * gadgets] - expected) <= 1e-12 * expected &&
                  (chances[0] == 1) == (expected == 1),
              "%d regions and %d free cells share %d spare mines evenly", gadgets, interior, spare);
}

static bool cancel_at_once(void *calls)
{
    ++*(int *)calls;
    return true;
}

/* Numbers on every other row and column, with mines as likely as not: nothing is ever decided. */
static Position lattice(int side)
{
    Position position = {side, side, side * side * 3 / 8, cells};
    for (int cell = 0; cell < side * side; cell++)
        cells[cell] = cell / side % 2 && cell % side % 2 ? 4 : POSITION_COVERED;
    return position;
}

static void test_limits(void)
{
    const Position tangle = lattice(101);
    int calls = 0;
    Odds *cancelled = odds_new((OddsCancel){cancel_at_once, &calls});
    tap_check(odds_solve(cancelled, &tangle, chances) == ODDS_CANCELLED && calls == 1,
              "long work can be cancelled");
    odds_free(cancelled);

    const OddsStatus status = odds_solve(odds, &tangle, chances);
    tap_check(status == ODDS_TOO_MANY_STEPS || status == ODDS_TOO_LARGE, "a lattice is refused: %s",
              odds_status_text(status));
    const Position small = lattice(9);
    tap_check(conserves_mines(&small), "the next position is answered");

    const Position absurd = {9, 9, INT64_MAX, cells};
    tap_equal(odds_solve(odds, &absurd, chances), ODDS_IMPOSSIBLE, "a huge total is impossible");
}

static bool read_position(FILE *file, Position *position)
{
    char words[3][256];
    if (fscanf(file, "%9s %9s %9s", words[0], words[1], words[2]) != 3)
        return false;
    *position = (Position){(int32_t)strtol(words[0], NULL, 10), (int32_t)strtol(words[1], NULL, 10),
                           strtol(words[2], NULL, 10), cells};
    for (int row = 0; row < position->rows && fscanf(file, "%255s", words[0]) == 1; row++)
        read_cells(words[0], cells + row * position->columns);
    return true;
}

static bool matches(FILE *expected, const Position *position)
{
    bool all = true;
    for (int cell = 0; cell < position->rows * position->columns; cell++) {
        char word[32];
        all &= fscanf(expected, "%31s", word) == 1 &&
               fabs(chances[cell] - (word[0] == '-' ? 0 : strtod(word, NULL))) <= 1e-9;
    }
    return all;
}

static FILE *open_shared(const char *name, const char *suffix)
{
    char path[4096];
    const char *shared = getenv("SHARED");
    snprintf(path, sizeof path, "%s/data/minesweeper/%s.%s", shared ? shared : "", name, suffix);
    return shared ? fopen(path, "r") : NULL;
}

/* A set without answers holds impossible positions. */
static void test_shared(const char *name)
{
    FILE *input = open_shared(name, "txt");
    if (!input) {
        tap_skip(name, "no shared data");
        return;
    }
    FILE *expected = open_shared(name, "expected");
    int count = 0;
    int right = 0;
    for (Position position; read_position(input, &position); count++) {
        const OddsStatus status = odds_solve(odds, &position, chances);
        right += expected ? matches(expected, &position) && status == ODDS_OK
                          : status == ODDS_IMPOSSIBLE;
    }
    tap_check(count > 0 && right == count, "%s.txt: %d of %d right", name, right, count);
    fclose(input);
    if (expected)
        fclose(expected);
}

int main(void)
{
    static const int shapes[][2] = {{1, 1},  {1, 9},  {9, 1},  {2, 7},  {3, 5},  {4, 4},
                                    {5, 5},  {6, 7},  {2, 15}, {3, 16}, {2, 17}, {1, 31},
                                    {2, 32}, {33, 2}, {1, 64}, {2, 65}};
    static const char *const sets[] = {"beginner", "intermediate", "expert",
                                       "large",    "wide",         "impossible"};
    odds = odds_new((OddsCancel){0});
    for (size_t index = 0; index < sizeof shapes / sizeof *shapes; index++)
        test_small(shapes[index][0], shapes[index][1], 500);
    for (uint32_t open_chance = 10; open_chance < 100; open_chance += 20)
        test_scattered(16, 30, open_chance, 10);
    test_scattered(200, 200, 8, 1);
    test_scattered(200, 200, 80, 1);
    test_near_certainty();
    test_many_regions(100, 37);
    test_many_regions(3000, 1200);
    test_many_regions(3000, 1);
    test_many_regions(3000, 0);
    test_many_regions_and_interior(2000, 30000, 6000);
    test_many_regions_and_interior(2000, 3, 1000);
    test_many_regions_and_interior(2000, 500, 2);
    test_many_regions_and_interior(2000, 500, 2499);
    test_many_regions_and_interior(2000, 500, 2500);
    test_limits();
    for (size_t index = 0; index < sizeof sets / sizeof *sets; index++)
        test_shared(sets[index]);
    odds_free(odds);
    return tap_done();
}
