/* How a grid is written down. An answer keeps the notation of its puzzle. */
#ifndef SUDOKU_GRID_NOTATION_H
#define SUDOKU_GRID_NOTATION_H

#include "rules.h"

#include <gridrun/plugin.h>

struct notation {
    bool is_grid;    /* a row a line, not all on one line */
    bool is_numeric; /* `10 11 12` with spaces, not `ABC` */
    bool from_zero;  /* the first symbol is `0`, as in a 16x16 written in `0-F` */
    bool from_a;     /* the first symbol is `A`, as in a 16x16 written in `A-P` */
};

/* A digit's symbol stands for the digit plus this, where `A` stands for 10. */
static inline int notation_shift(struct notation notation)
{
    return notation.from_a ? 9 : -notation.from_zero;
}

enum {
    NOTATION_HEXADECIMAL_SIDE = 16,
    NOTATION_SYMBOL_ROOM = 3,
    NOTATION_GRID_ROOM = NOTATION_SYMBOL_ROOM * RULES_MAX_CELLS
};

/* Writes a digit, or `.` for 0, as a string. Returns its length. */
int notation_symbol(struct notation notation, int digit, char text[NOTATION_SYMBOL_ROOM]);

/* Writes a grid with no last newline, and returns its length. */
size_t notation_grid(struct notation notation, int side, const uint8_t *grid,
                     char text[NOTATION_GRID_ROOM]);

/* Writes a grid as the givens stand in a game ID of Solo, and returns its length. */
size_t notation_solo(int side, const uint8_t *grid, char text[NOTATION_GRID_ROOM]);

#endif
