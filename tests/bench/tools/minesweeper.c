/* Makes expert positions, and checks minesweeper answers on standard input.
 *
 *   minesweeper-tool positions COUNT            prints games in progress
 *   minesweeper-tool fit POSITIONS              the chances add up to each number and to the total
 *   minesweeper-tool agree EXPECTED TOLERANCE   the chances are these
 *   minesweeper-tool no-guess COUNT ROW COLUMN  COUNT expert fields yield to logic from that cell
 */
#include <gridrun/random.h>
#include <math.h>

#include "plugins/minesweeper/odds/odds.h"
#include "tool.h"

enum {
    ROWS = 16,
    COLUMNS = 30,
    CELLS = ROWS * COLUMNS,
    MINES = 99,
    CLICKS = 40, /* that a made position has had */
    OPEN = -1,   /* in place of a chance */
};

struct game {
    double mines[CELLS]; /* 0 or 1 */
    uint8_t seen[CELLS]; /* as in a position */
};

/* Lists the cell and its neighbours, and returns how many they are. */
static int list_around(int cell, int around[9])
{
    int count = 0;
    for (int row = cell / COLUMNS - 1; row <= cell / COLUMNS + 1; row++)
        for (int column = cell % COLUMNS - 1; column <= cell % COLUMNS + 1; column++)
            if (row >= 0 && row < ROWS && column >= 0 && column < COLUMNS)
                around[count++] = row * COLUMNS + column;
    return count;
}

static double sum_around(const double values[CELLS], int cell)
{
    int around[9];
    double sum = 0;
    for (int left = list_around(cell, around); left--;)
        sum += values[around[left]];
    return sum;
}

/* Opens a safe cell, and all round it if it is a zero. Returns how many cells that opened. */
static int click(struct game *game, int cell)
{
    if (game->mines[cell] != 0 || game->seen[cell] != POSITION_COVERED)
        return 0;
    game->seen[cell] = (uint8_t)sum_around(game->mines, cell);
    int around[9], opened = 1;
    for (int left = game->seen[cell] ? 0 : list_around(cell, around); left--;)
        opened += click(game, around[left]);
    return opened;
}

static void print_position(gr_random random)
{
    struct game game = {0};
    memset(game.seen, POSITION_COVERED, CELLS);
    for (int laid = 0; laid < MINES;) {
        double *mine = &game.mines[gr_random_below(&random, CELLS)];
        laid += *mine == 0;
        *mine = 1;
    }
    /* Each click is near the last, as a player's is. */
    int cell = (int)gr_random_below(&random, CELLS), around[9] = {0};
    for (int clicks = 0; clicks < CLICKS;) {
        const int choices = list_around(cell, around);
        cell = around[gr_random_below(&random, (uint32_t)choices)];
        if (click(&game, cell))
            clicks++;
    }

    printf("%d %d %d\n", ROWS, COLUMNS, MINES);
    for (cell = 0; cell < CELLS; cell++) {
        putchar(game.seen[cell] == POSITION_COVERED ? '?' : '0' + game.seen[cell]);
        if (cell % COLUMNS == COLUMNS - 1)
            putchar('\n');
    }
    putchar('\n');
}

/* Reads the cells of an expert field or position. False at the end, which `0 0` also is. */
static bool read_board(FILE *stream, char cells[CELLS])
{
    if (fscanf(stream, " %*[^\n]") == EOF) /* the header */
        return false;
    for (int cell = 0; cell < CELLS; cell++)
        if (fscanf(stream, " %c", &cells[cell]) != 1)
            return false;
    return true;
}

static bool read_chance(FILE *stream, double *chance)
{
    char word[32], *end;
    if (fscanf(stream, "%31s", word) != 1)
        return false;
    *chance = strtod(word, &end);
    if (strcmp(word, "-") == 0)
        *chance = OPEN;
    else if (*end || !(*chance >= 0 && *chance <= 1))
        fail("'%s' is not a chance", word);
    return true;
}

static void expect_end(void)
{
    double chance;
    if (read_chance(stdin, &chance))
        fail("there are more answers than positions");
}

static bool answer_fits(const char cells[CELLS])
{
    const double tolerance = CELLS * 1e-8;
    double chances[CELLS], total = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (!read_chance(stdin, &chances[cell]) || (chances[cell] == OPEN) != (cells[cell] != '?'))
            return false;
        chances[cell] = fmax(chances[cell], 0);
        total += chances[cell];
    }
    for (int cell = 0; cell < CELLS; cell++)
        if (cells[cell] != '?' && fabs(sum_around(chances, cell) - (cells[cell] - '0')) > tolerance)
            return false;
    return fabs(total - MINES) <= tolerance;
}

static void check_fit(const char *path)
{
    FILE *positions = open_file(path, "r");
    char cells[CELLS];
    for (long number = 1; read_board(positions, cells); number++)
        if (!answer_fits(cells))
            fail("the chances of position %ld do not add up", number);
    expect_end();
    fclose(positions);
}

static void check_agreement(const char *path, double tolerance)
{
    const double slack = 1e-12; /* decimals that differ by exactly the tolerance are within it */
    FILE *stream = open_file(path, "r");
    double expected, actual;
    for (long number = 1; read_chance(stream, &expected); number++)
        if (!read_chance(stdin, &actual) || fabs(actual - expected) > tolerance + slack)
            fail("cell %ld of the answers is not %.9f", number, expected);
    expect_end();
    fclose(stream);
}

/* The exact solver, which the generator does not use, says which cells are safe. */
static bool needs_no_guess(Odds *odds, const char cells[CELLS], int start)
{
    struct game game;
    const Position position = {ROWS, COLUMNS, MINES, game.seen};
    memset(game.seen, POSITION_COVERED, CELLS);
    int mines = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        game.mines[cell] = cells[cell] == '*';
        mines += cells[cell] == '*';
    }
    int opened = click(&game, start);
    for (int known = 0; known < opened && mines == MINES;) {
        double chances[CELLS];
        known = opened;
        if (odds_solve(odds, &position, chances) == ODDS_OK)
            for (int cell = 0; cell < CELLS; cell++)
                opened += chances[cell] == 0 ? click(&game, cell) : 0;
    }
    return mines == MINES && opened == CELLS - MINES;
}

static void check_no_guess(int expected, int row, int column)
{
    Odds *odds = odds_new((OddsCancel){0});
    if (!odds || row > ROWS || column > COLUMNS)
        fail("cannot start at %d,%d", row, column);
    char cells[CELLS];
    int count = 0;
    for (; read_board(stdin, cells); count++)
        if (!needs_no_guess(odds, cells, (row - 1) * COLUMNS + column - 1))
            fail("field %d is not an expert board that needs no guess", count + 1);
    if (count != expected)
        fail("there are %d fields, not %d", count, expected);
    odds_free(odds);
}

int main(int argc, char **argv)
{
    if (is_command(argc, argv, "positions", 1))
        for (int left = positive_number(argv[2]); left; left--)
            print_position(gr_random_stream(0, left));
    else if (is_command(argc, argv, "fit", 1))
        check_fit(argv[2]);
    else if (is_command(argc, argv, "agree", 2))
        check_agreement(argv[2], strtod(argv[3], NULL));
    else if (is_command(argc, argv, "no-guess", 3))
        check_no_guess(positive_number(argv[2]), positive_number(argv[3]),
                       positive_number(argv[4]));
    else
        fail("usage: minesweeper-tool positions|fit|agree|no-guess ARGUMENT...");
    return finish_output();
}
