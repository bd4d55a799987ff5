/* What makes a grid a solution: its size, its regions and the variants in force.
 *
 * A grid is an array of side x side bytes in row order, each a digit from 1, or 0 if empty.
 */
#ifndef SUDOKU_GRID_RULES_H
#define SUDOKU_GRID_RULES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    RULES_MIN_SIDE = 4,
    RULES_MAX_SIDE = 25,
    RULES_MAX_CELLS = RULES_MAX_SIDE * RULES_MAX_SIDE,
    RULES_MAX_UNITS = 3 * RULES_MAX_SIDE + 2,
    RULES_UNITS_PER_CELL = 5,
    CLASSIC_SIDE = 9,
    CLASSIC_CELLS = 81,
};

/* A killer's cages. Each holds at most `side` cells, whose digits differ and add up to its sum. */
struct cages {
    int count;
    uint16_t of_cell[RULES_MAX_CELLS];
    uint16_t sum[RULES_MAX_CELLS];
};

struct rules {
    uint8_t side;
    uint8_t box_rows, box_columns; /* both 0 in a jigsaw */
    bool diagonal;
    const uint8_t *regions;    /* a jigsaw's region for each cell, from 0; else NULL */
    const struct cages *cages; /* NULL but in a killer */
    /* Pencil marks, or NULL. Bit d - 1 of a cell's mask is set if the cell may hold d. */
    const uint32_t *candidates;
    const struct clue *clues; /* a list of further rules, or NULL: variants/clue.h */
};

/* Why the givens cannot stand together. */
struct conflict {
    enum {
        CONFLICT_REPEAT,
        CONFLICT_SUM
    } kind;
    int first, second; /* the two cells of a repeat; the first cell of a cage with a wrong sum */
    const char *where; /* "row", "column", "box", "region", "diagonal" or "cage" */
};

extern const struct rules rules_classic;

static inline int rules_cells(const struct rules *rules)
{
    return rules->side * rules->side;
}

/* Whether these are the rules of the everyday 9x9, which has a search and a rater of its own. */
static inline bool rules_are_classic(const struct rules *rules)
{
    return rules->side == CLASSIC_SIDE && !rules->diagonal && !rules->regions && !rules->cages &&
           !rules->candidates && !rules->clues;
}

/* Whether the rater takes these rules: the classic 9x9, with or without pencil marks. */
static inline bool rules_have_rating(const struct rules *rules)
{
    struct rules unmarked = *rules;
    unmarked.candidates = NULL;
    return rules_are_classic(&unmarked);
}

/* The rules of a grid with the usual boxes: as square as can be, and no taller than wide. A prime
 * side has no boxes, and gets `box_rows` 1. */
struct rules rules_for_side(int side);

int rules_count_givens(const struct rules *rules, const uint8_t *grid);

/* The box, or the jigsaw's region, that holds a cell. */
int rules_region(const struct rules *rules, int cell);

/* Writes the units that hold a cell and returns how many they are. A unit holds each digit once.
 * Rows are numbered first, then columns, regions and diagonals. */
int rules_units_of(const struct rules *rules, int cell, int units[RULES_UNITS_PER_CELL]);

/* Lists up to `room` conflicts among the digits of `grid`, and returns how many it listed. If
 * `marks` is not NULL, it is set for each cell to whether the cell is part of any conflict. */
int rules_conflicts(const struct rules *rules, const uint8_t *grid, struct conflict *list, int room,
                    bool *marks);

#endif
