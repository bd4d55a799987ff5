/* A position without its geometry: sums over the cells that are still unknown. */
#ifndef MINESWEEPER_ODDS_FRONTIER_H
#define MINESWEEPER_ODDS_FRONTIER_H

#include <stdbool.h>
#include <stdint.h>

enum {
    NEIGHBOURS = 8
};

/* `need` of these `size` cells are mines, with 0 <= need <= size and 1 <= size. */
typedef struct Clue {
    int32_t cells[NEIGHBOURS];
    int16_t size, need;
} Clue;

typedef struct Frontier {
    Clue *clues;
    int32_t clue_count;
    int32_t cell_count; /* clues number their cells below this; some numbers may be unused */
    int32_t interior;   /* unknown cells in no clue */
    int32_t mines;      /* in the clues' cells and the interior together */
    /* Whether clue 0 is a question: how many of its cells are mines? Its `need` then equals its
     * `size`, as an upper bound, and the layouts are counted for each answer in one pass. */
    bool asks;
} Frontier;

#endif
