#include "notation.h"

#include "sixteen.h"

int notation_symbol(struct notation notation, int digit, char text[NOTATION_SYMBOL_ROOM])
{
    const int value = digit + notation_shift(notation);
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

static void write_characters(struct notation notation, int cells, const uint8_t *grid, char *text)
{
    for (int offset = 0; offset < cells; offset += SIXTEEN) {
        const int cell = sixteen_within(offset, cells);
        const sixteen digits = sixteen_load(grid + cell);
        const sixteen values = digits + (uint8_t)notation_shift(notation);
        const sixteen symbols = values + '0' + ((sixteen)(values > 9) & ('A' - '9' - 1));
        const sixteen is_empty = (sixteen)(digits == 0);
        sixteen_store(text + cell, (symbols & ~is_empty) | ('.' & is_empty));
    }
}

static size_t write_numbers(struct notation notation, int side, const uint8_t *grid, char *text)
{
    char *end = text;
    for (int cell = 0; cell < side * side; cell++) {
        if (cell > 0)
            *end++ = notation.is_grid && cell % side == 0 ? '\n' : ' ';
        end += notation_symbol(notation, grid[cell], end);
    }
    return (size_t)(end - text);
}

size_t notation_grid(struct notation notation, int side, const uint8_t *grid,
                     char text[NOTATION_GRID_ROOM])
{
    const size_t width = (size_t)side;
    if (notation.is_numeric)
        return write_numbers(notation, side, grid, text);
    if (!notation.is_grid) {
        write_characters(notation, side * side, grid, text);
        return width * width;
    }
    /* Each row is copied as if it were the widest, which takes no call and no loop. */
    char line[RULES_MAX_CELLS + RULES_MAX_SIDE];
    write_characters(notation, side * side, grid, line);
    for (size_t row = 0; row < width; row++) {
        memcpy(text + row * (width + 1), line + row * width, RULES_MAX_SIDE);
        text[row * (width + 1) + width] = '\n';
    }
    return width * (width + 1) - 1;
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
