/* A minesweeper position: all that a player can see. */
#ifndef MINESWEEPER_ODDS_POSITION_H
#define MINESWEEPER_ODDS_POSITION_H

#include <stdint.h>

/* A cell is 0 to 8 if it is open and shows that number, or else one of these. */
enum {
    POSITION_COVERED = 9,
    POSITION_FLAG = 10, /* taken as a mine */
};

enum {
    POSITION_MAX_CELLS = 1 << 24
};

typedef struct Position {
    int32_t rows, columns; /* at least 1 each, and POSITION_MAX_CELLS together at most */
    int64_t mines;         /* flags included; a number that cannot fit is merely impossible */
    const uint8_t *cells;  /* row after row; cell (r, c), from 0, has index r * columns + c */
} Position;

static inline int32_t position_cells(const Position *position)
{
    return position->rows * position->columns;
}

#endif
