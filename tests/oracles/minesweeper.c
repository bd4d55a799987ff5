/* The minesweeper kata, solved in the plainest way, for tests and the benchmark to compare with.
 * Reads standard input. With `--lang en` the headings are English. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int mines_around(const char *cells, long rows, long columns, long row, long column)
{
    int mines = 0;

    for (long r = row - 1; r <= row + 1; r++)
        for (long c = column - 1; c <= column + 1; c++)
            if (r >= 0 && r < rows && c >= 0 && c < columns && cells[r * columns + c] == '*')
                mines++;
    return mines;
}

static int read_cell(void)
{
    int cell = getchar();

    while (cell == '\n' || cell == '\r' || cell == ' ')
        cell = getchar();
    return cell;
}

static int answer_field(long rows, long columns)
{
    char *cells = calloc((size_t)rows, (size_t)columns);

    if (!cells)
        return 0;
    for (long index = 0; index < rows * columns; index++) {
        const int cell = read_cell();

        if (cell != '.' && cell != '*') {
            free(cells);
            return 0;
        }
        cells[index] = (char)cell;
    }
    for (long row = 0; row < rows; row++) {
        for (long column = 0; column < columns; column++) {
            if (cells[row * columns + column] == '*')
                putchar('*');
            else
                putchar('0' + mines_around(cells, rows, columns, row, column));
        }
        putchar('\n');
    }
    free(cells);
    return 1;
}

static long read_size(void)
{
    char word[16];

    return scanf("%15s", word) == 1 ? strtol(word, NULL, 10) : 0;
}

int main(int argc, char **argv)
{
    const char *heading = argc == 3 && strcmp(argv[2], "en") == 0 ? "Field" : "Bãi mìn";

    for (long number = 1;; number++) {
        const long rows = read_size();
        const long columns = read_size();

        if (rows <= 0 || columns <= 0)
            return EXIT_SUCCESS;
        printf("%s%s #%ld:\n", number > 1 ? "\n" : "", heading, number);
        if (!answer_field(rows, columns))
            return EXIT_FAILURE;
    }
}
