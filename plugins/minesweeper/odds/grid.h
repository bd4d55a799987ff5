/* A position on a grid with a border. The cells that single numbers decide are settled here, and
 * the numbers that are left become a frontier. */
#ifndef MINESWEEPER_ODDS_GRID_H
#define MINESWEEPER_ODDS_GRID_H

#include "arena.h"
#include "frontier.h"

/* What is known of a cell. A sum over eight neighbours counts unknown cells in its low four bits
 * and mines in its high four. */
enum {
    KNOWN_CLEAR = 0,
    KNOWN_NOT = 0x01,
    KNOWN_MINE = 0x10
};

enum {
    SHOWN_BORDER = POSITION_FLAG + 1
};

/* The arrays are indexed by *spot*: the board with a border, so that each cell has eight
 * neighbours. Rows share one border cell, between the end of one and the start of the next. */
typedef struct Grid {
    int32_t rows, columns, stride;
    int32_t first_spot, end_spot; /* all cells lie in this range */
    int32_t spot_count;           /* with room for vectors to overshoot */
    int32_t around[NEIGHBOURS];   /* from a spot to its neighbours */
    uint8_t *shown;               /* as in the position, or SHOWN_BORDER */
    uint8_t *known;
    uint8_t *room, *need; /* for an open cell: its unknown neighbours, and the mines among them */
    int32_t unknown;      /* cells that are KNOWN_NOT */
    int32_t mines;        /* among them */
    int32_t all_mines;    /* on the whole board */
    int32_t *safe_spots, safe_count; /* covered cells found to be clear */
    int32_t *clue_spots, clue_count; /* open cells that had unknown neighbours at first */

    /* From grid_frontier(). */
    Frontier frontier;
    int32_t *cell_at; /* spot to frontier cell, or -1 */
    int32_t *spot_of; /* the inverse */
} Grid;

/* Fills the grid and settles what single numbers decide. False if the position is impossible. */
bool grid_settle(Grid *grid, Arena *arena, const Position *position);

/* States the numbers that still have unknown neighbours as clues. */
void grid_frontier(Grid *grid, Arena *arena);

static inline int32_t grid_spot(const Grid *grid, int32_t row, int32_t column)
{
    return grid->first_spot + row * grid->stride + column;
}

/* A spot's index in the position. */
static inline int32_t grid_index(const Grid *grid, int32_t spot)
{
    const int32_t offset = spot - grid->first_spot;
    return offset - offset / grid->stride;
}

#endif
