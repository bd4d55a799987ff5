/* A position without its geometry: sums over the cells that are still unknown. */
#ifndef MINESWEEPER_ODDS_FRONTIER_H
#define MINESWEEPER_ODDS_FRONTIER_H

#include <stdbool.h>
#include <stdint.h>

enum {
    NEIGHBOURS = 8
};

/* `need` of these `size` cells are mines, with 0 <= need <= size and 1 <= size. */
struct clue {
    int32_t cells[NEIGHBOURS];
    int16_t size, need;
};

struct frontier {
    struct clue *clues;
    int32_t clue_count;
    int32_t cell_count; /* clues number their cells below this; a number in no clue is no cell */
    int32_t interior;   /* unknown cells in no clue */
    int32_t mines;      /* in the clues' cells and the interior together */
    /* Whether clue 0 is a question, whose `need` equals its `size` and is only an upper bound. Its
     * answers are then counted apart, for little more than the price of one. */
    bool asks;
};

#endif
