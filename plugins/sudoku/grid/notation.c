#include "notation.h"

int notation_symbol(struct notation notation, int digit, char text[NOTATION_SYMBOL_ROOM])
{
    const int value = digit - notation.from_zero;
    int length = 0;
    if (digit == 0) {
        text[length++] = '.';
    } else if (value < 10) {
        text[length++] = (char)('0' + value);
    } else if (notation.is_numeric) {
        text[length++] = (char)('0' + value / 10);
        text[length++] = (char)('0' + value % 10);
    } else {
        text[length++] = (char)('A' + value - 10);
    }
    text[length] = '\0';
    return length;
}

size_t notation_grid(struct notation notation, int side, const uint8_t *grid,
                     char text[NOTATION_GRID_ROOM])
{
    char *end = text;
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++) {
            if (row > 0 && column == 0 && notation.is_grid)
                *end++ = '\n';
            else if (end > text && notation.is_numeric)
                *end++ = ' ';
            end += notation_symbol(notation, *grid++, end);
        }
    return (size_t)(end - text);
}

size_t notation_solo(int side, const uint8_t *grid, char text[NOTATION_GRID_ROOM])
{
    char *end = text;
    for (int cell = 0; cell < side * side; cell++) {
        const bool follows_gap = cell > 0 && !grid[cell - 1];
        if (grid[cell]) {
            if (cell > 0 && !follows_gap)
                *end++ = '_';
            end += notation_symbol((struct notation){.is_numeric = true}, grid[cell], end);
        } else if (follows_gap && end[-1] < 'z') {
            end[-1]++;
        } else {
            *end++ = 'a';
        }
    }
    return (size_t)(end - text);
}
