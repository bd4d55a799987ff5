/* 9x9 sudoku, solved in the plainest way, for tests and the benchmark to compare with.
 * Reads the named file or standard input: one puzzle a line, or the contest's count and grids.
 * Of several solutions it prints the one that sorts first. */
#include "sudoku.h"

#include <stdbool.h>
#include <stdio.h>

static void answer(const uint8_t *puzzle, bool as_grid)
{
    uint8_t solution[81];
    if (oracle_solve(puzzle, solution) == 0) {
        puts("Could not complete this grid.");
        return;
    }
    for (int cell = 0; cell < 81; cell++) {
        putchar('0' + solution[cell]);
        if (cell == 80 || (as_grid && cell % 9 == 8))
            putchar('\n');
    }
}

int main(int argc, char **argv)
{
    if (argc > 1 && !freopen(argv[1], "r", stdin)) {
        perror(argv[1]);
        return 1;
    }
    char word[100];
    uint8_t puzzle[81];
    size_t filled = 0;
    for (long answered = 0; scanf("%99s", word) == 1;) {
        const size_t length = strlen(word);
        if (length < 9 && answered == 0 && filled == 0)
            continue; /* the count */
        if ((length != 9 && length != 81) || filled + length > 81 ||
            strspn(word, ".0123456789") != length) {
            fprintf(stderr, "not part of a puzzle: %s\n", word);
            return 1;
        }
        for (size_t i = 0; i < length; i++)
            puzzle[filled++] = word[i] == '.' ? 0 : (uint8_t)(word[i] - '0');
        if (filled == 81) {
            if (answered++ > 0 && length == 9)
                putchar('\n');
            answer(puzzle, length == 9);
            filled = 0;
        }
    }
    return filled != 0;
}
