/* A puzzle on the rules layer: its board, its clues and its answer. See ext/rules.h. Since 1.1.
 *
 * Cells are numbered row by row from 0. Every function here that takes a cell also takes
 * GR_NOWHERE, so a walk across the board needs no test at its rim.
 */
#ifndef GRIDRUN_EXT_PUZZLE_H
#define GRIDRUN_EXT_PUZZLE_H

#include "../plugin.h"
#include "../random.h"

/* The most rows, and the most columns, that a board may have. */
#define GR_MOST_SIDE 200

/* Cells, literals or numbers. It has no size, and cannot grow. */
typedef struct gr_list {
    int32_t *items;
    int32_t count;
} gr_list;

/* A list that is written out, in C: GR_LIST(a, b, -c). */
#define GR_LIST(...)                                                                               \
    ((gr_list){(int32_t[]){__VA_ARGS__}, sizeof((int32_t[]){__VA_ARGS__}) / sizeof(int32_t)})

/* Clockwise, so `way ^ 2` is the opposite way and `(way + 1) % 4` a right turn. */
enum {
    GR_NORTH = 0,
    GR_EAST = 1,
    GR_SOUTH = 2,
    GR_WEST = 3
};

/* A clue is a number from 0, or one of the genre's symbols, such as GR_SYMBOL('w'). */
#define GR_SYMBOL(letter) (-(int32_t)(letter))
enum {
    GR_NOWHERE = -1,           /* no cell: off the board */
    GR_EMPTY = GR_SYMBOL('-'), /* no clue */
    GR_WALL = GR_SYMBOL('x'),  /* a wall with no number */
    GR_OPEN = GR_SYMBOL('?')   /* a clue that hides its number; a mark that is not known */
};

/* Which cells a generated puzzle treats alike. */
enum {
    GR_SYMMETRY_NONE = 0,
    GR_SYMMETRY_ROTATE = 1,  /* by half a turn */
    GR_SYMMETRY_MIRROR = 2,  /* left and right */
    GR_SYMMETRY_DIAGONAL = 3 /* on square boards */
};

typedef struct gr_genre gr_genre;

/* The host makes it, with every array. An answer is an array of marks: one for each cell, and then
 * one for each side of a cell (gr_side), which is 1 where an edge is drawn along or across it. */
typedef struct gr_puzzle {
    uint64_t size;
    const gr_genre *genre;
    int32_t rows, columns, cells, marks;
    int32_t lowest, highest; /* the range of a cell's mark, within 0 to 63; a wall's mark is 0 */
    int32_t number;          /* the third number of the header, if the genre has one */
    int32_t symmetry;        /* GR_SYMMETRY_..., while the puzzle is being generated */

    int32_t *clues;  /* by cell; of a pair of sums, the one that runs down, or GR_WALL */
    int32_t *second; /* by cell: the sum that runs across, an arrow's way, or GR_EMPTY */
    int32_t *rooms;  /* by cell: equal in the cells of one room, and from 0 to `cells` - 1 */
    /* By gr_outside: the numbers there, from the top or the left. Each list has room for half as
     * many numbers as its line has cells, rounded up. */
    gr_list *outside;

    int32_t *answer; /* by mark, while the puzzle is being generated */
    int32_t *spare;  /* for gr_region and gr_shuffled */
    void *data;      /* the plugin's, if it has a reader of its own */
} gr_puzzle;

/* The cell in this row and column, or GR_NOWHERE. */
static inline int32_t gr_at(const gr_puzzle *puzzle, int32_t row, int32_t column)
{
    const int inside = row >= 0 && row < puzzle->rows && column >= 0 && column < puzzle->columns;
    return inside ? row * puzzle->columns + column : GR_NOWHERE;
}

/* The cell so many rows down and columns to the right, or GR_NOWHERE. */
static inline int32_t gr_offset(const gr_puzzle *puzzle, int32_t cell, int32_t down, int32_t right)
{
    if (cell < 0)
        return GR_NOWHERE;
    return gr_at(puzzle, cell / puzzle->columns + down, cell % puzzle->columns + right);
}

/* The next cell that way, or GR_NOWHERE. */
static inline int32_t gr_beside(const gr_puzzle *puzzle, int32_t cell, int32_t way)
{
    return gr_offset(puzzle, cell, (way == GR_SOUTH) - (way == GR_NORTH),
                     (way == GR_EAST) - (way == GR_WEST));
}

/* The number of the mark on that side of a cell, or GR_NOWHERE. Neighbours share a side. */
static inline int32_t gr_side(const gr_puzzle *puzzle, int32_t cell, int32_t way)
{
    if (cell < 0)
        return GR_NOWHERE;
    if (way == GR_NORTH || way == GR_SOUTH)
        return puzzle->cells + cell + (way == GR_SOUTH ? puzzle->columns : 0);
    return 2 * puzzle->cells + puzzle->columns + cell + cell / puzzle->columns + (way == GR_EAST);
}

/* The clue in a cell. Off the board it is GR_WALL. */
static inline int32_t gr_clue_in(const gr_puzzle *puzzle, int32_t cell)
{
    return cell < 0 ? GR_WALL : puzzle->clues[cell];
}

/* The answer's mark for a cell or a side, while generating. Off the board it is 0. */
static inline int32_t gr_mark(const gr_puzzle *puzzle, int32_t place)
{
    return place < 0 ? 0 : puzzle->answer[place];
}

/* The clue outside column or row `index`, at the `rim` GR_NORTH, GR_EAST, GR_SOUTH or GR_WEST. */
static inline gr_list *gr_outside(const gr_puzzle *puzzle, int32_t rim, int32_t index)
{
    return &puzzle->outside[rim / 2 * (puzzle->columns + puzzle->rows) + rim % 2 * puzzle->columns +
                            index];
}

/* The cell at which that column or row meets that rim. Its line runs the way `rim ^ 2`. */
static inline int32_t gr_rim_cell(const gr_puzzle *puzzle, int32_t rim, int32_t index)
{
    if (rim == GR_NORTH || rim == GR_SOUTH)
        return gr_at(puzzle, rim == GR_NORTH ? 0 : puzzle->rows - 1, index);
    return gr_at(puzzle, index, rim == GR_WEST ? 0 : puzzle->columns - 1);
}

/* The cell that the puzzle's symmetry treats like this one. It may be the cell itself. */
static inline int32_t gr_twin(const gr_puzzle *puzzle, int32_t cell)
{
    const int32_t row = cell / puzzle->columns, column = cell % puzzle->columns;
    if (cell < 0 || puzzle->symmetry == GR_SYMMETRY_NONE)
        return cell;
    if (puzzle->symmetry == GR_SYMMETRY_ROTATE)
        return puzzle->cells - 1 - cell;
    if (puzzle->symmetry == GR_SYMMETRY_MIRROR)
        return gr_at(puzzle, row, puzzle->columns - 1 - column);
    return gr_at(puzzle, column, row);
}

/* ---- For generating. A list lasts until the next call that returns one. ---- */

/* A number from `least` to `most`. */
static inline int32_t gr_random_from(gr_random *random, int32_t least, int32_t most)
{
    return least + (int32_t)gr_random_below(random, (uint32_t)(most - least + 1));
}

/* The numbers below `count`, which is at most `cells`, in random order. */
static inline gr_list gr_shuffled(gr_puzzle *puzzle, int32_t count, gr_random *random)
{
    const gr_list list = {puzzle->spare, count};
    for (int32_t i = 0; i < count; i++) {
        const int32_t place = gr_random_from(random, 0, i);
        list.items[i] = list.items[place];
        list.items[place] = i;
    }
    return list;
}

/* The cells that have the same entry in `values` as this one, and are joined to it by such. */
static inline gr_list gr_region(gr_puzzle *puzzle, const int32_t *values, int32_t cell)
{
    gr_list region = {puzzle->spare, 1};
    int32_t *seen = puzzle->spare + puzzle->cells; /* all zeros between calls */
    seen[region.items[0] = cell] = 1;
    for (int32_t i = 0; i < 4 * region.count; i++) {
        const int32_t next = gr_beside(puzzle, region.items[i / 4], i % 4);
        if (next != GR_NOWHERE && !seen[next] && values[next] == values[cell])
            seen[region.items[region.count++] = next] = 1;
    }
    for (int32_t i = 0; i < region.count; i++)
        seen[region.items[i]] = 0;
    return region;
}

/* A random cell within so many rows and columns of this one, or GR_NOWHERE. */
static inline int32_t gr_near(const gr_puzzle *puzzle, int32_t cell, int32_t distance,
                              gr_random *random)
{
    const int32_t down = gr_random_from(random, -distance, distance);
    return gr_offset(puzzle, cell, down, gr_random_from(random, -distance, distance));
}

#endif
