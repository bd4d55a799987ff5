/* Checks sudoku answers on standard input, or works them out, without the code under test.
 *
 *   sudoku-tool solves PUZZLES   there is a solution for each puzzle, in order
 *   sudoku-tool proper COUNT     there are COUNT puzzles, each with exactly one solution
 *   sudoku-tool count            prints each puzzle's number of solutions
 *   sudoku-tool shuffle COUNT    prints COUNT puzzles with rows, columns, digits and order permuted
 */
#include <gridrun/random.h>

#include "tests/oracles/sudoku.h"
#include "tool.h"

enum {
    CELLS = 81
};

/* Reads the last run of 81 cells on the next line that has one. Other solvers print headings,
 * remarks and the puzzle itself around a solution. */
static bool read_grid(FILE *stream, uint8_t grid[CELLS])
{
    char line[1024];
    while (fgets(line, sizeof line, stream)) {
        const char *found = NULL;
        for (const char *at = line; *at;) {
            const size_t length = strspn(at, ".0123456789");
            if (length == CELLS)
                found = at;
            at += length ? length : 1;
        }
        if (!found)
            continue;
        for (int cell = 0; cell < CELLS; cell++)
            grid[cell] = found[cell] == '.' ? 0 : found[cell] - '0';
        return true;
    }
    return false;
}

static bool solves(const uint8_t answer[CELLS], const uint8_t puzzle[CELLS])
{
    uint8_t solution[CELLS];
    for (int cell = 0; cell < CELLS; cell++)
        if (!answer[cell] || (puzzle[cell] && puzzle[cell] != answer[cell]))
            return false;
    return oracle_count(answer, 1, solution) == 1;
}

static void check_solutions(const char *path)
{
    FILE *puzzles = open_file(path, "r");
    uint8_t puzzle[CELLS], answer[CELLS];
    for (long number = 1; read_grid(puzzles, puzzle); number++)
        if (!read_grid(stdin, answer) || !solves(answer, puzzle))
            fail("puzzle %ld is not solved", number);
    if (read_grid(stdin, answer))
        fail("there are more answers than puzzles");
    fclose(puzzles);
}

static void check_proper(int expected)
{
    uint8_t puzzle[CELLS], solution[CELLS];
    int count = 0;
    for (; read_grid(stdin, puzzle); count++)
        if (oracle_count(puzzle, 2, solution) != 1)
            fail("puzzle %d does not have exactly one solution", count + 1);
    if (count != expected)
        fail("there are %d puzzles, not %d", count, expected);
}

static void print_counts(void)
{
    uint8_t puzzle[CELLS], solution[CELLS];
    while (read_grid(stdin, puzzle))
        printf("%ld\n", oracle_count(puzzle, LONG_MAX, solution));
}

/* Fills `order` with the numbers below `count`, in a random order. */
static void permute(int *order, int count, gr_random *random)
{
    for (int next = 0; next < count; next++) {
        const int place = (int)gr_random_below(random, (uint32_t)next + 1);
        order[next] = place < next ? order[place] : next;
        order[place] = next;
    }
}

/* A random order of the rows, or columns, that keeps each box together. */
static void permute_lines(int lines[9], gr_random *random)
{
    int bands[3];
    permute(bands, 3, random);
    for (int first = 0; first < 9; first += 3) {
        permute(lines + first, 3, random);
        for (int line = first; line < first + 3; line++)
            lines[line] += 3 * bands[first / 3];
    }
}

static void print_permuted(const uint8_t puzzle[CELLS], gr_random *random)
{
    int rows[9], columns[9], digits[9];
    permute_lines(rows, random);
    permute_lines(columns, random);
    permute(digits, 9, random);
    char text[CELLS + 1] = "";
    for (int cell = 0; cell < CELLS; cell++) {
        const int given = puzzle[9 * rows[cell / 9] + columns[cell % 9]];
        text[cell] = (char)(given ? '1' + digits[given - 1] : '.');
    }
    puts(text);
}

static void print_shuffled(int count)
{
    gr_random random = gr_random_stream(1, 0);
    uint8_t(*puzzles)[CELLS] = allocate((size_t)count, CELLS);
    int *order = allocate((size_t)count, sizeof *order);
    for (int index = 0; index < count; index++)
        if (!read_grid(stdin, puzzles[index]))
            fail("there are %d puzzles, not %d", index, count);
    permute(order, count, &random);
    for (int index = 0; index < count; index++)
        print_permuted(puzzles[order[index]], &random);
    free(order);
    free(puzzles);
}

int main(int argc, char **argv)
{
    if (is_command(argc, argv, "solves", 1))
        check_solutions(argv[2]);
    else if (is_command(argc, argv, "proper", 1))
        check_proper(positive_number(argv[2]));
    else if (is_command(argc, argv, "count", 0))
        print_counts();
    else if (is_command(argc, argv, "shuffle", 1))
        print_shuffled(positive_number(argv[2]));
    else
        fail("usage: sudoku-tool solves PUZZLES | proper COUNT | count | shuffle COUNT");
    return finish_output();
}
