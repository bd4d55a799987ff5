/* Splits a piece of text into cells, however they are separated, before the size is known. */
#ifndef SUDOKU_READ_CELLS_H
#define SUDOKU_READ_CELLS_H

#include "../grid/rules.h"

#include <gridrun/scan.h>

enum {
    SMALLEST_CELLS = RULES_MIN_SIDE * RULES_MIN_SIDE
};

/* A cell's code is its value (0 to 99; a letter from A to P is 10 to 25), or one of these. */
enum {
    CELL_MARK = 100, /* a sign for an empty cell, other than 0 */
    CELL_BLANK,      /* a spreadsheet's field with nothing in it */
    CELL_FOREIGN,    /* a character that has no place in a sudoku */
};

/* What a piece of text holds. */
struct summary {
    int count;  /* every cell, blank fields included */
    int filled; /* those that are not blank fields */
    int blanks_before, blanks_after;
    int digits, marks, letters, foreign;
    int greatest;
    char mark;        /* the first sign for an empty cell, `0` included; else NUL */
    char delimiter;   /* what parts the fields, if it was read as fields; else NUL */
    bool has_numbers; /* some value took two digits */
    bool has_minus_one;
    bool is_ragged; /* its groups of cells differ in length, as the words of a title do */
};

/* Cells past the first RULES_MAX_CELLS are counted and not kept. */
struct cells {
    struct summary summary;
    uint8_t code[RULES_MAX_CELLS];
    const char *at[RULES_MAX_CELLS];
};

/* The code of a cell that is written as one character. */
uint8_t cells_code(char character);

bool cells_are_parted_by(char character);

void cells_split(gr_text text, struct cells *cells);

/* Adds a field that holds one cell or nothing. What else it holds becomes one foreign cell. */
void cells_add_field(struct cells *cells, gr_text field);

static inline bool is_digit_or_dot(char character)
{
    return gr_is_digit(character) || character == '.';
}

#endif
